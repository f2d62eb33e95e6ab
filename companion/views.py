"""A table as JSON, for one viewer."""

import msgspec

from companion import wallclock
from companion.table import Table
from wprint.games.viewer import Viewer


def view_json(table: Table, viewer: Viewer) -> bytes:
    """All but the time is encoded once a revision, and shared by those who see the same."""
    sight = table.sight(viewer)
    lasting = table.once(("view", sight), lambda: msgspec.json.encode(_lasting(table, sight)))
    return msgspec.json.encode(moment(table))[:-1] + b"," + lasting[1:]


def moment(table: Table) -> dict[str, object]:
    now, clock = wallclock.now(), table.log.clock
    return {"seq": table.log.seq, "now": now, "clock": clock.view(now) if clock else None}


def _lasting(table: Table, viewer: Viewer) -> dict[str, object]:
    log, facts = table.log, table.facts
    view = log.game.view(log.state, viewer)
    players = [
        {"name": name, "taken": seat in table.taken, **fields}
        for seat, (name, fields) in enumerate(zip(facts.players, view["players"], strict=True))
    ]
    return {
        "code": table.code,
        "game": facts.game,
        "options": facts.options,
        "locked": table.locked,
        "successor": facts.successor,
        "help_since": facts.help_since,
        "pictures": list(table.shown_pictures),
        **view,
        "players": players,
    }

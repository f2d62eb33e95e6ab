"""Seats, locking, invitations, calls for help and starting again."""

import pytest

from tests.companion.wire import NOTE, PILOT, at_once, cookie, refusal


@pytest.fixture
def table(app):
    return app.table()


def accept(table, invitation, headers=()):
    path, _, key = invitation.partition("?key=")
    return table.server.ask("POST", path, headers=headers, data={"key": key})


def test_a_seat_goes_to_one_of_all_who_ask_at_once(table):
    replies = at_once(lambda _: table.ask("POST", "/seats/1", None), range(12))
    assert sorted(reply.status_code for reply in replies) == [201] + [409] * 11
    assert [player["taken"] for player in table.view()["players"]] == [False, True, False, False]


@pytest.mark.parametrize("method", ["POST", "DELETE", "PATCH"])
@pytest.mark.parametrize("seat", [-1, 4, 10**30])
def test_an_unknown_seat_is_malformed(table, method, seat):
    assert refusal(table.ask(method, f"/seats/{seat}", json={"name": "A"})) == (400, "unknown_seat")


def test_seats_are_locked_while_a_game_move_is_in_force_for_all_but_the_keeper(table):
    north = table.sit(0, by=None)
    assert not table.play(NOTE)["locked"]
    assert not table.play(PILOT, {"type": "undo"})["locked"]
    assert table.play(PILOT)["locked"]
    for asker in (None, north):
        assert refusal(table.ask("POST", "/seats/1", asker)) == (403, "seats_locked")
    assert table.ask("POST", "/seats/1").status_code == 201


def test_the_keeper_unlocks_seats_and_locks_them_again(table):
    table.play(PILOT)
    assert not table.ask("PATCH", "/seats", json={"locked": False}).json()["locked"]
    table.play(NOTE, by=table.sit(0, by=None))
    table.sit(1, by=None)
    table.ask("PATCH", "/seats", json={"locked": True})
    assert refusal(table.ask("POST", "/seats/2", None)) == (403, "seats_locked")


def test_seats_unlocked_before_the_game_still_lock_when_it_begins(table):
    assert table.ask("PATCH", "/seats", json={"locked": True}).json()["locked"]
    assert not table.ask("PATCH", "/seats", json={"locked": False}).json()["locked"]
    assert table.play(PILOT)["locked"]


def test_joining_is_no_move_and_changes_no_deadline(table):
    before = table.play(PILOT)
    table.sit(0)
    after = table.view()
    assert (after["seq"], after["clock"]["ends_at"]) == (1, before["clock"]["ends_at"])


def test_freeing_a_seat_ends_its_token_and_its_invitations(table):
    first, invitation = table.sit(0), table.invitation(0)
    assert not table.ask("DELETE", "/seats/0").json()["players"][0]["taken"]
    table.sit(0, by=None)
    assert refusal(table.send(NOTE, first)) == (401, "wrong_token")
    assert accept(table, invitation).status_code == 403


def test_a_renamed_player_keeps_their_seat(table):
    east = table.sit(1)
    view = table.ask("PATCH", "/seats/1", json={"name": "  Zoë <b> "}).json()
    assert [player["name"] for player in view["players"]] == ["North", "Zoë <b>", "South", "West"]
    assert table.send(NOTE, east).status_code == 200
    assert "Zoë &lt;b&gt;" in table.server.ask("GET", table.path).text
    assert refusal(table.ask("PATCH", "/seats/1", json={"name": " "}))[0] == 400


def test_an_invitation_moves_a_locked_seat_to_another_phone_once(table):
    lost = table.sit(2)
    table.play(PILOT)
    invitation = table.invitation(2)
    assert table.server.ask("GET", invitation).status_code == 200  # a scanner's preview
    found = accept(table, invitation).cookies["wprint"]
    move = {"type": "propose", "seat": 2, "bet": 1}
    assert table.ask("POST", "/moves", None, headers=cookie(found), json=move).status_code == 200
    assert table.send(NOTE, lost).status_code == 401
    assert accept(table, invitation).status_code == 403


def test_an_invitation_opened_by_many_at_once_lets_one_in(table):
    invitation = table.invitation("keeper")
    replies = at_once(lambda _: accept(table, invitation), range(6))
    assert sorted(reply.status_code for reply in replies) == [303] + [403] * 5


def test_handing_over_the_keepers_role_leaves_a_phone_its_seat(app):
    table = app.table("weid")
    accept(table, table.invitation(0), cookie(table.token))
    keeper = accept(table, table.invitation("keeper")).cookies["wprint"]
    assert table.send(NOTE).status_code == 200
    assert refusal(table.ask("DELETE", "/seats/1")) == (403, "keeper_only")
    assert table.ask("DELETE", "/seats/1", keeper).status_code == 200


def test_an_invitation_holds_only_at_its_own_table(app, table):
    other = app.table()
    assert accept(other, table.invitation(0).replace(table.code, other.code)).status_code == 403


@pytest.mark.parametrize("role", [4, -1, "host", True, None])
def test_there_is_no_invitation_to_an_unknown_role(table, role):
    assert refusal(table.ask("POST", "/invitations", json={"role": role}))[0] == 400


def test_a_call_for_help_keeps_its_time_until_it_is_withdrawn(table):
    north = table.sit(0)
    assert table.view()["help_since"] is None
    view = table.ask("PUT", "/help", north).json()
    assert view["seq"] == 0 < view["help_since"] <= view["now"]
    assert table.ask("PUT", "/help").json()["help_since"] == view["help_since"]
    assert table.ask("DELETE", "/help", north).json()["help_since"] is None


def test_starting_again_makes_one_new_table_where_all_keep_their_roles(app):
    old = app.table(chips=9)
    north = old.sit(0)
    old.play(PILOT)
    (code,) = set(at_once(lambda _: old.ask("POST", "/again").json()["code"], range(5)))
    new = type(old)(app, code, old.token)
    assert (old.view()["successor"], old.view()["seq"]) == (code, 1)
    view = new.view(north)
    assert (view["seq"], view["locked"], view["successor"]) == (0, False, None)
    assert view["players"][0].items() >= {"name": "North", "taken": True, "chips": 9}.items()
    assert new.send(PILOT, north).status_code == 403
    assert new.send(PILOT).status_code == 200

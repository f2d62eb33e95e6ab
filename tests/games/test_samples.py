import msgspec
import pytest

from tests.support.samples import begin, play, sample, trimmed
from wprint.games.refusal import Refusal
from wprint.games.viewer import SPECTATOR


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("game", ["rule", "weid"])
def test_a_whole_game_replays_exactly(game, version):
    log = begin(game, version=version)
    for step in sample(game, version)["steps"]:
        if step.get("refused"):
            with pytest.raises(Refusal):
                play(log, step["move"])
            continue
        log = play(log, step["move"])
        view = msgspec.json.decode(msgspec.json.encode(log.game.view(log.state, SPECTATOR)))
        assert trimmed(view, step["view"]) == step["view"], step["move"]
    assert log.game.is_over(log.state)

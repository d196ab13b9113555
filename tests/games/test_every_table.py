"""Games at the table, in a real terminal. `--looks 1000` looks after every move."""

import os
from math import ceil

import pytest

from sol_solitaire.testing import replay
from sol_solitaire.tools import move_file
from support import RECORDED_WINS
from support.sample import SAMPLE
from support.table import SIZES, Table


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    """One copy of sol turns from game to game, since starting it takes as long as the looking."""
    if os.name != "posix":
        pytest.skip("needs a pseudo-terminal")
    home = tmp_path_factory.mktemp("home")
    (home / "settings.toml").write_text('format = 1\nauto-play = "off"\nanimation = "no"')
    env = {"SOL_HOME": str(home), "PYTHONIOENCODING": "utf-8"}
    with pytest.MonkeyPatch.context() as patch:
        for name in ("NO_COLOR", "COLUMNS", "LINES"):
            patch.delenv(name, raising=False)
        table = Table("play", SAMPLE[0], **env).ready()
    yield table, env
    table.process.close(force=True)


@pytest.mark.parametrize("id", SAMPLE)
def test_every_card_shows_from_the_opening_to_the_win(id, player, table, tmp_path, pytestconfig):
    play, (player, env) = replay(RECORDED_WINS[id]), player
    game, turns = play.game, play.turns
    if play.from_seed:
        options = (f"{name}={value}" for name, value in game.options.items())
        player.resize(80, 24).type(f"play {id} {play.seed} {' '.join(options)}")
    else:
        (tmp_path / "start.sol").write_text(move_file(game, play.opening, [], None))
        player = table("play", id, "--position", "start.sol", **env)
    assert all(key in player.row(-1) for key in ("js play a card", "? help", "q quit"))

    def look(position):
        for size in sorted(SIZES, key=lambda size: size[0] != player.screen.columns):
            assert not player.resize(*size).missing(game, position), player.text

    look(play.opening)
    stride = ceil(len(turns) / pytestconfig.getoption("--looks"))
    for start in range(0, len(turns), stride):
        part = turns[start : start + stride]
        player.type(";".join(str(turn.move) for turn in part))
        if part[-1] is turns[-1]:
            assert "Won!" in player.row(0)
            player.press("\x03").drawn(lambda: not player.message)
        look(part[-1].after)

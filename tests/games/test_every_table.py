"""Every game at the table, in a real terminal. `--looks 1000` looks after every move."""

from math import ceil

import pytest

from sol_solitaire.testing import replay
from sol_solitaire.tools import move_file
from support import GAME_IDS, RECORDED_WINS
from support.table import SIZES


@pytest.mark.parametrize("id", GAME_IDS)
def test_every_card_shows_from_the_opening_to_the_win(id, table, home, tmp_path, pytestconfig):
    play = replay(RECORDED_WINS[id])
    game, turns = play.game, play.turns
    home.mkdir()
    (home / "settings.toml").write_text('format = 1\nauto-play = "off"')
    (tmp_path / "start.sol").write_text(move_file(game, play.opening, [], play.seed))
    player = table("play", id, "--position", "start.sol")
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

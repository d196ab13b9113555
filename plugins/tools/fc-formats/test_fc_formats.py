import re
import shutil
import subprocess
from pathlib import Path

import pytest

from sol_solitaire import FileError, MoveError, load_game
from sol_solitaire.testing import replay
from sol_solitaire.tools import Play, find_format
from support import RECORDED_WINS

FORMAT = find_format("fc-solve")
GAME = load_game("freecell")
BOARD = "".join(f"{' '.join(map(str, GAME.deal(1)[f't{n}']))}\n" for n in range(1, 9))


@pytest.fixture
def win():
    return replay(RECORDED_WINS["freecell"])


def played(opening, solution):
    play = Play(GAME, opening=opening)
    for _, move in FORMAT.read_moves(play, solution):
        play.move(move)
    return play


@pytest.mark.parametrize(
    "spell",
    [
        str.lower,
        lambda text: text.replace("10", "T").replace("A", "1"),
        lambda text: re.sub("(?m)^(?=.)", ": ", text).replace(" ", "\t"),
        lambda text: "\n# a note\nFounds: H-0\nFC: - - - -\n" + text + "\n\n",
    ],
)
def test_spellings_of_a_board(spell):
    assert FORMAT.read_position(GAME, spell(BOARD)) == GAME.deal(1)


def test_cells_are_read_by_column_where_empty_ones_are_blank():
    board = BOARD.replace(" 6S\n", "\n").replace(" 10C\n", "\n")
    for cells in ("Freecells:      6S     10C", "FC: - 6S - TC"):
        position = FORMAT.read_position(GAME, f"{cells}\n{board}")
        assert [str(position.top(f"c{n}")) for n in (1, 2, 3, 4)] == ["None", "6S", "None", "10C"]


def test_every_board_of_a_game_round_trips_also_with_blank_lines_for_empty_columns(win):
    for turn in win.turns:
        board = FORMAT.write_position(GAME, turn.after)
        for text in (board, re.sub("(?m)^: ?", "", board)):
            assert FORMAT.write_position(GAME, FORMAT.read_position(GAME, text)) == board


def test_a_talon_lists_the_next_card_first():
    game = load_game("golf")
    opening = game.deal(1)
    talon = " ".join(str(card.up) for card in reversed(opening["s"]))
    columns = "\n".join(" ".join(map(str, opening[f"t{n}"])) for n in range(1, 8))
    board = f"Talon: {talon}\nFoundations: {opening.top('w')}\n{columns}"
    assert FORMAT.read_position(game, board) == opening


@pytest.mark.parametrize(
    "spell", [str, lambda text: re.sub("v.", "", text), lambda text: text.upper().replace("H", "F")]
)
def test_a_solution_round_trips_with_or_without_its_counts(win, spell):
    assert played(win.opening, spell(FORMAT.write_moves(GAME, win.turns))).status == "won"


def test_safe_moves_home_may_be_left_out():
    position = FORMAT.read_position(GAME, "Founds: C-10 D-K H-K S-K\n: JC KC QC")
    assert [move.target for move in played(position, "1a 1b").moves] == [
        "c1",
        "c2",
        "f1",
        "f1",
        "f1",
    ]
    assert played(position, "1a 1b 1h ah bh").status == "won"


def test_faults_are_given_with_their_lines(sol):
    with pytest.raises(FileError, match='2: "zz" is not a move'):
        played(GAME.deal(1), "1a\n2b zz")
    with pytest.raises(MoveError, match="cannot go home"):
        played(GAME.deal(1), "1h")
    Path("1.board").write_text(BOARD.replace("JD", "JX"))
    flags = ("--game", "freecell", "--position", "1.board", "--format", "fc-solve")
    assert '1.board:1: "JX" is not a card' in sol("run", "-", *flags, input="1a", status=2).stderr
    Path("1.board").write_text(BOARD)
    assert "<stdin>:3: " in sol("run", "-", *flags, input="\n1a\n2a", status=1).stderr


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="fc-solve is not installed")
@pytest.mark.parametrize(
    ("first", "flags"), [(1, "-snx -m"), (6, "-sn -m"), (11, "-m"), (16, "-p -t -sam")]
)
def test_against_fc_solve(first, flags):
    flags = flags.split()
    for seed in range(first, first + 5):
        Path("board").write_text(FORMAT.write_position(GAME, GAME.deal(seed)))
        solution = subprocess.check_output(["fc-solve", "-l", "lg", *flags, "board"], text=True)
        assert played(GAME.deal(seed), solution).status == "won"

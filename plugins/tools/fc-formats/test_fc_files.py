"""Boards in rows, the solvers' own output, and reading back whatever is written."""

import re
import shutil
import subprocess
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

import pytest

from sol_solitaire import FileError, SolError, load_game
from sol_solitaire.testing import replay
from sol_solitaire.tools import Play, find_format
from support import RECORDED_WINS

FORMAT = find_format("fc-solve")
FREECELL = load_game("freecell")
WITH_BOARDS = """
    accordion amazons antares australian-patience bakers-dozen beleaguered-castle black-hole
    bristol citadel clock cruel easthaven eight-off elevator fan freecell gaps golf klondike
    la-belle-lucie maze pileon scorpion seahaven-towers simple-simon sir-tommy spiderette
    thirty-six tripeaks yukon
"""
WITH_SOLUTIONS = """
    accordion aces-up agnes-sorel antares bakers-dozen bear-river beleaguered-castle bisley
    black-hole capricieuse easthaven eight-off fan fourteen freecell gaps golf gypsy maze
    monte-carlo penguin pileon scorpion simple-simon spider tripeaks yukon
"""


def played(game, opening, solution):
    play = Play(game, opening=opening)
    for _, move in FORMAT.read_moves(play, solution):
        play.move(move)
    return play


def cards_of(position):
    """The piles, with the foundations in no order."""
    return sorted(
        ("f" if name[0] == "f" else name, repr(cards)) for name, cards in position.items()
    )


def in_rows(position, cell="{:>4}"):
    columns = [cards for name, cards in position.items() if name[0] == "t"]
    rows = zip_longest(*columns, fillvalue="")
    return "".join("".join(cell.format(card and repr(card)) for card in row) + "\n" for row in rows)


@pytest.mark.parametrize("id", WITH_BOARDS.split())
def test_a_board_reads_back(id):
    win = replay(RECORDED_WINS[id])
    for position in [win.opening, *(turn.after for turn in win.turns[::7])]:
        try:
            board = FORMAT.write_position(win.game, position)
        except SolError:
            assert position is not win.opening  # Later, a board may not be able to tell.
            continue
        read = FORMAT.read_position(win.game, board)
        assert cards_of(read) == cards_of(position)
        assert (read.redeals, read.shuffle_key) == (position.redeals, position.shuffle_key)
        # A board does not say which foundation has which suit, and in Thirty-Six that varies.
        assert read == position or position is not win.opening or id == "thirty-six"
        assert FORMAT.recognise(board) == "position"


@pytest.mark.parametrize("id", WITH_SOLUTIONS.split())
def test_a_solution_reads_back(id):
    win = replay(RECORDED_WINS[id])
    solution = FORMAT.write_moves(win.game, win.turns)
    read = played(win.game, win.opening, solution)
    assert (read.status, len(read.moves)) == ("won", len(win.moves))
    assert FORMAT.recognise(solution) == "moves"


@pytest.mark.parametrize("id", ["betsy-ross", "canfield", "forty-thieves", "pyramid", "wall"])
def test_what_fc_solve_cannot_say_is_refused(id):
    win = replay(RECORDED_WINS[id])
    with pytest.raises(SolError, match=f"boards cannot hold the piles of {win.game.title}"):
        FORMAT.write_position(win.game, win.opening)
    with pytest.raises(SolError, match="fc-solve's notation cannot say"):
        FORMAT.write_moves(win.game, win.turns)


@pytest.mark.parametrize("id", ["bakers-dozen", "black-hole"])
def test_standard_notation_with_two_digit_piles(id):
    win = replay(RECORDED_WINS[id])
    words = [f"{move.source[1:]}{re.sub('f.', 'h', move.target).lstrip('t')}" for move in win.moves]
    assert played(win.game, win.opening, " ".join(words)).status == "won"


@pytest.mark.parametrize("cell", ["\x1b[31m{}\x1b[0m ", "{:>6}", "{} ", "{}\t", "{},"])
@pytest.mark.parametrize("id", ["freecell", "bakers-dozen", "yukon"])
def test_an_opening_in_rows(id, cell):
    game = load_game(id)
    rows = in_rows(game.deal(777), cell)
    for text in (rows, "1 2 3 4 5 6 7 8\n" + rows, rows.replace("\n", "\n\n")):
        assert FORMAT.read_position(game, text) == game.deal(777)


@pytest.mark.parametrize("cell", ["{:>4}", "{:<4}", "{}\t", "{} "])
def test_a_later_board_in_rows_is_never_taken_for_another(cell):
    read = []
    for turn in replay(RECORDED_WINS["freecell"]).turns:
        labelled = FORMAT.write_position(FREECELL, turn.after).splitlines()[:2]
        with suppress(FileError):
            text = "\n".join([*labelled, in_rows(turn.after, cell)])
            read.append(cards_of(FORMAT.read_position(FREECELL, text)) == cards_of(turn.after))
    assert set(read) == {True}


@pytest.mark.parametrize(
    "board",
    [
        "Founds: C-K D-K H-Q S-Q\n        KS      KH",
        "Founds: C-K D-K H-K S-J\n    QS\n    KS",
        "Founds: C-9 D-9 H-K S-K\nKC KD 10C\nQD QC 10D\nJC JD",
    ],
)
def test_the_last_cards_in_rows_are_refused(board):
    with pytest.raises(FileError, match="can be read as piles, or as rows"):
        FORMAT.read_position(FREECELL, board)


def test_rows_under_colons_are_refused_unless_every_pile_has_a_line():
    marked = re.sub("(?m)^(?=.)", ":", in_rows(FREECELL.deal(777)))
    with pytest.raises(FileError, match='each of the 8 piles a line that starts with ":"'):
        FORMAT.read_position(FREECELL, marked)
    assert len(FORMAT.read_position(FREECELL, marked + ":")["t1"]) == 8


@pytest.mark.parametrize("wrap", [True, False])
def test_black_hole_solvers_output_for_golf(wrap):
    win = replay(RECORDED_WINS["golf"])
    text = "Solved!\n"
    for turn in win.turns:
        if wrap:
            text += "[START BOARD]\nTalon: 2C 3D\nFoundations: AS\n: KD JH\n[END BOARD]\n\n"
        source = turn.move.source
        move = f"Move a card from stack {int(source[1:]) - 1} to the foundations" if source else ""
        card = str(turn.after.top("w")).replace("10", "T")
        text += f"{move or 'Deal talon'}\n\nInfo: Card moved is {card}\n\n\n{'=' * 20}\n\n"
    text += "-" * 20 + "\nTotal number of states checked is 9.\nThis scan generated 9 states.\n"
    assert played(win.game, win.opening, text).moves == win.moves


@pytest.mark.parametrize("mark", ["- {}", "> {}", "12. {}", "3: {}", "{}.", "{},", "{}  # good"])
def test_moves_in_a_list(mark):
    text = "\n".join(mark.format(move) for move in ["1a", "2b", "3c"])
    assert list(map(str, played(FREECELL, FREECELL.deal(1), text).moves)) == [
        "t1 c1",
        "t2 c2",
        "t3 c3",
    ]


@pytest.mark.parametrize(
    ("id", "text", "cause"),
    [
        ("golf", "Deal talon\nInfo: Card moved is 5C", "1: The file says that 5C moves"),
        ("golf", "Unsolved!", "found no solution"),
        ("freecell", "1a\nthen wait\n2b", '2: "then" is not a move'),
        ("freecell", "1a oops\n2b", '1: "oops" is not a move'),
        ("freecell", "Mvoe a card from stack 1 to freecell 1\n1a", '1: "mvoe" is not a move'),
        ("freecell", "1a\nundo", '2: "undo" is not a move'),
        ("freecell", "1a\nMove a card from stak 1 to freecell 1", "2: This is not a move"),
    ],
)
def test_nothing_that_may_carry_meaning_is_skipped(id, text, cause):
    game = load_game(id)
    with pytest.raises(FileError, match=cause):
        played(game, game.deal(1), text)


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="fc-solve is not installed")
def test_fc_solves_output_with_its_boards():
    opening = FREECELL.deal(24)
    Path("board").write_text(FORMAT.write_position(FREECELL, opening))

    def output(*flags):
        text = subprocess.check_output(["fc-solve", "-l", "lg", *flags, "board"], text=True)
        assert FORMAT.recognise(text) == "moves"
        return text

    for flags in ([], ["-p"], ["-t"]):
        with pytest.raises(FileError, match="Run fc-solve with -m"):
            played(FREECELL, opening, output(*flags))
    for flags in (["-sam"], ["-sam", "-sn"], ["-m", "-snx", "-sel"]):
        assert played(FREECELL, opening, output(*flags)).status == "won"


def test_a_finished_run_is_on_its_foundation():
    win = replay(RECORDED_WINS["simple-simon"])
    position = next(turn.after for turn in win.turns if turn.after["f1"])
    board = FORMAT.write_position(win.game, position)
    assert f"{position['f1'][0].suit}-K" in board
    assert FORMAT.read_position(win.game, board) == position


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="fc-solve is not installed")
@pytest.mark.parametrize(
    ("id", "seed"),
    [("simple-simon", 1), ("bakers-game", 1), ("eight-off", 1), ("seahaven-towers", 1)],
)
def test_fc_solve_reads_and_solves_its_other_games(id, seed):
    game = load_game(id)
    Path("board").write_text(FORMAT.write_position(game, game.deal(seed)))
    command = ["fc-solve", "--game", id.replace("-", "_"), "-m", "board"]
    solution = subprocess.check_output(command, text=True)
    assert played(game, game.deal(seed), solution).status == "won"

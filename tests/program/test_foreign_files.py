"""Other programs' files, as the commands read and write them."""

import json
import shutil
from pathlib import Path

import pytest

from sol_solitaire import FileError, load_game
from sol_solitaire.cli.foreign import as_foreign
from sol_solitaire.tools import find_format, start_play
from support import RECORDED_WINS, ROOT

DEAL_24 = ("--game", "freecell", "--seed", 24)
BOARDS = [("freecell", "columns.board"), ("freecell", "rows.board"), ("klondike", "deal.json")]
WRAPPINGS = [
    "{}",
    "FreeCell: my best game\nDate: 2026-12-25\n\n{}",
    "Game: number 777\n2026\nhttps://example.org/deals?n=777\n{}",
    "# Deal 777\n\n```text\n{}\n```\n\nThanks for any help!\n",
    "Solution:\n=========\n~~~\n{}\n~~~",
]


@pytest.fixture(autouse=True)
def files(home):
    shutil.copytree(Path(__file__).with_name("foreign"), ".", dirs_exist_ok=True)
    shutil.copy(ROOT / "tests/compat/scripts/24.solution", ".")


def wrap(file, wrapping):
    Path(file).write_text(wrapping.format(Path(file).read_text().strip()))


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("format", [None, "fc-solve", "solvitaire"])
@pytest.mark.parametrize(("game", "file"), BOARDS)
def test_a_board_is_read_in_its_own_format(game, file, format, wrapping):
    wrap(file, wrapping)
    assert start_play(game, position=Path(file), format=format).opening == load_game(game).deal(777)


@pytest.mark.parametrize("wrapping", [each for each in WRAPPINGS if "Game:" not in each])
@pytest.mark.parametrize(
    ("game", "seed", "file"), [("freecell", 24, "24.solution"), ("black-hole", 1, "black-hole.txt")]
)
def test_a_solution_is_read_without_its_format(game, seed, file, wrapping):
    wrap(file, wrapping)
    assert start_play(game, seed=seed, position=Path(file)).status == "won"


@pytest.mark.parametrize("flags", [(), ("--format", "fc-solve")])
def test_run_takes_solutions_and_boards(sol, flags):
    done = sol("run", "black-hole.txt", "--game", "black-hole", "--seed", 1, *flags)
    assert "won after 51 moves" in done.stdout
    assert "won" in sol("run", "-", *DEAL_24, *flags, input=Path("24.solution").read_text()).stdout
    state = json.loads(sol("run", "rows.board", "--game", "freecell", "--json", *flags).stdout)
    assert " ".join(state["piles"]["t1"]) == "7S 10C 8D 7C 4D 3C 4S"


@pytest.mark.parametrize(
    "text",
    ["4h", "2c\n4h 5c\nd", "12 13 11", "7a 4h 7b\ngame: freecell\nseed: 1\n1 c", "deal\n4h\noops"],
)
def test_what_may_be_a_move_file_stays_one(text):
    assert as_foreign("file", text, None, "moves") is None


@pytest.mark.slow
def test_no_recorded_win_is_taken_for_another_programs_even_with_a_slip():
    for path in RECORDED_WINS.values():
        for text in (path.read_text(), path.read_text().replace("game:", "gaem:")):
            assert as_foreign("file", f"{text}\nnot a move", None, "moves") is None, path


def test_where_it_is_in_doubt_the_message_names_the_flag(sol):
    wrap("24.solution", "Game: FreeCell\n{}")
    assert "add --format fc-solve" in sol("run", "24.solution", *DEAL_24, status=1).stderr
    assert "won" in sol("run", "24.solution", *DEAL_24, "--format", "fc-solve").stdout
    Path("odd").write_text("seven of spades, ten of clubs")
    with pytest.raises(FileError, match="add --format fc-solve or --format solvitaire"):
        start_play("freecell", position=Path("odd"))


def test_a_line_that_cannot_be_read_is_the_error(sol):
    Path("cut").write_text("Solved!\nMove a\0 card")
    assert "cut:2: This is not text" in sol("run", "cut", *DEAL_24, status=2).stderr


def test_a_header_line_above_a_board_is_not_skipped():
    wrap("klondike.board", "options: draw=1\n{}")
    with pytest.raises(FileError, match=r"klondike\.board:1: .* with -o"):
        start_play("klondike", position=Path("klondike.board"))


@pytest.mark.parametrize(
    ("start", "flags", "first_words"),
    [
        ("freecell --position columns.board", "", "# FreeCell: Winnable"),
        ("freecell --position rows.board", "--format fc-solve --output-format sol", "# FreeCell"),
        ("klondike --position klondike.board", "--format fc-solve", "# Klondike: Winnable"),
        ("klondike --position deal.json", "--format solvitaire", "# Klondike: Winnable"),
        ("black-hole --seed 1", "--format fc-solve", "Move a card from stack"),
        ("black-hole --seed 1", "--output-format fc-solve", "Move a card from stack"),
    ],
)
def test_what_solve_writes_is_a_win_that_run_reads(sol, start, flags, first_words):
    solved = sol("solve", *start.split(), *flags.split(), "--time", 120)
    assert solved.stdout.startswith(first_words)
    assert ("in sol's notation" in solved.stderr) == start.startswith("klondike")
    reading = flags.split()[:2] if flags.startswith("--format") else []
    assert "won" in sol("run", "-", "--game", *start.split(), *reading, input=solved.stdout).stdout


RECOGNISING = """
from sol_solitaire import hookimpl

class Greedy:
    name = "greedy"

    def recognise(self, text):
        return {answer}

@hookimpl
def sol_formats():
    return [Greedy()]
"""


def test_two_formats_that_claim_a_file_are_both_named(sol, plugin):
    plugin("sol-tool-greedy", RECOGNISING.format(answer='"position"'), tool=True)
    arguments = ("run", "rows.board", "--game", "freecell")
    assert "--format greedy" in sol(*arguments, status=2).stderr
    sol(*arguments, "--format", "fc-solve")


@pytest.mark.parametrize("answer", ["1 / 0", "True"])
def test_a_format_that_fails_to_recognise_costs_one_line(sol, plugin, answer):
    plugin("sol-tool-greedy", RECOGNISING.format(answer=answer), tool=True)
    (line,) = sol("run", "rows.board", "--game", "freecell").stderr.splitlines()
    assert "sol-tool-greedy failed" in line


@pytest.mark.parametrize("game", ["klondike", "la-belle-lucie"])
def test_a_deal_as_json_gives_its_position(sol, game):
    deal = json.loads(sol("deal", game, "--seed", 7, "--json").stdout)
    piles = {name: " ".join(cards) for name, cards in deal["piles"].items()}
    dealt = load_game(deal["game"], **deal["options"])
    assert dealt.position(piles, deal["redeals"], deal["shuffle"] or 0) == dealt.deal(7)
    assert (deal["seed"], deal["text"]) == (7, sol("deal", game, "--seed", 7).stdout)


def test_a_random_deal_as_json_has_a_short_seed_and_the_formats_text(sol):
    deal = json.loads(sol("deal", "freecell", "--format", "fc-solve", "--json").stdout)
    game = load_game("freecell")
    assert deal["seed"] < 10**9
    assert find_format("fc-solve").read_position(game, deal["text"]) == game.deal(deal["seed"])

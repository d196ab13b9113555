import json
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from sol_solitaire import Layout, load_game
from sol_solitaire.testing import open_prompt
from sol_solitaire.tools import read_move
from sol_tool_coach import notebook
from sol_tool_coach.effort import Effort
from sol_tool_coach.puzzles import numbered as numbering
from sol_tool_coach.puzzles.composing import Composer
from sol_tool_coach.puzzles.numbered import numbered
from sol_tool_coach.puzzles.setting import level_after, next_puzzle
from support import GAME_IDS
from support.coach import faults_of_puzzle, lost_plays, verdict

RESERVES = sorted(path.stem for path in numbering._RESERVE.iterdir())


@pytest.mark.parametrize(
    "id", ["freecell", "klondike", "tripeaks", "fan", "calculation", "pyramid", "la-belle-lucie"]
)
@pytest.mark.slow
def test_every_answer_and_every_other_move_is_confirmed(id, tmp_path):
    assert faults_of_puzzle(numbered(load_game(id), 3).as_json(), tmp_path) == []


def test_a_wrong_puzzle_is_caught(tmp_path):
    found = numbered(load_game("tripeaks"), 1).as_json()
    wrong = found | {"answers": [*found["answers"], found["obvious"]]}
    assert {found["obvious"], "an obvious answer"} <= set(faults_of_puzzle(wrong, tmp_path))


@pytest.mark.slow
def test_each_reserve_is_of_a_game_and_still_holds_puzzles():
    assert set(RESERVES) <= set(GAME_IDS)
    for id in RESERVES:
        positions = numbering._reserve_of(game := load_game(id))
        assert positions is not None, f"Run make puzzles ONLY={id}"
        prover = Composer(Effort(game, 10**9), 0, numbering._STATES_A_POSITION)
        assert all(map(prover.as_a_puzzle, positions[:1])), f"Run make puzzles ONLY={id}"


def test_a_seed_is_the_same_puzzle_whatever_came_before(sol):
    game = load_game("tripeaks")
    here = [numbered(game, seed).as_json() for seed in (5, 7, 5)]
    sol("train", "tripeaks", "--effort", 0.001, "--jobs", 1)
    there = json.loads(sol("puzzle", "tripeaks", "--seed", 5, "--json").stdout)
    assert there == here[0] == here[2] != here[1]


def test_a_game_with_no_choices_says_so(sol):
    assert "No puzzle was found" in sol("puzzle", "clock", "--json", status=2).stderr


def test_the_level_follows_the_answers():
    right, wrong = [True], [False]
    courses = [], right * 3, right * 6, right * 30 + wrong * 2, right * 3 + wrong
    assert list(map(level_after, courses)) == [0, 1, 2, 1, 0]


def answers(seat):
    game, position = seat.play.game, seat.play.position
    verdicts = {move: verdict(game, game.play(position, move)) for move in game.moves(position)}
    return {verdict: str(move) for move, verdict in verdicts.items()}


def test_a_wrong_answer_is_shown_why_and_a_right_one_is_played_out(home):
    with open_prompt("tripeaks", 1, home=home) as seat:
        mine, _ = seat.play, seat.enter("d", "puzzle")
        start, moves = seat.play.position, answers(seat)
        said = seat.enter(moves["unwinnable"]).said[0]
        assert " loses. " in said
        assert (seat.play.position, str(seat.page.mistake)) == (start, moves["unwinnable"])
        assert any(line.startswith("Right: ") for line in seat.enter(moves["winnable"]).said)
        while seat.outcome != "won":
            seat.enter(seat.enter("h").hint_line)
        for _ in range(3):
            seat.enter("n")
            seat.enter(answers(seat)["winnable"])
        assert notebook.Notebook().attempts() == [False, True, True, True]
        assert next_puzzle(mine.game).seed % 3 == 1
        seat.enter("close")
        assert (seat.play, len(mine.moves), mine.assisted, mine.result) == (mine, 1, False, None)


@pytest.mark.parametrize("id", ["klondike", "tripeaks"])
@pytest.mark.parametrize("has_a_view", [False, True])
def test_a_puzzle_hides_no_card(id, has_a_view):
    with open_prompt(id, 1) as seat:
        seat._session.has_a_view = has_a_view
        words = seat.enter("puzzle").said[-1].replace(";", "").replace(".", "").split()
        for each in seat.sight().piles:
            cards = seat.play.position[each.name]
            is_spread = each.pile.kind.layout in (Layout.FAN, Layout.PYRAMID)
            if has_a_view and is_spread:
                assert each.cards == tuple(card.up for card in cards)
            elif (id, each.name) == ("tripeaks", "w"):  # Its buried cards are gone for good.
                assert "waste" not in words
            elif not each.pile.kind.home:
                unnamed = [card for card in cards if str(card.up) not in words]
                assert all(card.face_up and (is_spread or card == cards[-1]) for card in unnamed)


def test_a_blunder_comes_back_until_it_is_got_right(home, monkeypatch):
    lost, passed = next(lost_plays("freecell", 1)), [0]

    class Later(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(passed[0])

    def is_due(days):
        passed[0] += days
        return any(notebook.Notebook().due_blunders(None))

    monkeypatch.setattr(notebook, "date", Later)
    with open_prompt("freecell", lost.seed, home=home) as seat:
        seat.enter("config auto-play off")
        seat.enter("; ".join(map(str, lost.moves)), "n")
        seat.enter("stats")
        assert [is_due(2), is_due(1)] == [False, True]
        assert "You lost a game from here." in seat.enter("puzzle").said[0]
        (turn, *_) = (turn for turn in lost.turns if turn.before == seat.play.position)
        assert " loses. " in seat.enter(str(turn.move)).said[0]
        assert [is_due(1), is_due(1)] == [False, True]
        seat.enter("n")
        right = next_puzzle(lost.game).best_win[0]
        assert read_move(lost.game, seat.play.position, str(right)) != turn.move
        seat.enter(str(right))
        assert not is_due(100)


def test_notes_that_are_damaged_or_newer_are_left_alone(home, sol):
    home.mkdir()
    with closing(sqlite3.connect(path := home / "coach.sqlite")) as newer:
        newer.execute("PRAGMA user_version = 99")
    for content, cause in (path.read_bytes(), "newer sol"), (b"no database" * 99, "damaged"):
        path.write_bytes(content)
        done = sol("puzzle", "tripeaks", "--json")
        assert cause in done.stderr
        assert json.loads(done.stdout)["answers"]
        assert path.read_bytes() == content


def test_piped_answers_are_judged_and_not_counted(sol, home):
    found = json.loads(sol("puzzle", "--seed", 3, "--json").stdout)
    said = sol("puzzle", "--seed", 3, input=f"{found['obvious']}\n{found['answers'][0]}\n").stdout
    assert said.index("Find") < said.index("Try again.") < said.index("Right: ")
    assert not Path(home, "coach.sqlite").exists()


def test_at_the_table(table, sol, home):
    found = json.loads(sol("puzzle", "klondike", "--seed", 4, "--json").stdout)
    player = table("puzzle", "klondike", "--seed", 4).shows("the win. Find")
    down = [
        word.strip("[]")
        for line in found["position"].splitlines()
        if line[0] == "t"
        for word in line.split()
        if word[0] == "["
    ]
    assert down
    assert all(card.translate(str.maketrans("CDHS", "♣♦♥♠")) in player.cloth for card in down)
    player.type(found["obvious"]).shows("Try again.").type(found["answers"][0]).shows("Right: ")
    assert player.finish("\x1b") == 0
    assert not list(home.glob("saves/*/*.toml"))

import json
import random
from itertools import islice
from pathlib import Path

import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange, open_prompt
from sol_solitaire.tools import Play, move_file, past_plays
from sol_tool_coach.causes import carried_over, cause_of_loss, haste, obstruction
from sol_tool_coach.odds import Odds, odds_of
from sol_tool_coach.review import report
from sol_tool_coach.review.study import Study
from support.coach import faults_of_review, lost_plays
from support.table import LEFT, RIGHT, UP
from support.wheels import game_source


def studied(play):
    (study := Study(play)).finish(60)
    return report.as_json(study)


def played(id, seed, moves):
    with open_prompt(id, seed) as seat:
        seat.enter("config auto-play off")
        assert not seat.enter(moves).refused
        return seat.play


@pytest.fixture
def lost_file():
    play = next(lost_plays("freecell", 1))
    Path("lost.sol").write_text(move_file(play.game, play.opening, play.moves, play.seed))
    return play


@pytest.mark.parametrize("id", ["freecell", "tripeaks", "fan", "bakers-dozen", "canfield"])
@pytest.mark.slow
def test_the_move_that_lost_and_the_better_one_are_confirmed(id):
    for play in islice(lost_plays(id, 1), 2):
        found = studied(play)
        assert faults_of_review(play, found) == []
        assert found["played"] == str(play.moves[found["lost_at"] - 1])


def test_a_wrong_review_is_caught():
    play = next(lost_plays("freecell", 1))
    found = studied(play)
    assert faults_of_review(play, found | {"better": found["played"]}) == ["after the better move"]


def test_no_move_is_blamed_for_a_hopeless_deal_or_in_a_game_that_can_be_won():
    hopeless, open_ = studied(played("klondike", 2, "d; d")), studied(played("klondike", 4, "d"))
    assert (hopeless["lost_at"], hopeless["better"], hopeless["lost_from"]) == (None, None, 0)
    assert "could not be won" in hopeless["message"]
    assert (open_["lost_at"], open_["winnable_until"]) == (None, 1)


def test_it_says_when_it_cannot_tell():
    (study := Study(played("klondike", 1, "d"))).finish(0.05)
    found = report.as_json(study)
    assert (found["lost_at"], found["judgement"]) == (None, None)
    assert "cannot tell" in found["message"]


def with_unseen_cards_exchanged(play, count, seed):
    """A play of the same first moves, in a deal that differs only in cards not seen by then."""
    game, shown = play.game, {card.up for card in play.opening.cards_in(play.game.piles)}
    for position in [play.opening, *(turn.after for turn in play.turns[:count])]:
        shown &= {position[name][place].up for name, place in game.unseen(position)}
    slots = [
        (name, n) for name, n in game.unseen(play.opening) if play.opening[name][n].up in shown
    ]
    cards = random.Random(seed).sample(sorted(shown), len(shown))
    other = Play(game, None, game.rearranged(play.opening, dict(zip(slots, cards, strict=True))))
    for move in play.moves[:count]:
        other.move(move)
    return other


@pytest.mark.parametrize(
    ("id", "seed", "judgement"), [("tripeaks", 1, "bad luck"), ("tripeaks", 1, "blunder")]
)
@pytest.mark.slow
def test_blunder_or_bad_luck_does_not_depend_on_unseen_cards(id, seed, judgement):
    reviews = ((play, studied(play)) for play in lost_plays(id, seed))
    play, found = next((p, r) for p, r in reviews if r["estimate"] and r["judgement"] == judgement)
    found = studied(play)
    count, move = found["lost_at"] - 1, play.moves[found["lost_at"] - 1]
    others = [with_unseen_cards_exchanged(play, count, seed) for seed in range(3)]
    assert len({play.opening, *(other.opening for other in others)}) == 4
    for other in others:
        odds = odds_of(other, move, 3_000_000)
        assert odds.judgement == judgement
        assert [odds.samples, odds.wins, odds.rival_wins] == [*found["estimate"].values()]


@pytest.mark.parametrize(
    ("odds", "judgement"),
    [
        (Odds(24, 12, 0, [DEAL], rescued=12, forfeited=10), "bad luck"),
        (Odds(24, 12, 0, [DEAL], rescued=8), "blunder"),
        (Odds(24, 0, 0), None),
        (Odds(24, 3, 20), None),
    ],
)
def test_an_even_guess_is_no_blunder(odds, judgement):
    assert odds.judgement == judgement


@pytest.mark.parametrize(
    ("move", "line", "cause"),
    [
        ("t1 t3", ["t2 t3"], "It takes the place on the 8S, which it uses for the 7D."),
        ("t1 t3", ["t3 t4"], "It covers the 8S, which in it is free to go onto the 9H."),
        ("t1 c1", ["t2 c1", "t3 c2"], "It uses up a cell, and it then has none for the 8S."),
        ("t3 t4", ["t1 t3", "t2 c1"], None),
        ("t3 c1", ["t1 t3"], "It moves the 8S, which it keeps in place for the 7H."),
    ],
)
def test_what_a_move_shuts_off(move, line, cause):
    game = load_game("freecell", cells=2)
    position = arrange(game, rest="t8", t1="KC 7H", t2="KD 7D", t3="KH 8S", t4="KS 9H")
    moves = [Move(*each.split()) for each in (move, *line)]
    assert obstruction(game, position, moves[0], moves[1:], "it") == cause


def test_dealing_too_soon_is_measured_against_the_win():
    game = load_game("spider")
    win = [Move("t9", "t8"), Move("t4", "t3"), Move("t8", "t10", 2), DEAL]
    said = "That win turns up 3 cards before it deals, and you turned up none."
    assert haste(game, game.deal(8), [DEAL], win) == said
    assert haste(game, game.deal(8), win, win) is None


def test_a_win_is_carried_past_a_harmless_move_only():
    play = next(lost_plays("freecell", 1))
    found = studied(play)
    turn = play.turns[found["lost_at"] - 1]
    win = list(play.proofs.win_from(turn.before))
    assert carried_over(play.game, turn.before, turn.move, win) == []
    assert carried_over(play.game, turn.before, win[0], win) == win[1:]
    assert cause_of_loss(play.game, turn.before, turn.move, win) == found["cause"]


@pytest.mark.slow
def test_walking_changes_nothing_and_go_plays_on(home, lost_file):
    lost_at = studied(lost_file)["lost_at"]
    with open_prompt("freecell", lost_file.seed, home=home) as seat:
        seat.enter("config auto-play off")
        for move in lost_file.moves:
            seat.enter(str(move))
        (save,) = home.glob("saves/*/*.toml")
        mine = seat.play
        seat.enter("review")
        while "thinking" in seat.facts():
            seat.news()
        seat.news()
        assert len(seat.play.turns) == lost_at - 1
        assert seat.page.mistake == lost_file.moves[lost_at - 1]
        assert seat.page.strip.verdicts.index("unwinnable") == lost_at
        assert "It cannot be won." in seat.enter("next").said[0]
        seat.enter("move 0", "next", "turn")
        assert "It can still be won." in seat.enter(str(seat.page.hint)).said[-1]
        assert seat.enter("move 9999").refused
        seat.enter("close")
        assert seat.play is mine
        assert (mine.moves, mine.assisted) == (lost_file.moves, False)
        seat.enter("review", "go")
        assert (seat.page, mine.moves) == (None, lost_file.moves[: lost_at - 1])
        while mine.status != "won":
            seat.enter(seat.enter("hint").hint_line)
        assert mine.assisted
    assert [each.save for each in past_plays()] == [save.stem]


def test_giving_up_offers_the_review_and_reviewing_keeps_the_loss(home, sol):
    with open_prompt("klondike", 2, home=home) as seat:
        assert "Or type review." in seat.enter("d", "n").said[-1]
        assert "could not be won" in seat.enter("review").said[0]
        seat.enter("close")
        seat.enter("review", "go")
        assert "no other game" in seat.enter("resume").said[0]
        seat.enter("d", "n")
    (listed,) = json.loads(sol("review", "--list", "--json").stdout)
    assert listed["result"] == "lost"
    assert sol("review", listed["id"]).stdout == sol("review").stdout
    assert json.loads(sol("stats", "--json").stdout)["games"][0]["played"] == 1


def test_a_bot_is_told_and_stays_with_its_game(sol, lost_file):
    lines = f"{'; '.join(map(str, lost_file.moves))}\nreview\nundo\n"
    states = sol("play", "freecell", "--seed", lost_file.seed, "--json", input=lines).stdout
    _, _, told, undone = map(json.loads, states.splitlines())
    assert told["message"] == json.loads(sol("review", "lost.sol", "--json").stdout)["message"]
    refused = sol("play", "golf", "--json", input="learn\n").stdout.splitlines()[-1]
    assert json.loads(refused)["error"] == "A script stays with its game."
    assert (told["move_count"], undone["ok"]) == (len(lost_file.moves), True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([], "No game has ended"), (["nothing"], "No save or file"), (["--time", "nan"], "--time")],
)
def test_refusals(sol, arguments, cause):
    assert cause in sol("review", *arguments, status=2).stderr


def test_at_the_table_the_arrows_walk_and_space_plays_on(table, lost_file, home):
    lost_at = studied(lost_file)["lost_at"]
    player = table("review", "lost.sol").shows("It was a blunder").at_move(lost_at - 1)
    assert player.row(1).startswith(" winnable █")
    assert player.row(1).endswith("▄ lost")
    assert "x" in player.cloth
    assert "?" in player.cloth
    player.press(RIGHT).at_move(lost_at).shows("It cannot be won.")
    player.press(LEFT * 2).at_move(lost_at - 2).press(UP).at_move(lost_at - 1)
    assert not list(home.glob("saves/*/*.toml"))
    player.press(" ").shows(f"On from move {lost_at - 1}.")
    assert player.finish() == 0
    assert len(list(home.glob("saves/unfinished/*.toml"))) == 1


@pytest.mark.parametrize("flag", ["--plain", "--screen-reader"])
def test_without_the_table(terminal, lost_file, flag):
    player = terminal("review", "lost.sol", flag)
    while "blunder" not in player.words:
        player.type("")
    assert ("[=]x" in player.words) == (flag == "--plain")
    assert ("of clubs" in player.words or "of spades" in player.words) == (flag != "--plain")
    assert "It cannot be won." in player.type("next").words
    assert player.finish("close\r") == 0


def test_a_strangers_game_gets_all_of_it(plugin, sol):
    plugin("sol-game-lantern", game_source("lantern"), games=["lantern"])
    assert json.loads(sol("learn", "lantern", "--json").stdout)["steps"]
    Path("game.sol").write_text(sol("deal", "lantern", "--daily").stdout)
    assert json.loads(sol("review", "game.sol", "--json").stdout)["winnable_until"] == 0

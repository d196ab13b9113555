"""Hints, `why`, the guard and lessons."""

import json
from dataclasses import replace

import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange, open_prompt
from sol_solitaire.tools import Hint, Play, rule_sentences
from sol_tool_coach.advice import explained, judged
from sol_tool_coach.lesson import Lesson
from sol_tool_coach.review.study import Study
from support.coach import lost_plays


def before_the_loss(seat, id):
    """Bring a seat to the move that lost a game, and give that and the findings."""
    (study := Study(play := next(lost_plays(id, 1)))).finish(60)
    made = study.findings.lost_at - 1
    seat.enter("config auto-play off", f"play {id} {play.seed}")
    for move in play.moves[:made]:
        seat.enter(str(move))
    return play.moves[made], study.findings


@pytest.mark.parametrize(
    ("hinted", "plan", "why"),
    [
        (
            "t2 t1",
            [],
            "Not 5H home: it takes away the 5H, which the plan keeps in place for the 4S.",
        ),
        ("t3 t4", [], "5H home can wait: it will still be there afterwards."),
        ("t3 t4", ["t1 f1"], "5H home can wait: the plan moves that card later."),
    ],
)
def test_a_hint_says_why_it_passes_over_the_obvious_move(hinted, plan, why):
    game = load_game("freecell")
    piles = dict(f1="AH 2H 3H 4H", t1="KC 5H", t2="KD 4S", t3="KH 9S", t4="KS 10D")
    play = Play(game, None, arrange(game, rest="t8", **piles))
    hint = Hint(Move(*hinted.split()), "Because.", [Move(*each.split()) for each in plan])
    assert explained(play, hint).reason == f"Because. {why}"
    assert explained(play, replace(hint, move=Move("t1", "f1"), plan=())).reason == "Because."


def test_a_run_of_deals_is_one_hint():
    with open_prompt("klondike", 3) as seat:
        while not (answer := seat.enter("h")).hint_line.startswith("deal "):
            seat.enter(answer.hint_line)
        count, made, hints = int(answer.hint_line[5:]), len(seat.play.turns), seat.play.hints
        assert answer.said[0].startswith(f"Type deal {count}. ")
        seat.enter(answer.hint_line)
        assert seat.play.moves[made : made + count] == [DEAL] * count
        assert (seat.enter("h").hint.source, seat.play.hints) == ("w", hints + 1)


def test_with_nudge_the_first_h_says_only_where_to_look():
    with open_prompt("freecell", 1) as seat:
        first, second = seat.enter("config nudge yes", "h"), seat.enter("h")
        assert (first.hint, first.hint_line) == (None, "")
        assert first.said == [f"Look at {second.hint.source}. Type h again for the move."]
        assert seat.play.hints == 1


def test_why_proves_what_it_can_and_counts_as_a_hint():
    with open_prompt("golf", 1) as seat:
        move, found = before_the_loss(seat, "freecell")
        assert " loses." in seat.enter(f"why {move}").said[0]
        assert seat.enter(f"why {found.win[0]}").said[0].endswith(" keeps the win.")
        assert seat.enter("why t1 t1").refused
        assert (seat.play.hints, len(seat.play.turns)) == (2, found.lost_at - 1)
        assert " loses." in seat.enter(str(move), "why").said[0]


def test_why_never_peeks():
    game = load_game("tripeaks")
    opening = game.deal(1)
    slots = game.unseen(opening)
    cards = [opening[name][place] for name, place in slots]
    other = game.rearranged(opening, dict(zip(slots, reversed(cards), strict=True)))
    said = {judged(Play(game, None, each), DEAL) for each in (opening, other)}
    assert len(said) == 1
    assert "estimate" in said.pop()


def test_the_guard_warns_once_and_the_play_is_assisted():
    with open_prompt("golf", 1) as seat:
        move, found = before_the_loss(seat, "freecell")
        assert not seat.play.assisted
        assert "loses the game. Type u" in seat.enter("config guard yes", str(move)).said[-1]
        assert len(seat.enter("u", str(found.win[0])).said) == 1
        assert seat.play.assisted


@pytest.mark.parametrize("id", ["klondike", "freecell", "pyramid", "calculation", "accordion"])
@pytest.mark.slow
def test_enter_goes_through_a_lesson_whose_deal_is_won(id, home):
    with open_prompt(id, 1, home=home) as seat:
        pages = [seat.enter("learn")]
        while seat.shortcut("Enter"):
            pages.append(seat.enter(""))
        said = " ".join(line for page in pages for line in page.said)
        rules = [each for each in rule_sentences(seat.play.game) if each.topic in ("goal", "build")]
        assert [each.text for each in rules if each.text not in said] == []
        assert 3 < len(pages) < 12
        assert seat.enter("watch").watching
        while seat.watch_next().watching:
            pass
        assert seat.outcome == "solved"
        seat.enter("close")
        assert (seat.play.seed, seat.play.begun) == (1, False)


def test_a_game_that_is_seldom_won_is_taught_all_the_same():
    lesson = Lesson(load_game("british-canister"))
    assert "may be lost" in lesson.page().said[0]
    assert len(lesson.as_json()["steps"]) > 2


def test_a_lesson_takes_a_like_move_and_no_other():
    steps = Lesson(load_game("freecell")).as_json()["steps"]
    to_a_cell = next(n for n, step in enumerate(steps) if step["move"].endswith(" c1"))
    source = steps[to_a_cell]["move"].split()[0]
    with open_prompt("freecell", 1) as seat:
        seat.enter("learn", *[""] * (to_a_cell + 1))
        here = seat.play.position
        assert "needs another" in seat.enter(f"{'t2' if source == 't1' else 't1'} c1").said[-1]
        assert seat.play.position == here
        seat.enter(f"{source} c3")
        assert f"step {to_a_cell + 2} of {len(steps)}" in seat.facts()
        seat.enter("undo")
        assert seat.play.position == here
        seat.enter("restart")
        assert (seat.play.moves, seat.facts()[-1]) == ([], f"step 1 of {len(steps)}")


def test_a_lesson_leads_to_a_real_game(table, sol):
    player = table("learn", "golf").shows("This deal can be won.")
    while "Those are the moves" not in player.words:
        shown = player.row(0)
        player.press("\r").drawn(
            lambda shown=shown: player.row(0) != shown and not player.is_working
        )
    player.type("n", "d")
    assert "Lesson" not in player.row(0)
    player.finish()
    (only,) = json.loads(sol("stats", "--json").stdout)["recent"]
    assert (only["move_count"], only["assisted"]) == (1, False)

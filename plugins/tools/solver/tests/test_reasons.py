import re

import pytest

from sol_solitaire import DEAL, Move, load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play, hint
from sol_tool_solver.analysis import analysis_of
from sol_tool_solver.hints.reasons import NO_SPECIAL_REASON, Line


def reasons(id, moves, rest, **piles):
    game = load_game(id)
    start = arrange(game, rest=rest, **piles)
    line = [DEAL if move == "deal" else Move(*move.split()) for move in moves]
    told = Line(analysis_of(game, start), start, line, reveals=False)
    return [told.reason(place) for place in range(len(line))]


def test_a_move_is_told_by_what_it_does_or_leads_to():
    piles = dict(t1="[2C] 5H 4S", t2="5D", t3="6S")
    assert reasons("klondike", ["t1 t2", "t1 t3"], "s", **piles) == [
        "It is the first of two moves that turn up a card in t1.",
        "It turns up a card in t1.",
    ]


def test_a_move_that_has_no_part_in_a_gain_does_not_claim_it():
    piles = dict(t1="[2C] 5H", t2="KD 9C", t3="6S", t4="10H")
    first, _ = reasons("klondike", ["t2 t4", "t1 t3"], "s", **piles)
    assert first == "It puts the 9C in sequence, and uncovers the KD."


def test_freeing_a_card_and_emptying_a_pile():
    assert reasons("freecell", ["t1 c1", "t1 f1"], "t8", t1="AH 9C", t8="KD") == [
        "It frees the AH for home.",
        "It empties t1.",
    ]


@pytest.mark.parametrize(
    ("piles", "reason"),
    [
        (dict(t2="KD 2H"), "It lets the 2H follow it home."),
        (dict(t2="2H KD"), "It makes f1 ready for the 2H."),
        (dict(t2="[2H] KD"), "It makes f1 ready for the 2H."),
    ],
)
def test_a_card_is_said_to_follow_only_if_it_can(piles, reason):
    assert reasons("klondike", ["t1 f1"], "s", t1="9C AH", **piles) == [reason]


def test_joining_a_run_in_suit():
    said = reasons("will-o-the-wisp", ["t1 t2"], "s", t1="6H 5S", t2="6S")
    assert said == ["It joins a run in suit."]


def test_deals_are_told_by_the_card_that_they_bring():
    stock = "[AH] [2D] [3D] [9D] [9C] [9S]"
    first, second, _ = reasons("klondike", ["deal", "deal", "w f1"], "t7", s=stock)
    assert first == "Two deals bring up the AH, to go home."
    assert second == "It brings up the AH, to go home."


@pytest.mark.parametrize("id", ["klondike", "spider-one-suit", "canfield", "aces-up", "freecell"])
def test_reasons_are_special_and_name_only_cards_that_were_seen(id):
    game = load_game(id)
    play, seen, said = Play(game, 3), set(), []
    while len(said) < 80 and play.status == "playing" and (advice := hint(play)).move:
        for pile in game.piles:
            seen.update(pile.kind.seen(play.position[pile.name]))
        # The card that a foundation wants next is known from the rules.
        named = re.findall(r"(?<!ready for the )\b(?:10|[2-9AJQK])[CDHS]\b", advice.reason)
        assert set(named) <= set(map(str, seen)), advice.reason
        said.append(advice.reason)
        play.move(advice.move)
    assert sum(NO_SPECIAL_REASON in reason for reason in said) * 10 <= len(said)
    assert len(set(said)) > 5


def test_the_last_card_of_the_stock_is_not_said_to_leave_a_space():
    play = Play(load_game("poker-squares"), 1)
    while play.position["s"][1:]:
        play.move(play.game.moves(play.position)[0])
    line = play.game.moves(play.position)
    told = Line(analysis_of(play.game, play.position), play.position, line, reveals=False)
    assert not play.game.play(play.position, line[0])["s"]
    assert "space in s" not in told.reason(0)

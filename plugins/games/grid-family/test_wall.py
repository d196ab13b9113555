import pytest

from sol_solitaire import DEAL, Card, Move, load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play

WALL = load_game("wall")
BRICKS = [f"{rank}{suit}" for rank in "234567" for suit in "CDHS"] * 2


def cards(text):
    return tuple(map(Card.parse, text.split()))


def wall(*gaps, **piles):
    """A whole wall of low cards, but for some gaps. The cards are 2, 3, 4 and so on, in fours."""
    bricks = {f"t{n}": card for n, card in enumerate(BRICKS[:45], 1) if n not in gaps}
    return Play(WALL, None, arrange(WALL, **{"r8": "KS KS"} | bricks | piles))


def targets(play, source="w1"):
    return {
        m.target for m in WALL.moves(play.position) if m.source == source and m.target[0] != "w"
    }


@pytest.mark.parametrize(
    ("gap", "opened"),
    [(39, {31, 32}), (31, {24, 32}), (16, {9, 17}), (30, {22, 23, 29}), (9, {1, 2, 10})],
)
def test_a_gap_exposes_the_cards_above_and_beside_it(gap, opened):
    play = wall(gap, w1="KH KD KC", r5="9C", r6="9D", r7="9H")
    bricks = {int(name[1:]) for name in targets(play) if name[0] == "t"}
    assert bricks == (opened | {*range(39, 46)}) - {gap}


@pytest.mark.parametrize(
    ("gap", "target", "strength"), [(0, 39, 5 + 3 + 3), (39, 31, 3 + 7 + 5), (9, 1, 2)]
)
def test_an_attack_must_exceed_the_strength_and_scores_it(gap, target, strength):
    weak = {2: "AH AD", 11: "JH", 15: "KH AH AD"}[strength]
    size, name = len(weak.split()), f"t{target}"
    play = wall(gap, w1=f"AC {weak}", w2="9C")
    assert "too weak" in WALL.refusal(play.position, Move("w1", name, size))
    brick = play.position[name]
    play.move(Move("w1", name, size + 1))
    assert (play.score, play.position["x"]) == (strength, brick + cards(f"AC {weak}"))


def test_a_failed_attack_turns_a_hidden_guard_up():
    play = wall(1, w1="9C", w2="9D", r1="[8C] [8D] [8H]", r2="[8S]")
    play.move(Move("w1", "r1"))
    assert (play.position["r1"], play.score) == (cards("8C 8D 8H"), 0)
    assert "too weak" in WALL.refusal(play.position, Move("w2", "r1"))


def test_the_throne_waits_for_the_high_guards_and_wins():
    assert "r8" not in targets(wall(w1="KH KD AC", r6="9C"))
    play = wall(w1="KH KD AC")
    play.move(Move("w1", "r8", 3))
    assert (play.status, play.score) == ("won", 26)


def test_a_deal_discards_the_wastes_and_follows_by_itself_when_they_are_spent():
    play = wall(w1="9C", w3="9D 9H")
    play.move(DEAL)
    assert play.position["x"] == cards("9C 9D 9H")
    play = wall(w1="KH")
    play.move(Move("w1", "t39"))
    assert [len(play.position[name]) for name in ("w1", "w2", "w3")] == [1, 1, 1]

import pytest

from sol_solitaire import DEAL, Card, Move, Rank, Suit, load_game

GAME = load_game("gaps")
SORTED = {
    f"t{13 * row + rank - 1}": [Card(rank, suit)]
    for row, suit in enumerate([Suit.HEARTS, Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS])
    for rank in Rank
    if rank != Rank.ACE
}


def sorted_but(*swaps):
    """Arrange rows of hearts, clubs, spades and diamonds, and then swap some pairs of places."""
    piles = dict(SORTED)
    for swap in swaps:
        one, other = swap.split()
        piles[one], piles[other] = piles.get(other, []), piles.get(one, [])
    return GAME.position(piles, redeals=2)


def gaps(position):
    return [name for name, cards in position.items() if not cards]


def fillers(position, gap):
    return {str(position.top(move.source)) for move in GAME.moves(position) if move.target == gap}


def test_opening():
    position = GAME.deal(seed=1)
    cards = [card for _, pile in position.items() for card in pile]
    assert len(cards) == 48
    assert all(card.face_up and card.rank != Rank.ACE for card in cards)
    assert gaps(position) == ["t20", "t33", "t35", "t44"]
    assert position.redeals == 2


def test_the_start_of_a_row_takes_any_two():
    assert fillers(sorted_but("t14 t13"), "t14") == {"2C", "2D", "2H", "2S"}


def test_a_gap_takes_the_next_card_in_suit():
    assert fillers(sorted_but("t5 t52"), "t5") == {"6H"}


def test_a_gap_after_a_king_or_a_gap_takes_nothing():
    position = sorted_but("t5 t52", "t6 t39")
    assert fillers(position, "t13") == fillers(position, "t6") == set()


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("t14", "only a 2"),
        ("t5", "takes 6H"),
        ("t26", "takes nothing"),
        ("t1", "t1, which already holds 2H"),
    ],
)
def test_a_refusal_names_the_card_and_what_fits(target, reason):
    refusal = GAME.refusal(sorted_but("t14 t13", "t5 t52"), Move("t2", target))
    assert refusal.startswith("3H")
    assert reason in refusal


def test_a_redeal_keeps_each_run_and_leaves_a_gap_after_it():
    before = sorted_but("t4 t30", "t14 t15")
    after = GAME.play(before, DEAL)
    assert gaps(after) == ["t4", "t14", "t30", "t52"]
    for number in [1, 2, 3, 27, 28, 29, *range(40, 52)]:
        assert after[f"t{number}"] == before[f"t{number}"]


def test_there_are_two_redeals():
    position = GAME.play(GAME.play(GAME.deal(seed=1), DEAL), DEAL)
    assert DEAL not in GAME.moves(position)


def test_four_sorted_rows_win():
    position = sorted_but("t12 t13")
    assert not GAME.is_won(position)
    assert GAME.progress(position) == 47
    assert GAME.is_won(GAME.play(position, Move("t13", "t12")))

"""What a game's own rules can ask of a table or a position."""

import pytest

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Foundations,
    Move,
    PositionError,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    load_game,
)
from sol_solitaire.testing import arrange

GAME = load_game("storehouse")
POSITION = arrange(GAME, w="9D", t1="7S 6S", t3="KH")


def text(cards):
    return " ".join(map(repr, cards))


@pytest.mark.parametrize("holder", [POSITION, GAME.table(POSITION)], ids=["position", "table"])
def test_cards_come_in_the_order_in_which_their_piles_are_named(holder):
    assert text(holder.cards_in("t w")) == "7S 6S KH 9D"
    assert text(holder.cards_in("t3 t1")) == "KH 7S 6S"
    assert holder.cards_in("f c") == ()
    assert holder.cards_in(GAME.piles.select("t")) == holder.cards_in("t")
    assert str(holder.top(GAME.piles["t1"])) == "6S"


def test_a_rule_that_names_no_pile_is_told_which_there_are():
    with pytest.raises(KeyError, match="No t here: the piles are t1 to t4"):
        GAME.table(POSITION).move("w", "t")


def test_spaces():
    assert [pile.name for pile in GAME.table(POSITION).spaces("w r t")] == ["r", "t2", "t4"]


def test_names_will_do_for_one_pile_or_several():
    table = GAME.table(POSITION)
    assert text(table.drop("t1", "t3", 2).cards) == "7S 6S"
    assert table.covering("t1") == []
    table.gather("t3 t1")
    table.deal_row("t2 t4 r")
    assert [text(table[pile]) for pile in ("t1", "t2", "t4", "r")] == ["", "7S", "6S", "KH"]


@pytest.mark.parametrize(("turns_up", "left"), [(True, "KD"), (False, "[KD]")])
def test_whether_an_uncovered_card_turns_up(turns_up, left):
    tableau = Tableau(2, Build.down(ANY_SUIT), turns_up=turns_up)
    mine = game("mine")(lambda: Rules(Stock(), Waste(), Foundations(), tableau))()
    assert text(mine.play(arrange(mine, t1="[KD] AS"), Move("t1", "f1"))["t1"]) == left


def test_a_position_is_read_from_text_as_a_file_is():
    piles = {name: text(cards) for name, cards in POSITION.items()}
    assert GAME.position(piles | {"t1": "7♠\ufe0f, 6s"}) == POSITION
    with pytest.raises(PositionError, match='"6X" is not a card') as raised:
        GAME.position(piles | {"t1": "7S 6X"})
    assert raised.value.pile == "t1"

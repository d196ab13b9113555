import json
import re

import pytest

from sol_solitaire import SolError, load_game
from sol_solitaire.tools import find_format
from support import GAME_IDS

FORMAT = find_format("solvitaire")
WITH_DEALS = {"black-hole", "canfield", "forty-thieves", "freecell", "golf", "klondike", "spider"}
WITH_DEALS |= {"accordion", "beleaguered-castle"}


def fits_the_schema(deal):
    """Whether it has only the keys that Solvitaire reads, each with the type that it must have."""

    def are_cards(value, pattern=r"(10|[2-9AJQK])[CDHScdhs]"):
        return all(isinstance(item, str) and re.fullmatch(pattern, item) for item in value)

    types = dict.fromkeys(("foundations", "stock", "waste", "reserve", "accordion"), are_cards)
    types["hole"] = lambda card: are_cards([card])
    types["tableau piles"] = lambda piles: all(map(are_cards, piles))
    types["sequences"] = lambda rows: all(are_cards(filter(None, row)) for row in rows)
    return all(key in types and types[key](value) for key, value in deal.items())


def deal_of(id):
    game = load_game(id)
    return game, json.loads(FORMAT.write_position(game, game.deal(1)))


@pytest.mark.parametrize("id", GAME_IDS)
def test_a_deal_reads_back_or_is_refused(id):
    game = load_game(id)
    try:
        text = FORMAT.write_position(game, game.deal(1))
    except SolError as error:
        refusal = str(error)
    else:
        assert FORMAT.read_position(game, text) == game.deal(1)
        assert FORMAT.recognise(text) == "position"
        assert fits_the_schema(json.loads(text))
        return
    assert refusal == f"Solvitaire's JSON cannot hold this position of {game.title}."
    assert id not in WITH_DEALS


def test_in_an_open_game_case_means_nothing_and_ranks_may_be_numbers():
    game, deal = deal_of("freecell")
    text = json.dumps(deal).replace('"K', '"13').replace('"A', '"1').lower()
    assert FORMAT.read_position(game, text) == game.deal(1)


@pytest.mark.parametrize(
    ("id", "key"), [("black-hole", "hole"), ("beleaguered-castle", "foundations")]
)
def test_cards_that_always_start_at_home_may_be_left_out(id, key):
    game, deal = deal_of(id)
    del deal[key]
    assert FORMAT.read_position(game, json.dumps(deal)) == game.deal(1)


def test_an_empty_string_is_an_empty_place():
    game, deal = deal_of("freecell")
    deal |= {"cells": [""] * 4, "foundations": [""] * 4}
    assert FORMAT.read_position(game, json.dumps(deal)) == game.deal(1)


def test_a_line_is_written_under_its_own_key_and_cards_in_cells_are_refused():
    game, deal = deal_of("accordion")
    assert deal == {"accordion": list(map(str, game.rules.shuffle(1)))}
    with pytest.raises(SolError, match="cannot hold"):
        deal_of("eight-off")


def test_a_grid_is_read_in_rows():
    game = load_game("gaps")
    cards = list(map(str, game.rules.shuffle(1)))
    for gap in (r"\g<0>", ""):
        rows = [[re.sub("A.", gap, card) for card in cards[n : n + 13]] for n in range(0, 52, 13)]
        assert (
            FORMAT.read_position(game, json.dumps({"sequences": rows})).cards == game.deal(1).cards
        )


def test_the_base_card_may_be_on_any_foundation():
    game, deal = deal_of("canfield")
    deal["foundation"] = [[], [], [], deal.pop("foundations")]
    assert FORMAT.read_position(game, json.dumps(deal)) == game.deal(1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-1], "1: This is not JSON"),
        (lambda text: text + "\n" + text, "2: A second deal"),
        (lambda text: text.replace("stock", "stok"), 'cannot read the key "stok"'),
        (lambda text: text.replace('"stock"', '"stock": [], "stock"'), "given twice"),
        (lambda text: text.replace('"stock": [', '"stock": [7, '), "7 is not a card"),
        (lambda text: text.replace("[[", "[[], ["), "8 tableau piles, but Klondike has 7"),
        (lambda text: '{"tableau piles": 7}', "a list is needed"),
        (str.lower, "lower case, which means face down"),
    ],
)
def test_a_fault_is_named(spoil, cause):
    game, deal = deal_of("klondike")
    with pytest.raises(SolError, match=cause):
        FORMAT.read_position(game, spoil(json.dumps(deal)))

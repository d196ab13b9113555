"""The rules page says what the game does, and nothing that it does not."""

import re

import pytest

from sol_solitaire import (
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Discard,
    Foundations,
    Layout,
    Rank,
    Rules,
    RulesError,
    Scoring,
    Stock,
    Tableau,
    Waste,
    game,
    load_game,
)
from sol_solitaire.text.rulespage import rules_page, sections
from sol_solitaire.vocabulary import SameRank
from support import GAME_IDS

DOWN = Build.down(ANY_SUIT)
USUAL = (
    "Build up in suit. Each pile holds at most 5 cards. Cards come here only from the waste."
    " A space takes a 2."
)
LIFT = "You may move only the top card."


def page_of(*parts, rules=Rules, stock=None, homes=None, **keywords):
    piles = stock or Stock(), Waste(), *(homes or [Foundations()])
    return sections(game("mine")(lambda: rules(*piles, *parts, **keywords))())


def said_of(kind, *words):
    piles = kind(4, Build.up(SAME_SUIT), cards=1, start=Rank.TWO, capacity=5, sources="w")
    return page_of(piles, *words)["Moves"][-1].removeprefix("Piles t1 to t4: ")


class Replacing(Tableau):
    """Anything goes."""

    replaces = ("build", "start", "sources", "capacity")

    def check_drop(self, table, drop):
        return None


class Adding(Tableau):
    """No heart comes here."""

    def check_drop(self, table, drop):
        return super().check_drop(table, drop)


def test_a_check_that_replaces_the_usual_one_takes_the_place_of_its_sentences():
    assert said_of(Replacing) == f"{LIFT} Anything goes."


def test_a_subclass_can_replace_only_a_keyword():
    with pytest.raises(RulesError, match='Odd replaces "lifts", which is none of'):
        said_of(type("Odd", (Tableau,), {"replaces": ["lifts"]}))


def test_a_subclass_that_replaces_nothing_keeps_all_the_usual_sentences():
    assert said_of(Adding) == f"{USUAL} {LIFT} No heart comes here."


def test_adding_to_a_replacement_does_not_bring_the_usual_rule_back():
    class Stricter(Replacing):
        """But no king."""

        def check_drop(self, table, drop):
            return super().check_drop(table, drop)

    assert said_of(Stricter) == f"{LIFT} Anything goes. But no king."


def test_an_override_of_lifting_bears_only_on_lifting():
    class Free(Tableau):
        replaces = ("lift",)

        def check_lift(self, table, pile, size):
            return None

    class Sticky(Tableau):
        def check_lift(self, table, pile, size):
            return super().check_lift(table, pile, size)

    assert said_of(Free) == USUAL
    assert said_of(Sticky) == f"{USUAL} {LIFT}"


def test_replaced_starters_leave_the_build():
    class Picky(Tableau):
        replaces = ("start",)

        def starters(self, table, pile):
            return frozenset()

    assert said_of(Picky) == f"{USUAL.removesuffix(' A space takes a 2.')} {LIFT}"


def test_a_replaced_settle_refills_nothing():
    class Still(Tableau):
        replaces = ("refill",)

        def settle(self, table, pile):
            pass

    def says_so(kind):
        return "filled at once" in page_of(kind(4, DOWN, cards=1, refill="s"))["Moves"][-1]

    assert (says_so(Tableau), says_so(Still)) == (True, False)


def test_a_deal_is_described_unless_it_is_replaced():
    class Noisy(Stock):
        """It also rings a bell."""

        def deal(self, table):
            super().deal(table)

    class Own(Stock):
        """A deal does nothing."""

        replaces = ("onto",)

        def deal(self, table):
            pass

    assert page_of(stock=Noisy(redeals=1))["Moves"][0] == (
        "Stock s: A deal turns one card onto the waste. When the stock is empty, a redeal turns the"
        " waste over to make a new stock. You may redeal once. It also rings a bell."
    )
    moves = page_of(stock=Own(redeals=1))["Moves"]
    assert moves[0] == "Stock s: A deal does nothing."
    assert moves[-1] == 'You may redeal once, by typing "deal".'


def test_a_scoring_is_described_by_its_own_docstring_or_else_by_its_bases():
    class Plain(Scoring):
        """A move scores 1."""

        points = 1

        def after(self, score, turns):
            return score + self.points

    class Double(Plain):
        """A move scores 2."""

        points = 2

    class Silent(Plain): ...

    assert page_of(scoring=Double())["Score"] == [Double.__doc__]
    assert page_of(scoring=Silent())["Score"] == [Plain.__doc__]


def test_an_opening_of_the_games_own_is_described_as_it_is_dealt():
    class Dealt(Rules):
        def lay_out(self, table, cards):
            table.put("t1", [cards[0].down, cards[1]])
            table.put("t2", [cards[2].down, cards[3]])
            table.put("s", [card.down for card in cards[4:]])

    class Uneven(Rules):
        def lay_out(self, table, cards):
            table.put("t1", cards[: cards[0].rank])
            table.put("s", [card.down for card in cards[cards[0].rank :]])

    assert page_of(Tableau(2, DOWN, cards=7), rules=Dealt)["Layout"][-2:] == [
        "Tableau piles t1 and t2: 2 cards each, with only the top card face up.",
        "Stock s: the other 48 cards, face down.",
    ]
    assert page_of(Tableau(2, DOWN), rules=Uneven)["Layout"][-2:] == [
        "Tableau piles t1 and t2: the number of cards varies from deal to deal.",
        "Stock s: the rest of the pack, face down.",
    ]


def test_a_capacity_that_tells_foundations_apart_is_given():
    homes = [Foundations(4, capacity=6), Foundations(4)]
    assert page_of(homes=homes)["Moves"][-2:] == [
        "Foundations f1 to f4: Build up in suit. Each foundation is complete with 6 cards."
        " A space takes an ace. You may not take a card back.",
        "Foundations f5 to f8: Build up in suit. A space takes an ace."
        " You may not take a card back.",
    ]


@pytest.mark.parametrize(
    ("build", "sentence"),
    [
        (Build.up(ANY_SUIT, step=0), "Build by equal rank in any suit."),
        (Build.down(SAME_SUIT, step=0, wrap=True), "Build by equal rank in suit."),
        (Build.up(ANY_SUIT, step=-2), "Build down by 2s in any suit."),
        (Build.down(ANY_SUIT, wrap=True), "Build down in any suit, going on from ace to king."),
        (Build.down(ANY_SUIT, ranks=[1, 7, 8]), "Build down in any suit, in the order 8 7 A."),
    ],
)
def test_a_build_is_put_in_words(build, sentence):
    assert page_of(Tableau(4, build))["Moves"][-1].startswith(f"Piles t1 to t4: {sentence}")


def test_the_words_of_a_build_follow_go_for_pairs_too():
    class Twins(SameRank):
        removes_pairs = True

    assert page_of(Tableau(4, Twins()), Discard())["Moves"][-1].startswith(
        "Piles t1 to t4: Cards go on the same rank. Move one card onto the other, and both are"
        " discarded."
    )


def test_a_grid_that_is_dealt_onto_plays_only_its_top_cards():
    grid = Tableau(4, cards=1, layout=Layout.GRID)
    assert page_of(grid, stock=Stock(onto="t"))["Moves"][-1].endswith("You may move the top card.")


@pytest.mark.parametrize(
    ("id", "options", "present", "absent"),
    [
        ("accordion", {}, "one card at the end of the line", "space"),
        ("accordion", dict(deal="all"), "Stock s: empty.", "A deal"),
        ("applegate", {}, "Reserves r1 to r3: one card each, face up.", "where covered"),
        ("athena", {}, "4 cards each. Counting from the bottom, rows 1 and 3", "each, face up"),
        ("backbone", {}, "Until r3 is empty, r1 and r2 are covered", "A card is free"),
        ("bear-river", {}, "t13 to t17: You may not move a card to a space.", "cards. You may not"),
        ("betsy-ross", {}, "in the order 8 Q 3 7 J 2 6 10 A 5 9 K.", "from king to ace"),
        ("calculation", {}, "onto the waste, if that is empty.", "from king to ace"),
        ("chessboard", {}, "The first card that you move to f1 sets the base", "one card on f1"),
        ("citadel", {}, "card by card through the spaces", "free cells"),
        ("cruel", {}, "A space takes an ace. You may take the top card back.", "no redeal"),
        ("deuces", {}, "Each foundation is complete with 13 cards.", "A space takes a 2"),
        ("diamond-mine", {}, "going on from king to ace. A space takes any diamond", "an ace."),
        ("duchess", {}, "only a whole pile moves", "the top card or the whole pile"),
        ("eagle-wing", {}, "Reserve r: Its top card stays face down", "r: You may move"),
        ("eight-off", {}, "1 card each in c1, c3, c5 and c7", "1, 0, 1"),
        ("gaps", {}, "in 4 rows of 13: the cards are dealt face up", "t52: empty"),
        ("kings-audience", {}, "in the order A J 10 9 8 7 6 5 4 3 2.", "both are discarded"),
        ("klondike", {}, "7 cards, with only the top card face up.", "complete with"),
        ("napoleons-tomb", {}, "6 5 4 3 2 A and then round again. It is complete with 24", "A 2 3"),
        ("neighbor", {}, "left at the end are filled from the stock", "filled at once"),
        ("penguin", {}, "f4: empty before the deal.", "first card that you move"),
        ("poker-squares", dict(scoring="british"), "a pair 1,", "a pair 2,"),
        ("scorpion-tail", {}, "go down in alternating colours from king to ace", "in suit"),
        ("thirty", {}, "Build down in any suit, in the order K Q J 10 9 8 7.", "order 7 8"),
        ("tripeaks", {}, "with king and ace as neighbours.", "You may move the top card"),
        ("wall", {}, "Attack a card", "Nothing is built"),
    ],
)
def test_a_shipped_game_is_described_as_it_plays(id, options, present, absent):
    page = sections(load_game(id, **options))
    text = " ".join(
        each for name in ("Goal", "Layout", "Moves", "Score") for each in page.get(name, [])
    )
    assert present in text
    assert absent not in text


@pytest.mark.parametrize(("id", "poor"), [("cruel", r'"f\d'), ("eight-off", r'"c\d c')])
def test_the_example_is_a_move_worth_making(id, poor):
    (example,) = sections(load_game(id))["Example"]
    assert example.startswith("In deal ")
    assert not re.search(poor, example)


@pytest.mark.parametrize("id", GAME_IDS)
def test_a_page_fits_and_says_nothing_twice(id):
    chosen = load_game(id)
    assert max(map(len, rules_page(chosen, 80))) <= 80
    page = sections(chosen)
    for paragraph in (*page["Layout"], *page["Moves"]):
        sentences = re.split(r"(?<=[.:]) ", paragraph)
        assert len(sentences) == len(set(sentences))
        assert paragraph[0].isupper() or paragraph[0].isdigit()
        assert paragraph.endswith(".")
        assert not re.search(r"rule below|  |: *\.|\b0 cards|\b1 cards", paragraph)

import pytest

from sol_solitaire import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import read_move

STOREHOUSE = dict(
    w="AS", r="[5S] JS", f1="2C 3C", f2="2D", f3="2H", f4="2S 3S 4S",
    t1="QD JD 10D", t2="4C", t3="9D 8D 7D", t4="KS QS",
)  # fmt: skip
FREECELL = dict(rest="t8", t1="KS 9H 8S 7H", t2="10C", t3="AH", t4="2C 5D", c1="QD")
SPIDER = dict(t1="[KD] 8S 7H 2D", t2="9S", t3="2H", t4="3C", t5="2H", t6="4S 3S")


def read(text, id, piles):
    game = load_game(id)
    return str(read_move(game, arrange(game, **piles), text))


@pytest.mark.parametrize(
    "text",
    [
        *(
            "t3 t1 3",
            "3 1 3",
            "3 1",
            "t3 t1",
            "3 1 all",
            "9d 1",
            "9d 10d",
            "9D TD",
            "9♦ 10♦",
            "9d",
            "3",
        ),
        *("t3-t1", "t3->t1", "t3 -> t1", "t3,t1", "t3, t1", "t3 to t1", "T3\tT1", "t3\xa0t1"),
        *("t3\u2013t1", "t3 \u2014 t1", "t3→t1", "t3 => t1", "9♦\ufe0f 1"),
    ],
)
def test_every_way_to_type_one_move(text):
    assert read(text, "storehouse", STOREHOUSE) == "t3 t1 3"


@pytest.mark.parametrize(
    ("text", "id", "piles", "move"),
    [
        ("2 f", "storehouse", STOREHOUSE, "t2 f1"),
        ("r", "storehouse", STOREHOUSE, "r t4"),
        ("d", "storehouse", STOREHOUSE, "deal"),
        ("S", "storehouse", STOREHOUSE, "deal"),
        ("4 c", "freecell", FREECELL, "t4 c2"),
        ("3", "freecell", FREECELL, "t3 f1"),
        ("1", "freecell", FREECELL, "t1 t2 3"),
        ("4", "freecell", FREECELL, "t4 t5"),
        ("1 5", "freecell", FREECELL, "t1 t5"),
        ("1 5 all", "freecell", FREECELL, "t1 t5 3"),
        ("1", "freecell", FREECELL | {"t2": "2S"}, "t1 t5 3"),
        ("2h 4", "spider", SPIDER | {"t3": "2H KC"}, "t5 t4"),
        ("4h", "pyramid", dict(t22="4H", t23="9C"), "t22 t23"),
        ("kh", "pyramid", dict(t22="KH"), "t22 x"),
        ("5c", "accordion", dict(t1="2C", t2="9H 5C"), "t2 t1"),
        ("2h", "bristol", dict(f1="AC", f2="AD", t1="2H"), "t1 f1"),
        ("1", "tripeaks", dict(w="5H", t1="6S"), "t1 w"),
    ],
)
def test_short_forms(text, id, piles, move):
    assert read(text, id, piles) == move


@pytest.mark.parametrize(
    ("text", "id", "piles", "choices"),
    [
        ("8s", "bakers-dozen", dict(rest="t9", t1="8S", t2="9C", t3="9H"), ["t1 t2", "t1 t3"]),
        ("2h 4", "spider", SPIDER, ["t3 t4", "t5 t4"]),
        ("w", "calculation", dict(w="9H", t1="KC"), ["w t1", "w t2"]),
        (
            "qc",
            "bisley",
            dict(rest="t9", f1="AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC", f5="KC", t1="QC"),
            ["t1 f1", "t1 f5"],
        ),
        ("1 2", "yukon", dict(rest="t7", t1="2C KH 3C KS 4C"), ["t1 t2 2", "t1 t2 4"]),
    ],
)
def test_real_choices_are_listed_and_never_guessed(text, id, piles, choices):
    with pytest.raises(AmbiguousMoveError) as raised:
        read(text, id, piles)
    assert raised.value.choices == choices
    assert all(choice in str(raised.value) for choice in choices)


@pytest.mark.parametrize(
    ("text", "id", "piles", "reason"),
    [
        (
            "2 4",
            "storehouse",
            STOREHOUSE,
            "4C cannot go on QS: piles go down in suit, so t4 takes JS.",
        ),
        (
            "3 1 1",
            "storehouse",
            STOREHOUSE,
            "7D cannot go on 10D: piles go down in suit, so t1 takes 9D.",
        ),
        (
            "w f",
            "storehouse",
            STOREHOUSE,
            "AS cannot go home yet: f4 needs 5S. In this game aces go last, after kings.",
        ),
        (
            "qs",
            "storehouse",
            STOREHOUSE,
            "QS has nowhere to go: it goes on KS. It cannot go home yet: f4 needs 5S.",
        ),
        ("4c qd", "storehouse", STOREHOUSE, "Nothing can go on QD: 10D tops t1."),
        (
            "1 2",
            "spider",
            SPIDER,
            "8S would fit on 9S, but it and the 2 cards on it are not a run down in suit."
            " Only 2D can move from t1.",
        ),
        (
            "f1",
            "klondike",
            dict(f1="AH 2H", t1="3S"),
            "2H is home. To take it back, say where to: f1 t1.",
        ),
        (
            "1 c",
            "freecell",
            FREECELL | dict(c2="2H", c3="3H", c4="4H"),
            "7H cannot go to a cell: they are all full.",
        ),
        ("kc", "pyramid", dict(rest="s", t1="5H", x="KC KD"), "KC has been discarded."),
        (
            "2h",
            "storehouse",
            dict(rest="s", t1="5H", f1="2H"),
            "2H is already home, and no card may be moved from there.",
        ),
        (
            "2d f",
            "yukon",
            dict(rest="t7", t1="2D 9C"),
            "2D lies under 1 card. f1 takes one card at a time.",
        ),
        *(
            (
                text,
                "yukon",
                dict(rest="t7", t1="AH 9C 4D"),
                "AH would go to f1, but it lies under 2 cards.",
            )
            for text in ("ah", "ah f")
        ),
    ],
)
def test_a_refusal_names_the_card_the_rule_and_what_would_fit(text, id, piles, reason):
    with pytest.raises(IllegalMoveError) as raised:
        read(text, id, piles)
    assert str(raised.value) == reason


@pytest.mark.parametrize("form", ["{}", "{} 1", "w {}"])
@pytest.mark.parametrize(
    ("id", "piles"),
    [
        ("storehouse", dict(w="2S", r="[7H] 2C")),
        ("storehouse", dict(w="2S")),
        ("canfield", dict(w="2S", r="7H 2C")),
    ],
)
def test_a_hidden_card_gets_one_answer_wherever_it_lies(form, id, piles):
    with pytest.raises(IllegalMoveError, match=r"^No 7H is showing\.$"):
        read(form.format("7h"), id, piles)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("14 1", "No t14 here: the piles are t1 to t4."),
        ("1 c", "No c here"),
        ("1 2 -3", "is not a move"),
        ("w 1, r 2", "Put ; between moves"),
        ("9d 1 2", "leave the count out"),
    ],
)
def test_slips_are_invalid(text, message):
    with pytest.raises(InvalidMoveError, match=message):
        read(text, "storehouse", STOREHOUSE)

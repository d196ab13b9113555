"""Moves in fewer keys, which never take a meaning from the usual notation."""

import pytest

from sol_solitaire import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, load_game
from sol_solitaire.repl.session import Session
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play, read_move


def played(id, text, **piles):
    game = load_game(id)
    reply = Session(Play(game, None, arrange(game, **piles))).run(text)
    if reply.error:
        raise reply.error
    return "; ".join(str(turn.move) for turn in reply.played)


@pytest.mark.parametrize(
    ("id", "text", "piles", "move"),
    [
        ("klondike", "wf", dict(w="AS"), "w f1"),
        ("klondike", "w3", dict(w="6H", t3="7S"), "w t3"),
        ("klondike", "T4T1", dict(t4="6H", t1="7S"), "t4 t1"),
        ("klondike", "15", dict(t1="6H 5S", t5="7S"), "t1 t5 2"),
        ("klondike", "6h7s", dict(t1="6H", t5="7S"), "t1 t5"),
        ("spider", "110", dict(t1="6H", t10="7S"), "t1 t10"),
        ("spider", "101", dict(t10="6H", t1="7S"), "t10 t1"),
        ("pyramid", "k", dict(t22="KS", t23="4D"), "t22 x"),
        ("pyramid", "q a", dict(t22="QS", t23="AD"), "t22 t23"),
        ("pyramid", "a q", dict(t22="QS", t23="AD"), "t23 t22"),
        ("pyramid", "j 2", dict(t22="JS", t23="2D"), "t22 t23"),
        ("pyramid", "six seven", dict(t22="6S", t23="7D"), "t22 t23"),
    ],
)
def test_shorthand(id, text, piles, move):
    assert played(id, text, **piles) == move


def test_a_piles_number_keeps_its_meaning():
    assert played("pyramid", "22", t22="KS", t23="4D") == "t22 x"
    with pytest.raises(IllegalMoveError, match="t6 is empty"):
        played("pyramid", "6 7", t22="6S", t23="7D")


def test_a_rank_never_guesses_between_cards():
    with pytest.raises(AmbiguousMoveError):
        played("pyramid", "k", t22="KS", t23="KD")


def test_a_rank_is_no_move_where_suits_matter():
    with pytest.raises(InvalidMoveError, match="No k here"):
        played("klondike", "k", w="KS")


def test_strict_takes_no_shorthand():
    game = load_game("klondike")
    session = Session(Play(game, None, arrange(game, w="AS")), strict=True)
    assert "--strict" in str(session.run("wf").error)


def test_a_gap_named_alone_is_filled():
    game = load_game("gaps")
    position = game.deal(1)
    moves = [move for move in game.moves(position) if move.source]
    lone = [move for move in moves if [each.target for each in moves].count(move.target) == 1]
    assert lone
    for move in lone:
        assert read_move(game, position, move.target.removeprefix("t")) == move


def test_many_choices_are_counted_and_not_spelled_out():
    with pytest.raises(AmbiguousMoveError) as asked:
        played("freecell", "t c", **{f"t{n}": f"{n + 1}S" for n in range(1, 8)}, rest="t8")
    assert len(asked.value.choices) == 7
    assert str(asked.value) == "That fits 7 moves, such as t1 c1 (2S to a space). m lists them."

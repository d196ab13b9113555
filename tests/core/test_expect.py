import pytest

from sol_solitaire import load_game
from sol_solitaire.repl.session import Replay
from sol_solitaire.tools import Play


def error_of(line, id="klondike"):
    """In this deal of Klondike, t4 t1 puts 6D on 7C and turns a card up."""
    session = Replay(Play(load_game(id), 42))
    session.run("t4 t1" if id == "klondike" else "")
    position, error = session.play.position, session.run(line).error
    assert session.play.position == position
    return error and (error.kind, str(error))


@pytest.mark.parametrize(
    "line",
    [
        *("expect score 5", "Expect SCORE +5", "expect score 5.", "expect t1 is 7C 6D"),
        *("expect 1 is 7♣, 6d", "expect w is empty", "expect s is" + " ??" * 24),
        *("expect refused t1 f1", "expect refused 6d f", "expect refused t1 f1 because an ACE"),
        'expect refused w t1 because "w is empty"',
        "expect t1 is 7♣ \ufe0f 6♦\ufe0f",
    ],
)
def test_what_holds_passes(line):
    assert error_of(line) is None


@pytest.mark.parametrize(
    ("line", "kind", "said"),
    [
        ("expect score -52", "illegal", "Expected a score of -52, but it is 5."),
        ("expect score", "invalid", "expect score N"),
        ("expect t1 is 6D", "illegal", "but it is 7C 6D."),
        ("expect t1 is 7C 6D 5S", "illegal", "but it is 7C 6D."),
        ("expect t1 is ?? 6D", "illegal", "but it is 7C 6D."),
        ("expect t1 is [7C] 6D", "illegal", "but it is 7C 6D."),
        ("expect t1 is 7C 6X", "invalid", '"6X" is not a card.'),
        ("expect t1 7C 6D", "invalid", "expect t1 is CARD"),
        ("expect t is 7C", "invalid", "one pile"),
        ("expect refused deal", "illegal", "but it is legal."),
        ("expect refused t1 f1 because king", "illegal", 'Expected "king", but the reason is'),
        ("expect refused t9 f1", "invalid", "No t9 here"),
        ("expect refused nonsense", "invalid", "not a move"),
        ("expect refused", "invalid", "expect refused MOVE"),
    ],
)
def test_what_does_not_hold_says_why(line, kind, said):
    found, message = error_of(line)
    assert (found, said in message) == (kind, True), message


def test_a_game_with_no_score_fails_any():
    assert error_of("expect score 0", "freecell")[1].endswith("FreeCell keeps none.")


def test_a_guess_at_an_unseen_card_is_help_and_the_answer_names_none():
    session = Replay(play := Play(load_game("klondike"), 42))
    hidden, top = play.position["t2"]
    assert (session.run(f"expect t2 is ?? {top}").error, play.assisted) == (None, False)
    assert (session.run(f"expect t2 is {hidden!r} {top}").error, play.assisted) == (None, True)
    assert str(session.run(f"expect t2 is [{top}] {top}").error).endswith(f"it is ?? {top}.")

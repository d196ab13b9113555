import codecs
import re
from operator import methodcaller
from pathlib import Path
from textwrap import indent

import pytest

from sol_solitaire import FileError, load_game
from sol_solitaire.testing import replay
from sol_solitaire.text.commands import split_commands
from sol_solitaire.text.decoding import decode, decode_stream
from sol_solitaire.text.lines import MAX_FILE, MAX_LINE, split_lines
from sol_solitaire.text.syntax import parse_request
from sol_solitaire.tools import move_file

HEADER = "game: klondike\noptions: draw=1 redeals=2\nseed: 42\n"


def read(data):
    Path("file.sol").write_bytes(data.encode() if isinstance(data, str) else data)
    return replay("file.sol")


@pytest.fixture
def clean():
    game = load_game("klondike", draw=1, redeals=2)
    move = next(str(move) for move in game.moves(game.deal(42)) if move.source.startswith("t"))
    return HEADER + f"deal\ndeal\nundo\n{move}\ndeal  # café\nexpect playing\n"


def numbered(text, mark, joint):
    lines = text.removeprefix(HEADER).replace("  # café", "").splitlines()
    return HEADER + joint.join(f"{n}{mark}{line}" for n, line in enumerate(lines, 1))


def moves_of(text):
    return text.removeprefix(HEADER)


TITLES = [
    "Klondike: my best game",
    "Date: 2026-12-25",
    "Name: A. Player",
    "Deal: the one from Tuesday",
    "https://example.org/deals?seed=4",
    "Solution:",
    "Moves: 42",
    "Score: 500",
    "Q: can this be won?",
    "2026",
    "25/12/2026 10:30",
]
INVISIBLE = "\u200e\u200f\u200d\u202c\u2060\xad"
SPELLINGS = {
    "upper case": str.upper,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "trailing and leading spaces": lambda text: text.replace("\n", "  \n  "),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "no last newline": str.rstrip,
    "key = value": lambda text: text.replace(": ", " = "),
    "header in another order": lambda text: (
        "".join(HEADER.splitlines(True)[::-1]) + text.removeprefix(HEADER)
    ),
    "titles": lambda text: "My best game: a fine one\nNew deal of 25 December\n=====\n" + text,
    "a title that numbers the deal": lambda text: "Deal 42\n" + text,
    "numbered": lambda text: numbered(text, ". ", "\n"),
    "numbered with brackets, on one line": lambda text: numbered(text, ") ", " "),
    "numbered with no space": lambda text: numbered(text, ".", "\n"),
    "dashes": lambda text: text.replace(" t", " \u2013 t").replace(" f", " \u2013 f"),
    "arrows": lambda text: text.replace(" t", "→t").replace(" f", "→f"),
    "options with commas": lambda text: text.replace("=1 ", " = 1, "),
    "a fence": lambda text: f"# Notes\n\n```sol\n{text}```\n",
    "a fence of tildes in a quotation": lambda text: indent(f"~~~\n{text}~~~\n", "> "),
    "a list": lambda text: indent(text, "- "),
    "a list in code": lambda text: HEADER + re.sub("(?m)^([^#\n]+)", r"* `\1`", moves_of(text)),
    "numbered with colons": lambda text: numbered(text, ": ", "\n"),
    "full stops": lambda text: text.replace("  # café", "").replace("\n", ".\n"),
    "a label": lambda text: f"{HEADER}Moves:\n{moves_of(text)}",
    "a label on the first move": lambda text: f"{HEADER}solution: {moves_of(text)}",
    "quoted values": lambda text: re.sub(": (.*)", r': "\1"', text),
    "curly quotes": lambda text: re.sub(": (.*)", ": \u201c\\1\u201d", text).encode("cp1252"),
    "front matter": lambda text: f"---\n{HEADER}---\n{moves_of(text)}",
    **{f"title {title}": (title + "\n{}").format for title in TITLES},
    **{f"end {end!a}": methodcaller("replace", "\n", end) for end in "\v\f\x85\u2028\u2029"},
    **{f"mark {mark!a}": methodcaller("replace", "\n", mark + "\n") for mark in INVISIBLE},
    "the game's title": lambda text: text.replace("klondike", "Klondike  # the usual"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_reads_as_the_clean_file(spelling, clean):
    expected = read(clean)
    assert SPELLINGS[spelling](clean) != clean
    play = read(SPELLINGS[spelling](clean))
    assert (play.game.options, play.moves) == (expected.game.options, expected.moves)
    assert len(play.moves) == 3


def opening(old="", new=""):
    game = load_game("storehouse")
    return move_file(game, game.deal(1)).replace(old, new)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("seed 42\ngame: klondike\n", "1: A header line needs a colon: seed: 42"),
        ("Options draw=1\ngame: klondike\nseed: 1\n", "1: .* needs a colon: options: draw=1"),
        ("game: klondike\nseed 42\n", "2: A header line needs a colon"),
        ("game: klondike\ndeal: 42\n", "2: .* its seed: 42"),
        ("game: klondike\nseed: 1\nexpect: won\n", "3: .* no colon: expect won"),
        ("game: klondike\nseed: 1\ndraw\n", "3: .* Did you mean deal"),
        ("game: klondike\nseed: 1\nsolve\n", "3: .* takes no plugin's word"),
        ("game: storehouse\nsede: 1\n", '2: Unknown key "sede". Did you mean seed'),
        ("game: storehouse\nseed: 1\nseed: 1\n", "3: seed was already given on line 2"),
        ("game: storehouse\nseed: 1\nd\nseed: 2\n", "4: A header line cannot come after a move"),
        ("game: klondike\nseed: 1\ndraw = 1\n", "3: .* options: draw=1"),
        ("game: klondike\nseed: 1\nredeals = 2\n", "3: .* options: redeals=2"),
        ("game: klondike\nseed: 1\noptions: draw=2\n", "3: The option draw is 1 or 3"),
        ("game: storehouse\nA title\nseed: 1\n", "3: A header line cannot come after a move"),
        ("game: storehouse\nd\n", "no seed and no position"),
        ("seed: 1\nd\n", "No game is named"),
        ("game: storehouse\nNotes: mine\nseed: 1\n", '2: Unknown key "notes"'),
        ("Notes: mine\nseed: 1\nd\n", '1: Unknown key "notes"'),
        ("sead: 4\ngame: storehouse\n", "1: .* Did you mean seed"),
        ("option: draw=1\ngame: klondike\nseed: 1\n", "1: .* Did you mean options"),
        ("draw: 1\ngame: klondike\nseed: 1\n", "1: .* options: draw=1"),
        ("deal: 42\ngame: klondike\n", "1: .* its seed: 42"),
        ("w: 7D 7X\ngame: klondike\n", '1: "7X" is not a card'),
        ("game: klondike\nseed: 1\nmoves: 5\n", '3: Unknown key "moves"'),
        ("- d\ngame: storehouse\nseed: 1\n", "2: A header line cannot come after a move"),
        ("game: klondike\nseed: 1\n1. 4 1 2.\n", "3: .* no move follows"),
        ("deal\ngame: storehouse\nseed: 1\n", "2: A header line cannot come after a move"),
        ("game: storehouse\nseed: 9007199254740992\n", "2: A seed is a whole number from 0"),
        ("game: storehouse\nseed: 1\nd 3.\n", "3: .* no move follows"),
        ("game: storehouse\nseed: 1\nsave x\n", "3: save cannot stand in a move file"),
        ("game: storehouse\nseed: 1\nseed x\n", "3: seed cannot stand in a move file"),
        ("game: storehouse\nseed: 1\nexpect won\n", "3: Expected won, but the game is playing"),
        ("game: storehouse\nseed: 1\nexpect t1 8D\n", "3: Expected 8D on t1, but it shows 7D"),
        ("game: storehouse\nseed: 1\nexpect s AD\n", "3: .* its top card is face down"),
        (opening("t1: 7D", "t1: 9C"), r"11: 9C appears 2 times \(in t1 and t2\).* 7D is missing"),
        (opening("t1: 7D", "t1:"), "7D is missing"),
        (opening("t1:", "t9:"), "10: No t9 here"),
        (opening("t1: 7D", "t1: 7X"), '10: "7X" is not a card'),
        (opening("t1: 7D", "t1:").replace("f2: 2D", "f2: 2D 7D"), "7: f2 has 7D on 2D"),
    ],
    ids=lambda value: value[-24:],
)
def test_nothing_that_may_carry_meaning_is_skipped(text, error):
    with pytest.raises(FileError, match=error):
        read(text)


def test_missing_piles_and_redeals_take_their_defaults():
    play = read(opening("w:\n").replace("redeals: 2\n", "") + "expect w empty\nexpect t1 7d\n")
    assert play.position == play.game.deal(1)


def test_piles_win_over_a_seed():
    play = read("seed: 2\n" + opening())
    assert (play.seed, play.position) == (2, play.game.deal(1))


def test_a_line_may_be_as_long_as_the_limit_and_no_longer():
    assert read(HEADER + "#" * MAX_LINE + "\nd").moves
    with pytest.raises(FileError, match=r"4: .*4,096 characters"):
        read(HEADER + "#" * (MAX_LINE + 1))


def test_a_file_may_be_as_large_as_the_limit_and_no_larger():
    text = (HEADER + "d\n" + ("#" * 4000 + "\n") * 1100)[:MAX_FILE]
    assert read(text).moves
    with pytest.raises(FileError, match="4 MiB"):
        read(text + "\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_lines_are_the_same_however_the_bytes_arrive(encoding):
    data = "a♠\r\n\r\nb\rc".encode(encoding)
    lines = split_lines(decode_stream(bytes([byte]) for byte in data), "file")
    assert [line.text for line in lines] == ["a♠", "", "b", "c"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["d\n", "t1→f\n" * 99, "t1: K♠ Q♥\n" * 9, "w\xa0f # café 夜\n"])
def test_text_that_is_no_language_still_decodes(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_bad_byte_harms_no_other_character():
    assert decode("6♦ 7♣\n".encode() + b"# Jos\xe9\n") == "6♦ 7♣\n# Jos\ufffd\n"


def test_a_stream_gives_its_first_line_without_waiting_for_more():
    def chunks():
        yield b"d\n"
        pytest.fail("It waited.")

    assert next(split_lines(decode_stream(chunks()), "pipe")).text == "d"


def test_a_joiner_stays_in_a_name_that_is_spelled_with_it():
    name = "\U0001f469\u200d\U0001f680"
    assert next(split_lines([f"save {name}\u200e"], "file")).text == f"save {name}"


@pytest.mark.parametrize("move", ["4 1.", "1. t4 t1 1.", "t4 t1,"])
def test_a_full_stop_after_a_last_number_numbers_no_move(move):
    assert len(split_commands(move)) == 1
    assert parse_request(str(split_commands(move)[0]))[:2] == ("t4", "t1")

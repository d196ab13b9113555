import re
from pathlib import Path

import pytest

from sol_solitaire import load_game
from sol_solitaire.testing import arrange
from sol_solitaire.tools import move_file
from support import WINNING_MOVES

PLAY = ("play", "storehouse", "--seed", "1")


@pytest.fixture(autouse=True)
def no_auto_play(home):
    home.mkdir()
    (home / "settings.toml").write_text('auto-play = "off"\n')


def at(id, **piles):
    game = load_game(id)
    Path("start.sol").write_text(move_file(game, arrange(game, **piles)))
    return "play", id, "--position", "start.sol"


def test_from_the_deal_to_a_win(terminal):
    screen = terminal(*PLAY)
    assert re.search(r"Storehouse  deal 1 +move 0   home 4/52", screen.text)
    for number, move in enumerate(WINNING_MOVES, 1):
        screen.type(move)
        assert f"move {number} " in screen.text
    assert f"You won Storehouse, deal 1, in {len(WINNING_MOVES)} moves" in screen.text
    assert "Same cards for a friend: sol play storehouse --seed 1" in screen.text
    assert "No moves left" not in screen.text
    assert "The game is won." in screen.type("").text
    assert screen.finish() == 0


def test_cards_show_before_prompt_toolkit_is_imported(terminal):
    screen = terminal(*PLAY, PYTHONPROFILEIMPORTTIME="1")
    assert screen.raw.index(b"Storehouse") < screen.raw.index(b"prompt_toolkit")


def test_a_refusal_gives_its_reason_and_not_the_board(terminal):
    screen = terminal(*PLAY).type("3 4")
    assert screen.text.endswith(
        "> 3 4\n4♦ cannot go on 8♥: piles go down in suit, so t4 takes 7♥.\n>"
    )
    assert screen.type("again").text.count("cannot go on") == 2


def test_keys(terminal):
    screen = terminal(*PLAY).type("", "statu\t")
    assert "deal: A♦ is turned" in screen.text
    assert "30 cards in the stock" in screen.text
    assert screen.type("\x1b[A").text.count("30 cards in the stock") == 2
    since = len(screen.raw)
    screen.process.send("nonsense\x03")
    assert "move 2 " in screen.ready(since).type("de\t").text
    screen.process.send("\x1b[200~d\nd\n\x1b[201~\r")
    screen.wait(lambda: "move 4 " in screen.text).ready()
    assert screen.finish("\x04") == 0
    assert "Saved." in screen.text


@pytest.mark.parametrize(
    ("id", "piles", "said"),
    [
        (
            "storehouse",
            dict(rest="r", r="9C", w="5H", redeals=1),
            "Stock is empty. d uses your last redeal.",
        ),
        ("klondike", dict(rest="t1", t1="9C", w="5H"), "the waste is turned over"),
        ("aces-up", dict(t1="2C", t2="3H", t3="4D", t4="5S"), "d deals a row."),
        ("accordion", dict(t1="2C"), "is dealt"),
        ("capricieuse", dict(rest="t1", t1="2C"), "d uses one of 2 redeals."),
        ("bakers-dozen", dict(rest="t1", t1="2C"), "No moves left."),
    ],
)
def test_enter_alone(terminal, id, piles, said):
    assert said in terminal(*at(id, **piles)).type("").text.rpartition("\n>\n")[2]


def test_the_no_moves_screen(terminal):
    piles = dict(rest="r", r="9C", s="[5H]", t1="KC", t2="KD", t3="KH", t4="KS", redeals=0)
    screen = terminal(*at("storehouse", **piles)).type("d")
    assert (
        "No moves left: the stock is empty and both redeals are used. 0 of 52 home." in screen.text
    )
    assert "u undo   restart this deal   n new deal" in screen.text


def test_an_unfinished_deal_is_picked_up(terminal, sol):
    terminal(*PLAY).type("d", "d").finish()
    assert "You left storehouse, deal 1, at move 2." in sol().stdout
    again = terminal("play", "storehouse")
    assert "Picking up" in again.text
    assert "move 1 " in again.type("u").text
    again.finish()
    assert "deal 1 " not in terminal("play", "storehouse", "--new").text
    assert "deal 1 " in sol("resume", "--list").stdout


def test_deals_that_were_only_looked_at_do_not_pile_up_but_stay_stored(terminal, sol):
    for seed in (1, 2):
        terminal("play", "storehouse", "--seed", seed).finish()
    assert len(sol("resume", "--list").stdout.splitlines()) == 1
    assert re.findall(r"storehouse  (\d)", sol("seeds").stdout) == ["2", "1"]


def test_resume_takes_back_a_new_deal(terminal):
    screen = terminal(*PLAY).type("d", "n 5")
    assert "deal 5 " in screen.text
    assert re.search("deal 1 +move 1 ", screen.type("resume").text)


def test_resume_brings_back_a_deal_that_was_only_looked_at(terminal):
    terminal(*PLAY).type("d").finish()
    screen = terminal("play", "freecell", "--seed", 5).type("n", "resume")
    assert "FreeCell  deal 5 " in screen.text


def test_a_position_is_not_called_by_its_seed(terminal):
    Path("later.sol").write_text("game: storehouse\nseed: 1\nd\n")
    assert "deal 1" not in terminal("play", "storehouse", "--position", "later.sol").text


def test_default_options_apply_unless_a_flag_says_otherwise(terminal, sol):
    sol("config", "klondike.draw", "1")
    assert "(draw=1)" in terminal("play", "klondike").text
    assert "(draw=1)" not in terminal("play", "klondike", "-o", "draw=3").text


def test_auto_play_all_is_undone_with_its_move_and_then_holds(terminal, sol):
    sol("config", "auto-play", "all")
    screen = terminal(*at("klondike", t1="3H 2H AH", t2="KC")).type("ah")
    assert "Then 2♥ and 3♥ go home." in screen.text
    assert re.search("move 0 +home 0/52", screen.type("u", "look").text.rpartition("Klondike")[2])


def colours(screen):
    cells = (cell for row in screen.screen.buffer.values() for cell in row.values())
    return {cell.data: cell.fg for cell in cells if cell.data in "♣♦♥♠"}


def test_colour(terminal, sol):
    assert colours(terminal(*PLAY)) == {"♣": "default", "♦": "red", "♥": "red", "♠": "default"}
    assert set(colours(terminal(*PLAY, NO_COLOR="1")).values()) == {"default"}
    sol("config", "four-colours", "yes")
    assert len(set(colours(terminal(*PLAY)).values())) == 4


def test_find_highlights_and_lists(terminal):
    screen = terminal(*PLAY).type("find 4")
    cells = (cell for row in screen.screen.buffer.values() for cell in row.values())
    assert {cell.data for cell in cells if cell.reverse} == set("4♦♥")
    assert "4♦ is in t3, on top. 4♥ is in the reserve, on top." in screen.text


def test_letters_by_preference_or_on_a_console_without_symbols(terminal, sol):
    assert (
        "f1 2C"
        in terminal(*PLAY, PYTHONIOENCODING="cp1252").type("d", "save 夜", "rules", "l").text
    )
    sol("config", "symbols", "no")
    assert "f1 2C" in terminal(*PLAY).text


def test_a_dumb_terminal_gets_no_escape_codes(terminal):
    screen = terminal(*PLAY, TERM="dumb").type("", "3 4")
    assert "move 1 " in screen.text
    assert b"\x1b" not in screen.raw


@pytest.mark.parametrize(("columns", "rows"), [(40, 24), (80, 16)])
def test_a_small_window_holds_the_whole_board(terminal, columns, rows):
    screen = terminal("play", "bakers-dozen", "--seed", 1, columns=columns, rows=rows)
    assert "Baker's Dozen" in screen.text
    assert len(set(re.findall(r"\w+[♣♦♥♠]", screen.text))) == 52


def test_a_users_name_is_never_restyled_as_a_card(terminal):
    assert 'Saved as "AS planned".' in terminal(*PLAY).type("save AS planned").text


class TestScreenReader:
    def test_a_game_is_won_in_words_that_are_only_appended(self, terminal):
        screen = terminal(*PLAY, "--screen-reader").type(*WINNING_MOVES)
        assert "You won Storehouse" in screen.text
        assert screen.raw.startswith(b"Storehouse, deal 1, move 0. 4 of 52 home.")
        assert not re.search(rb"\x1b|\b[2-9AJQK][CDHS]\b", screen.raw)

    def test_the_new_fact_comes_first(self, terminal):
        piles = dict(s="[6S]", r="[5S] JS", t1="9D 8D 7D", t2="10S 9S", t3="JH", t4="KS QS")
        screen = terminal(*at("storehouse", **piles), "--screen-reader", columns=200)
        for line, answer in {
            "look 1": "t1, 3 cards: 9 down to 7 of diamonds.",
            "r": "Jack of spades to t4. 5 of spades turns up in reserve, 1 card.",
            "3 4": "No. Jack of hearts cannot go on jack of spades",
            "find 10s": "10 of spades is in t2, under 1 card.",
            "": "6 of spades. 41 left.",
        }.items():
            assert screen.type(line).text.splitlines()[-2].startswith(answer)

    def test_pyramid_and_accordion_can_be_followed(self, terminal):
        pyramid = at("pyramid", t16="2C", t22="4H", t23="9C")
        screen = terminal(*pyramid, "--screen-reader", columns=200).type("look 16", "4h")
        assert "t16, 2 of clubs. Covered by t22 and t23." in screen.text
        assert "2 of clubs is free in t16." in screen.text
        screen = terminal(*at("accordion", t1="2C", t2="5C", t3="KD"), "--screen-reader")
        assert "5 of clubs onto 2 of clubs: t2 t1." in screen.type("moves").words
        assert "t1, 5 of clubs. t2, king of diamonds." in screen.type("5c", "tops").words

    def test_short_names_and_playable_cards_are_preferences(self, terminal, sol):
        for preference in ("screen-reader", "short-names", "say-playable"):
            sol("config", preference, "yes")
        screen = terminal(*at("klondike", s="[AH] [2C] [3C]")).type("")
        assert "AH, on 2C and 3C. 49 left. It plays." in screen.words


def test_an_observer_hears_of_a_move_that_is_redone(plugin, terminal):
    source = """
        from sol_solitaire import hookimpl

        @hookimpl
        def sol_move_played(turn):
            with open("heard", "a") as file:
                print(turn.move, file=file)
    """
    plugin("sol-tool-ear", source, tool=True)
    terminal(*PLAY).type("d", "undo", "redo")
    assert Path("heard").read_text() == "deal\ndeal\n"


def test_auto_says_that_nothing_goes_home_even_after_a_move_on_its_line(terminal):
    assert "No card can go home" in terminal(*at("storehouse", t1="5H")).type("d; auto").text


def test_the_echo_of_a_long_line_shows_that_it_leaves_moves_out(terminal):
    assert "...; deal; deal" in terminal(*PLAY).type("d;" * 12).text

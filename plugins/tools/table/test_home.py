"""The home screen, as a player at a real terminal meets it."""

import re

from sol_solitaire.testing import replay
from support import RECORDED_WINS
from support.table import DOWN, LEFT, RIGHT, is_restored

KLONDIKE = ("play", "klondike", "--seed", 42)
LIST = slice(38)


def listed(home):
    return [" ".join(row[LIST].split()) for row in home.rows[1:-4]]


def chosen(home):
    return next((row[2:] for row in listed(home) if row.startswith(">")), "")


def find(home, text):
    return home.press(text).drawn(lambda: home.prompt == f"> {text}")


def test_home_offers_a_newcomer_good_first_games(table):
    home = table()
    assert {"Today's deal", "Good first games"} <= {*listed(home)}
    assert "Unfinished" not in home.text
    assert home.finish("\x1b") == 0
    assert is_restored(home.raw)


def test_home_finds_a_game_as_it_is_typed_and_shows_its_cards(table):
    home = table().press("canfeld").shows("> Canfield")
    home.drawn(lambda: home.prompt == "> canfeld")
    assert home.places("f4")
    home.press("\r").drawn(lambda: home.row(0).startswith(" Canfield  deal"))


def test_home_marks_a_title_that_it_cuts_short_and_gives_it_whole_below(table):
    home = find(table(), "super challenge").shows("Super Challenge FreeCell. ")
    assert chosen(home).startswith("Super Challenge Fre... ")


def test_home_offers_the_unfinished_game_first(table):
    table(*KLONDIKE).type("d", "d").finish()
    home = table()
    assert home.rows[1].startswith(" Unfinished")
    home.click(5, 2).drawn(lambda: "deal 42" in home.row(0) and "move 2" in home.row(0))


def test_menu_goes_home_and_back_to_the_same_play(table):
    player = table(*KLONDIKE).type("d").press("menu\r").shows("Type to find")
    assert listed(player)[:2] == ["Playing", "> Klondike move 1"]
    player.press("\r").at_move(1).type("u").shows("Took back deal.")


def test_menu_leads_to_another_game_and_keeps_the_first(table):
    player = table(*KLONDIKE).type("d").press("menu\r").shows("Type to find")
    find(player, "golf").press("\r").drawn(lambda: player.row(0).startswith(" Golf "))
    rows = listed(player.press("menu\r").shows("Type to find"))
    assert rows[:4] == ["Playing", "> Golf move 0", "Unfinished", "Klondike move 1"]


def test_escape_after_menu_leaves_sol(table):
    player = table(*KLONDIKE).type("d").press("menu\r").shows("Type to find")
    assert player.finish("\x1b") == 0
    assert is_restored(player.raw)


def test_a_family_opens_to_show_its_games_and_closes_again(table):
    home = table(rows=90)
    y, family = next((y, row) for y, row in enumerate(listed(home), 1) if "+ Canfield" in row)
    home.click(5, y).shows("- Canfield")
    games = listed(home)[y : y + int(family.split()[-1])]
    assert any(re.fullmatch(r"Storehouse (easy|medium|hard)", row) for row in games)
    home.press(DOWN + LEFT).drawn(lambda: chosen(home) == family)


def test_a_large_family_keeps_its_variants_in_a_folder(table):
    home = table(rows=90)
    y = next(y for y, row in enumerate(listed(home), 1) if "+ Yukon" in row)
    home.click(5, y).shows("+ Variants")
    assert listed(home)[y].startswith("Yukon")
    assert "Double Yukon" not in home.text
    y = next(y for y, row in enumerate(listed(home), 1) if "+ Variants" in row)
    home.click(7, y).shows("- Variants").shows("Alaska")


def test_home_finds_games_by_their_rules_and_starts_a_preset(table):
    home = find(table(), "jokers")
    assert chosen(home).startswith("Thieves")
    home = find(table(), "vegas klondike")
    home.press("\r").drawn(
        lambda: home.row(0).startswith(" Klondike") and "score -52" in home.row(0)
    )


def test_home_shows_the_record(table):
    win = replay(RECORDED_WINS["golf"])
    player = table("play", "golf", "--seed", win.seed).type(";".join(map(str, win.moves)))
    find(player.press("menu\r").shows("Type to find"), "golf")
    assert chosen(player).endswith(" 1/1")


def test_a_favourite_is_starred_and_offered_next_time(table):
    home = find(table(), "yukon")
    home.press("*").drawn(lambda: chosen(home).startswith("Yukon *")).finish("\x1b")
    rows = listed(home := table())
    assert rows[rows.index("Favourites") + 1].startswith("Yukon *")
    find(home, "yukon").press("*").drawn(lambda: "*" not in chosen(home))


def test_a_random_game_is_one_of_those_found(table):
    home = find(table(rows=40), "scorpion")
    found, drawn = {row.removeprefix("> ") for row in listed(home)}, set()
    while len(drawn) < 3:
        home.press("?x").drawn(lambda: home.prompt.endswith("x"))
        home.press("\x7f?").drawn(lambda: not home.prompt.endswith("x"))
        drawn.add(chosen(home))
    assert drawn <= found


def test_options_are_chosen_from_a_menu(table):
    home = find(table(), "freecell").press("\t").shows("Options of FreeCell")
    assert chosen(home) == "cells 4"
    home.press(LEFT * 6).drawn(lambda: chosen(home) == "cells 0")
    home.press(RIGHT * 3).drawn(lambda: chosen(home) == "cells 3")
    home.press("\r").drawn(lambda: home.row(0).startswith(" FreeCell "))
    assert (bool(home.places("c3")), bool(home.places("c4"))) == (True, False)


def test_a_game_with_no_options_says_so(table):
    find(table(), "yukon").press("\t").shows("Yukon has no options.")

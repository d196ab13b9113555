"""Single gestures at the table, in a real terminal: clicks, drags, the cursor, and slides."""

import re

import pytest

from sol_solitaire import load_game
from support.table import DOWN, FRAME_END, LEFT, RIGHT, UP, mouse, name

KLONDIKE = ("play", "klondike", "--seed", 42)
FREECELL = ("play", "freecell", "--seed", 1)


def at(player, card):
    return player.places(card)[0]


def test_a_card_clicked_twice_makes_its_one_word_move(table):
    player = table(*KLONDIKE).type("4 1")
    place = at(player, "7♣")
    player.click(*place).shows("◄").click(*place).shows("7♣..6♦ onto 8♥")


@pytest.mark.parametrize("gesture", ["click", "drag"])
def test_a_place_that_does_not_fit_gives_the_rule(gesture, table):
    player = table(*FREECELL)
    start, end = at(player, "6♠"), at(player, "9♣")
    player.drag(start, end) if gesture == "drag" else player.click(*start).click(*end)
    player.shows("6♠ cannot go on 9♣")


def test_the_keys_at_the_foot_can_be_clicked(table):
    player = table(*KLONDIKE).type("d")
    player.click(player.row(-1).index("undo"), 23).shows("Took back deal.")


def test_picking_a_card_up_lights_the_places_that_take_it(table):
    player = table(*FREECELL)
    player.click(*at(player, "6♠")).shows("◄")
    cells = at(player, "c1")[1] + 1
    assert player.cloth.count("▼") == player.row(cells).count("▼") == 4
    player.click(0, 19).drawn(lambda: not re.search("[◄▼]", player.cloth))


def test_dragged_cards_follow_the_pointer_and_go_back_if_dropped_on_nothing(table):
    player = table(*KLONDIKE).type("4 1")
    (x, y), before = at(player, "7♣"), player.cloth
    player.hold((x, y), (x + 2, y + 8)).drawn(lambda: at(player, "7♣") == (x + 2, y + 8))
    assert at(player, "6♦") == (x + 2, y + 9)
    player.press(mouse(0, x + 2, y + 8, "m")).drawn(lambda: player.cloth == before)
    assert "move 1 " in player.row(0)


@pytest.mark.parametrize("ending", [mouse(0, 3, 22, "m"), mouse(35, 3, 18), "\x1b"])
def test_a_drag_ends_on_the_prompt_outside_the_window_or_by_escape(ending, table):
    player = table(*KLONDIKE)
    before = player.cloth
    player.hold(at(player, "7♣"), (3, 18)).shows("◄")
    player.press(ending).drawn(lambda: player.cloth == before)


def test_a_card_that_touches_a_place_that_takes_it_goes_there(table):
    player = table(*KLONDIKE)
    x, y = at(player, "7♣")
    player.drag(at(player, "6♦"), (x + 8, y + 7)).shows("t4 t1:")


def test_the_right_button_sends_a_card_home_or_says_why_not(table, sol):
    sol("config", "auto-play", "off")
    player = table(*FREECELL).type("t6 c1")
    player.click(*at(player, "2♣"), button=2).shows("2♣ cannot")
    player.type("t6 c2").click(*at(player, "A♣"), button=2).shows("t6 f")
    assert "home 1/52" in player.row(0)


def test_a_double_click_in_golf_plays_one_card(table):
    player, game = table("play", "golf", "--seed", 5), load_game("golf")
    card = name(game.deal(5).top("t4"))
    player.click(*(place := at(player, card))).click(*place).at_move(1).press("x")
    player.drawn(lambda: player.prompt == "> x")
    assert "move 1 " in player.row(0)
    assert "◄" not in player.cloth


def test_a_setting_makes_one_click_enough_wherever_a_card_has_one_move(table):
    player = table(*KLONDIKE)
    player.click(*at(player, "6♦")).shows("◄").press("config one-click yes\r")
    player.shows("one-click = yes").click(*at(player, "6♦")).shows("t4 t1:")


def test_a_card_with_a_choice_is_only_picked_up(table, sol):
    sol("config", "one-click", "yes")
    player = table(*FREECELL).type("t7 c1")
    player.click(*at(player, "10♣")).shows("◄")
    assert "move 1 " in player.row(0)


def test_up_is_the_last_line_until_the_cursor_shows(table):
    player = table(*KLONDIKE).type("d")
    player.press(UP).drawn(lambda: player.prompt == "> d")
    player.press(f"{LEFT} ").drawn(lambda: player.prompt == ">  d")
    player.press("\x1b").drawn(lambda: player.prompt == ">")
    player.press(DOWN).shows("Space pick up").press(DOWN + UP + " ").at_move(2)
    assert player.prompt == ">"
    assert "╔" not in player.type("d").cloth


def test_escape_puts_a_card_back_and_then_hides_the_cursor(table):
    player = table(*KLONDIKE).press(RIGHT + DOWN + " ").shows("◄")
    player.press("\x1b").drawn(lambda: "◄" not in player.cloth)
    assert "╔" in player.cloth
    player.press("\x1b").drawn(lambda: "╔" not in player.cloth)


def places_on_the_way(player, card, line, last):
    """Where a card is in each frame, until its last place."""
    seen, unread = [], b""
    player.press(f"{line}\r")
    while seen[-1:] != [last]:
        *frames, unread = (unread + player.process.read_nonblocking(65536, 10)).split(FRAME_END)
        for frame in frames:
            player.feed(frame + FRAME_END)
            seen += player.places(card)
    return set(seen)


@pytest.mark.parametrize("animation", ["yes", "no"])
def test_the_cards_that_sol_moves_slide(animation, table, sol):
    sol("config", "animation", animation)
    player = table(*FREECELL).type("t6 c1")
    start, (x, y) = at(player, "A♠"), at(player, "f2")
    places = places_on_the_way(player, "A♠", "t6 c2", (x + 1, y + 1))
    assert bool(places - {start, (x + 1, y + 1)}) == (animation == "yes")


@pytest.mark.parametrize("rest", ["play tripeaks 1", "u", "pause"])
def test_nothing_slides_that_the_rest_of_the_line_has_left_behind(rest, table):
    player = table(*FREECELL).type("t6 c1", f"t6 c2; auto; {rest}")
    shown = player.cloth
    assert player.press("x").drawn(lambda: player.prompt == "> x").cloth == shown


def test_a_key_does_not_wait_for_the_slides(table):
    player = table("play", "clock", "--seed", 2).press("finish\rx")
    player.drawn(lambda: player.prompt == "> x")
    assert "Won!" in player.row(0)
    assert "░" not in player.cloth


def test_a_click_on_a_count_shows_the_cards_that_it_hides(table):
    player = table("play", "kings", "--seed", 1, columns=60, rows=16)
    y, found = next((y, m) for y, row in enumerate(player.rows) if (m := re.search(r"\+\d", row)))
    player.click(found.start(), y).drawn(lambda: re.search(r"t\d: ", player.text))

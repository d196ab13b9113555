"""Whole games won at the table in a real terminal: by mouse, by cursor and by typing alone."""

import pytest

from sol_solitaire import DEAL, Layout
from sol_solitaire.testing import replay
from support import RECORDED_WINS
from support.table import LEFT, RIGHT, UP, name

GAMES = ["klondike", "freecell", "spider", "pyramid", "tripeaks"]


def seated(table, sol, id):
    sol("config", "auto-play", "off")
    sol("config", "animation", "no")
    play = replay(RECORDED_WINS[id])
    options = [f"--option={name}={value}" for name, value in play.game.options.items()]
    rows = 48 if id == "spider" else 24  # No run is folded, so each card can be found by its name.
    return table("play", id, "--seed", play.seed, *options, rows=rows), play


def label_of(player, pile):
    if not pile.startswith("t"):
        return player.places(pile)[0]
    (row,) = set.intersection(*({y for _, y in player.places(label)} for label in "123"))
    return next(place for place in player.places(pile[1:]) if place[1] == row)


def place_of(player, game, position, pile, size):
    """Where a player would point for a card, or for an empty pile: from the screen alone."""
    cards = position[pile]
    if game.piles[pile].kind.layout is Layout.PYRAMID:
        return player.places(name(cards[-1]))[0]
    x, y = label_of(player, pile)
    if not (pile.startswith("t") and cards):
        return x + 1, y + 1
    places = player.places(name(cards[-size]))
    column = [place for place in places if place[0] == x + 1 and place[1] > y]
    return column[-cards[-size:].count(cards[-size])]


def needs_one_click(game, move):
    return move.target == "x" or (game.id, move.target) in (("tripeaks", "w"), ("golf", "w"))


def win_by_mouse(player, play, gesture):
    for number, (before, move, *_) in enumerate(play.turns, 1):
        if move == DEAL:
            player.click(*place_of(player, play.game, before, "s", 1))
        else:
            ends = (move.source, move.size), (move.target, 1)
            gesture(move, *(place_of(player, play.game, before, *end) for end in ends))
        player.at_move(number)
    assert "Won!" in player.row(0)


@pytest.mark.parametrize("id", GAMES)
def test_a_game_is_won_by_dragging_alone(table, sol, id):
    player, play = seated(table, sol, id)
    win_by_mouse(player, play, lambda move, start, end: player.drag(start, end))


@pytest.mark.parametrize("id", GAMES)
def test_a_game_is_won_by_clicking_alone(table, sol, id):
    player, play = seated(table, sol, id)

    def click(move, start, end):
        player.click(*start)
        if not needs_one_click(play.game, move):
            player.click(*end)

    win_by_mouse(player, play, click)


def test_where_one_click_is_enough_a_card_and_then_a_place_still_makes_one_move(table, sol):
    player, play = seated(table, sol, "golf")
    win_by_mouse(player, play, lambda move, start, end: player.click(*start).click(*end))


@pytest.mark.parametrize("id", GAMES[:3])
def test_a_game_of_columns_is_won_by_the_cursor_alone(table, sol, id):
    player, play = seated(table, sol, id)
    piles, place = [pile.name for pile in play.game.piles], 0
    player.press(RIGHT).shows("╔")

    def to(pile):
        nonlocal place
        steps, place = piles.index(pile) - place, piles.index(pile)
        return RIGHT * steps + LEFT * -steps

    for number, (before, move, *_) in enumerate(play.turns, 1):
        if move == DEAL:
            player.press(to("s") + " ")
        else:
            sizes = {each.size for each in play.game.moves(before) if each.source == move.source}
            ups = sorted({1, *sizes}).index(move.size)
            player.press(to(move.source) + UP * ups + " " + to(move.target) + " ")
        player.at_move(number)
    assert f"in {len(play.moves)} moves" in player.shows("Won!").words


@pytest.mark.parametrize("id", GAMES[3:])
def test_a_game_of_peaks_is_won_by_the_cursor_alone(table, sol, id):
    player, play = seated(table, sol, id)
    player.press(RIGHT).shows("╔")

    def corner():
        return next((row.index("╔"), y) for y, row in enumerate(player.rows) if "╔" in row)

    def press_space_on(pile, position):
        if position[pile] and pile != "s":
            x, y = player.places(name(position.top(pile)))[0]
            wanted = {(x - 1, y), (x, y)}
        else:
            x, y = label_of(player, pile)
            wanted = {(x, y + 1)}
        for _ in play.game.piles:
            if (before := corner()) in wanted:
                return player.press(" ")
            player.press(RIGHT).drawn(lambda before=before: corner() != before)
        pytest.fail(f"The cursor never came to {pile}.\n{player.text}")

    for number, (before, move, *_) in enumerate(play.turns, 1):
        press_space_on(move.source or "s", before)
        if move != DEAL and not needs_one_click(play.game, move):
            press_space_on(move.target, before)
        player.at_move(number)
    assert f"in {len(play.moves)} moves" in player.shows("Won!").words


@pytest.mark.parametrize("id", GAMES)
def test_a_game_is_won_by_typing_alone(table, sol, id):
    player, play = seated(table, sol, id)
    for move in play.moves:
        keys = "d" if move == DEAL else str(move) if move.size > 1 else move.source + move.target
        player.press(f"{keys}\r")
    assert f"in {len(play.moves)} moves" in player.shows("Won!").words


def test_golf_is_one_key_a_card(table, sol):
    sol("config", "instant", "yes")
    player, play = seated(table, sol, "golf")
    player.press("".join("\r" if move == DEAL else move.source[1:] for move in play.moves))
    assert f"in {len(play.moves)} moves" in player.shows("Won!").words


def test_instant_waits_while_the_keys_could_mean_more(table, sol):
    sol("config", "instant", "yes")
    player = table("play", "klondike", "--seed", 42)
    player.press("r").drawn(lambda: player.prompt == "> r")
    assert "Build" not in player.text
    assert "Klondike" in player.press("ules\r").shows("Enter close").words

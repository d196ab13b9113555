"""Whole games won at the table in a real terminal, by mouse alone and by keys alone."""

import pytest

from sol_solitaire import DEAL, Layout
from sol_solitaire.testing import replay
from support import RECORDED_WINS

GAMES = ["klondike", "freecell", "spider", "pyramid", "golf"]


def seated(table, sol, id, **window):
    sol("config", "auto-play", "off")
    play = replay(RECORDED_WINS[id])
    options = [f"--option={name}={value}" for name, value in play.game.options.items()]
    return table("play", id, "--seed", play.seed, *options, **window), play


def name(card):
    return card.rank.symbol + card.suit.symbol


def place_of(player, game, position, pile, size):
    """Where a player would click for a card, or for an empty pile: from the screen alone."""
    cards = position[pile]
    if game.piles[pile].kind.layout is Layout.PYRAMID:
        return player.places(name(cards[-1]))[0]
    label = pile.removeprefix("t")
    if pile.startswith("t"):
        (row,) = {y for _, y in player.places("1")} & {y for _, y in player.places("2")}
        x, y = next(place for place in player.places(label) if place[1] == row)
    else:
        x, y = player.places(label)[0]
    if not (pile.startswith("t") and cards):
        return x, y + 1
    column = [
        place for place in player.places(name(cards[-size])) if place[0] == x and place[1] > y
    ]
    return column[-cards[-size:].count(cards[-size])]


@pytest.mark.parametrize("id", GAMES)
def test_a_game_is_won_by_mouse_alone(table, sol, id):
    window = {"columns": 90, "rows": 34} if id == "spider" else {}
    player, play = seated(table, sol, id, **window)
    for number, (before, move, *_) in enumerate(play.turns, 1):
        ends = [("s", 1)] if move == DEAL else [(move.source, move.size), (move.target, 1)]
        for x, y in [place_of(player, play.game, before, *end) for end in ends]:
            player.click(x, y)
        player.drawn(lambda number=number: f"move {number} " in player.row(0) + " ")
    assert "Won!" in player.row(0)


@pytest.mark.parametrize("id", GAMES)
def test_a_game_is_won_by_keys_alone(table, sol, id):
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


def test_a_card_clicked_twice_makes_its_one_word_move(table):
    player = table("play", "klondike", "--seed", 42).type("4 1")
    (place,) = player.places("7♣")
    player.click(*place).shows("◄").click(*place).shows("7♣..6♦ onto 8♥")


def test_a_click_on_a_place_that_does_not_fit_gives_the_rule(table):
    player = table("play", "freecell", "--seed", 1)
    player.click(*player.places("6♠")[0]).click(*player.places("9♣")[0])
    player.shows("6♠ cannot go on 9♣")


def test_the_keys_at_the_foot_can_be_clicked(table):
    player = table("play", "klondike", "--seed", 42).type("d")
    player.click(player.row(-1).index("undo"), 23).shows("Took back deal.")

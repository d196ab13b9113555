"""What sol says of a game, or does with a tool, that none of its own plugins resembles."""

from support.wheels import game_source

RESHUFFLED = """
class Tides(Rules):
    "The stock turns one card, and a redeal shuffles the waste."

    def __init__(self, stock, *others):
        super().__init__(Stock(redeals=1), *others, reshuffles=True)

    def deal(self, table):
        redeal = not table["s"]
        super().deal(table)
        if redeal:
            table.put("s", [card.down for card in table.reshuffled(table["s"])])
"""
PICKY = """
from sol_solitaire import *

@game("picky")
def picky(piles: int = 4):
    if piles > 9:
        raise SolError("There are at most 9 piles.")
    return Rules(Stock(), Waste(), Foundations(4), Tableau(piles, cards=1))

@hookimpl
def sol_games():
    return [picky]
"""


def test_a_redeal_of_a_games_own_is_not_described_as_the_usual_one(plugin, sol):
    plugin("sol-game-tides", game_source("tides", RESHUFFLED, "Tides"), games=["tides"])
    page = " ".join(sol("rules", "tides").stdout.split())
    assert "shuffles the waste. You may redeal once" in page
    assert "turns the waste over" not in page
    assert "deal: the waste is shuffled." in sol("play", "tides", input="d\n" * 49).stdout


def test_a_number_that_the_game_refuses_is_the_players_slip_and_is_not_stored(plugin, sol, home):
    plugin("sol-game-picky", PICKY, games=["picky"])
    for command in (("play", "picky", "-o", "piles=10"), ("config", "picky.piles", 10)):
        assert sol(*command, status=2).stderr == "There are at most 9 piles.\n"
    assert not (home / "settings.toml").exists()


def test_any_plugin_is_asked_before_the_solver_and_no_moves_is_an_answer(plugin, sol):
    ace_is_free = "game: freecell\nseed: 617\n" + "7 c\n" * 4 + "auto\n"
    assert "AS home" in sol("play", "freecell", input=ace_is_free).stdout
    source = "import sol_solitaire\n@sol_solitaire.hookimpl\ndef sol_safe_moves(): return []"
    plugin("zealous", source, tool=True)
    assert "No card can go home safely" in sol("play", "freecell", input=ace_is_free).stdout

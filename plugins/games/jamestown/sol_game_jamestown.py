"""Jamestown, Block Ten and Cover: pair cards, and the stock fills their places."""

from functools import partial

from sol_solitaire import (
    Build,
    Card,
    Discard,
    GameType,
    Layout,
    Rank,
    Rules,
    Start,
    Stock,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import CardsHome, RankPairs, RefillPair, SuitPairs

pairing_game = partial(game, family="Pairing", skill="luck")
places = partial(Tableau, cards=1, start=Start.NEVER, layout=Layout.GRID)


class TensAndCourts(Build):
    words = "in pairs that add up to 10, or of two jacks, queens or kings"
    removes_pairs = True

    def fits(self, below: Card, card: Card) -> bool:
        return below.rank + card.rank == 10 or below.rank == card.rank > Rank.TEN


@pairing_game(
    "jamestown",
    aliases=["Simple Pairs", "Pirate Gold", "Treasure Hunt"],
    advice="Take every pair that you see. No order is better than another.",
    solver_win_percent=26,
    solver_loss_percent=64,
    hint_win_percent=26,
    deals_surveyed=50,
)
def jamestown() -> Rules:
    """Spot the pairs among nine cards. It asks only for a quick eye, and suits a child."""
    return Rules(Stock(onto=""), places(9, RankPairs(), columns=3), Discard(), RefillPair("t"))


@pairing_game(
    "block-ten",
    advice="Each ten takes a place for good, so hope that they come late.",
    solver_win_percent=4,
    solver_loss_percent=72,
    hint_win_percent=4,
    deals_surveyed=50,
)
def block_ten() -> Rules:
    """Pair cards that add up to ten, while the tens themselves slowly crowd you out."""
    return Rules(
        Stock(onto=""),
        places(9, TensAndCourts(), columns=3),
        Discard(),
        RefillPair("t"),
        goal=CardsHome(48, "only the tens are left"),
    )


@pairing_game(
    "cover",
    advice="You lose only when all four suits show at once.",
    solver_win_percent=0,
    solver_loss_percent=100,
    hint_win_percent=0,
    deals_surveyed=50,
)
def cover() -> Rules:
    """Pair suits among four cards, and see how far your luck holds. A game takes under a minute."""
    return Rules(
        Stock(onto=""),
        places(4, SuitPairs(), columns=4, refill="s"),
        Discard(),
        goal=CardsHome(48, "the stock is used up"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [jamestown, block_ten, cover]

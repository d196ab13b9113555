"""Monte Carlo, Neighbor and Quatorze: pair cards in a grid that closes up."""

from functools import partial

from sol_solitaire import (
    Build,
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
from sol_solitaire.vocabulary import CloseGaps, CloseUpAndDeal, RankPairs, SameRowOrColumn, Touching

pairing_game = partial(game, family="Pairing", skill="mostly luck")
grid = partial(Tableau, 25, cards=1, start=Start.NEVER, layout=Layout.GRID, columns=5)


@pairing_game(
    "monte-carlo",
    skill="balanced",
    tags=["popular"],
    advice="Work out where the cards will land. A pair left in place can bring two others"
    " together.",
    solver_win_percent=86,
    solver_loss_percent=10,
    hint_win_percent=66,
    deals_surveyed=50,
)
def monte_carlo() -> Rules:
    """Take away neighbours of the same rank, and close the gaps to make new neighbours."""
    return Rules(
        Stock(onto=""), grid(RankPairs()), Discard(), Touching("t"), CloseUpAndDeal(onto="t")
    )


@pairing_game(
    "neighbor",
    aliases=["Neighbour"],
    advice="A king shifts everything after it by one place, so save it until that helps.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=92,
    deals_surveyed=50,
)
def neighbor() -> Rules:
    """Monte Carlo with pairs that add up to 13, in a grid that shifts after every move."""
    return Rules(
        Stock(onto=""),
        grid(Build.pairs(13), refill="s"),
        Discard(alone=Rank.KING),
        Touching("t"),
        CloseGaps("t"),
    )


@pairing_game(
    "quatorze",
    skill="balanced",
    advice="Once the stock is gone the grid closes up, so plan the last few pairs together.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=86,
    deals_surveyed=50,
)
def quatorze() -> Rules:
    """Pair cards that add up to 14 along rows and columns. It starts easily and ends as a
    puzzle."""
    return Rules(
        Stock(onto=""),
        grid(Build.pairs(14), refill="s"),
        Discard(),
        SameRowOrColumn("t"),
        CloseGaps("t", once_empty="s"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [monte_carlo, neighbor, quatorze]

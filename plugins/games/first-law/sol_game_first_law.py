"""First Law and Valentine, in which the cards go round until they fall into order."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Discard,
    GameType,
    Goal,
    Lift,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import CycleUnderStock, DiscardSets, GatherAndDeal, SameRank


@game(
    "first-law",
    aliases=["Perpetual Motion", "Narcotic"],
    family="Discarding",
    skill="mostly luck",
    advice="Cards of one rank meet in a row only if they lie together when gathered, so keep"
    " bringing them together.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def first_law() -> Rules:
    """Deal the same cards round and round until each rank comes together. It is long and
    soothing."""
    return Rules(
        Stock(onto="t", redeals=None),
        Tableau(4, SameRank(), cards=1, lift=Lift.RUN, start=Start.NEVER),
        Discard(),
        DiscardSets(4),
        GatherAndDeal(onto="t"),
    )


@game(
    "valentine",
    family="Discarding",
    skill="mostly luck",
    advice="A run comes round again in order, so every join that you make is kept.",
    solver_win_percent=0,
    solver_loss_percent=6,
    hint_win_percent=0,
    deals_surveyed=50,
)
def valentine() -> Rules:
    """Join cards in suit a few at a time, and watch the pack slowly sort itself."""
    return Rules(
        Stock(onto=""),
        Waste(cards=1, capacity=1),
        Tableau(4, Build.down(SAME_SUIT), cards=1, lift=Lift.RUN, start=Start.NEVER, refill="w s"),
        CycleUnderStock(onto="t"),
        goal=Goal.RUNS,
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [first_law, valentine]

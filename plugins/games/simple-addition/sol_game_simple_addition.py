"""Simple Addition: pair cards that add up to 13."""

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


@game(
    "simple-addition",
    aliases=["Thirteens", "Helsinki"],
    family="Pairing",
    skill="luck",
    advice="The order of your moves makes no difference, so take whatever you see.",
    solver_win_percent=50,
    solver_loss_percent=50,
    hint_win_percent=50,
    deals_surveyed=50,
)
def simple_addition() -> Rules:
    """Discard kings, and pairs that add up to 13, from ten places that refill themselves."""
    return Rules(
        Stock(onto=""),
        Tableau(
            10,
            Build.pairs(13),
            cards=1,
            start=Start.NEVER,
            refill="s",
            layout=Layout.GRID,
            columns=5,
        ),
        Discard(alone=Rank.KING),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [simple_addition]

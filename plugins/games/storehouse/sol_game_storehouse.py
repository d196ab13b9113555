"""Storehouse: the friendliest of the Canfield family."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    Rank,
    Reserve,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)


@game(
    "storehouse",
    aliases=["Thirteen Up", "Straight Up", "Provisions"],
    family="Canfield",
    skill="mostly luck",
    tags=["first"],
    advice="Play from the reserve whenever you can. Once it is gone, keep a space for digging"
    " in the waste.",
    solver_win_percent=36,
    solver_loss_percent=64,
    hint_win_percent=34,
    deals_surveyed=50,
)
def storehouse() -> Rules:
    """Canfield played in suit, with the twos already home."""
    return Rules(
        Stock(turn=1, redeals=2),
        Waste(),
        Foundations(4, Build.up(SAME_SUIT, wrap=True), start=Rank.TWO, laid_out=True),
        Reserve(cards=13),
        Tableau(4, Build.down(SAME_SUIT, wrap=True), cards=1, lift=Lift.RUN, refill="r"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [storehouse]

"""Blockade: two packs, dealt in rows of twelve."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    Rules,
    Stock,
    Tableau,
    game,
    hookimpl,
    pack,
)


@game(
    "blockade",
    family="Forty Thieves",
    skill="balanced",
    advice="Every pile that you empty draws a card that a later row would have dropped on"
    " something, so make all the moves you can before dealing.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=90,
    deals_surveyed=50,
)
def blockade() -> Rules:
    """Build runs in suit on twelve piles, before the next row blocks them."""
    return Rules(
        Stock(onto="t"),
        Foundations(8),
        Tableau(12, Build.down(SAME_SUIT), cards=1, lift=Lift.RUN, refill="s"),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [blockade]

"""Easthaven: Klondike's building with Spider's dealing."""

from sol_solitaire import (
    ALTERNATING_COLOURS,
    Build,
    Foundations,
    GameType,
    Lift,
    Rules,
    Stock,
    Tableau,
    game,
    hookimpl,
)


@game(
    "easthaven",
    family="Klondike",
    skill="balanced",
    advice="Each deal covers every pile, so send the low cards home before it.",
    solver_win_percent=80,
    solver_loss_percent=18,
    hint_win_percent=38,
    deals_surveyed=50,
)
def easthaven() -> Rules:
    """Build as in Klondike, while the stock deals rows on top."""
    return Rules(
        Stock(onto="t"),
        Foundations(4),
        Tableau(7, Build.down(ALTERNATING_COLOURS), cards=3, face_down=True, lift=Lift.RUN),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [easthaven]

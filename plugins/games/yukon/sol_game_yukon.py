"""Yukon: Klondike with the whole pack on the table."""

from sol_solitaire import (
    ALTERNATING_COLOURS,
    Build,
    Foundations,
    GameType,
    Lift,
    Rank,
    Rules,
    Tableau,
    game,
    hookimpl,
)


@game(
    "yukon",
    family="Yukon",
    skill="mostly skill",
    tags=["popular"],
    advice="Nothing goes on an ace, so send aces home. Then dig for the face-down cards.",
    solver_win_percent=90,
    solver_loss_percent=4,
    hint_win_percent=64,
    deals_surveyed=50,
)
def yukon() -> Rules:
    """Klondike with no stock, in which any card moves with all that lies on it."""
    return Rules(
        Foundations(4),
        Tableau(
            7,
            Build.down(ALTERNATING_COLOURS),
            cards=[1, 6, 7, 8, 9, 10, 11],
            face_down=range(7),
            lift=Lift.ANY,
            start=Rank.KING,
        ),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [yukon]

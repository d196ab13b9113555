"""Ten Across: Scorpion on ten short piles."""

from typing import Annotated

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Cells,
    GameType,
    Goal,
    Lift,
    Rank,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
)


@game(
    "ten-across",
    family="Scorpion",
    skill="mostly skill",
    advice="Empty the two cells early, and keep one for a card that lies over its own parent.",
    solver_win_percent=68,
    solver_loss_percent=22,
    hint_win_percent=18,
    deals_surveyed=50,
)
def ten_across(
    reuse_cells: Annotated[bool, "Whether a card may be moved to an empty cell."] = True,
) -> Rules:
    """Scorpion on ten short piles, with two cells to undo the knots that would end that game."""
    return Rules(
        Cells(2, cards=1, start=Start.ANY if reuse_cells else Start.NEVER),
        Tableau(
            10,
            Build.down(SAME_SUIT),
            cards=5,
            face_down=[0, 1, 2, 3, 4, 4, 3, 2, 1, 0],
            lift=Lift.ANY,
            start=Rank.KING,
        ),
        goal=Goal.RUNS,
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [ten_across]

"""Will o' the Wisp: Spider with one pack and a shallow opening."""

from typing import Annotated, Literal

from sol_solitaire import (
    ANY_SUIT,
    SAME_SUIT,
    Build,
    FinishedRuns,
    GameType,
    Lift,
    Rules,
    Stock,
    Tableau,
    game,
    hookimpl,
)


@game(
    "will-o-the-wisp",
    title="Will o' the Wisp",
    family="Spider",
    skill="balanced",
    advice="Turn the face-down cards up before the first deal if you can, and use each empty"
    " pile to sort mixed runs into suits before you fill it.",
    solver_win_percent=86,
    solver_loss_percent=0,
    hint_win_percent=30,
    deals_surveyed=50,
)
def will_o_the_wisp(
    groups: Annotated[Literal["suit", "any"], "Whether a run must be in suit to move."] = "suit",
) -> Rules:
    """Gather four runs in suit from seven piles of three."""
    run = Build.down(SAME_SUIT if groups == "suit" else ANY_SUIT)
    return Rules(
        Stock(onto="t", into_spaces=False),
        FinishedRuns(4),
        Tableau(7, Build.down(ANY_SUIT), cards=3, face_down=True, lift=Lift.RUN, run=run),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [will_o_the_wisp]

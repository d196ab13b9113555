from typing import Annotated

import sol_solitaire as sol


@sol.game(
    "scorpion",
    family="Scorpion",
    skill="mostly skill",
    tags=["popular"],
    presets={"Wasp": {"king_only": False}},
    advice="Uncover the face-down cards first, and never bury a card's only place to go under it.",
)
def scorpion(
    king_only: Annotated[bool, "Whether an empty pile takes only a king."] = True,
) -> sol.Rules:
    """Untangle four suits in the tableau, moving any card with all that lies on it."""
    return sol.Rules(
        sol.Stock(onto="t1 t2 t3"),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=7,
            face_down=[3] * 4 + [0] * 3,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING if king_only else sol.Start.ANY,
        ),
        goal=sol.Goal.RUNS,
    )

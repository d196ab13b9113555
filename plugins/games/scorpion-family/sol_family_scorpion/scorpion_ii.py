from typing import Annotated

import sol_solitaire as sol


@sol.game(
    "scorpion-ii",
    title="Scorpion II",
    aliases=["Scorpion 2"],
    family="Scorpion",
    variant_of="scorpion",
    skill="mostly skill",
    presets={"Wasp II": {"king_only": False}},
    advice="Uncover the face-down cards first, and never bury a card's only place to go under it.",
)
def scorpion_ii(
    king_only: Annotated[bool, "Whether an empty pile takes only a king."] = True,
) -> sol.Rules:
    """Scorpion with face-down cards in only three piles."""
    return sol.Rules(
        sol.Stock(onto="t1 t2 t3"),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=7,
            face_down=[3] * 3 + [0] * 4,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING if king_only else sol.Start.ANY,
        ),
        goal=sol.Goal.RUNS,
    )

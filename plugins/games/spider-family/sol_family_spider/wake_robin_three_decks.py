import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game(
    "wake-robin-three-decks",
    title="Wake-Robin Three Decks",
    family="Spider",
    variant_of="wake-robin",
    skill="mostly skill",
)
def wake_robin_three_decks() -> sol.Rules:
    """Wake-Robin with three packs on thirteen piles."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Tableau(13, sol.Build.down(sol.ANY_SUIT), cards=4, lift=sol.Lift.RUN),
        FaceDownRows("t", [1, 3]),
        pack=sol.pack(3),
        goal=sol.Goal.RUNS,
    )

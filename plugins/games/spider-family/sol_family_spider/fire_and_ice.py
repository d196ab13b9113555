import sol_solitaire as sol
from sol_family_spider.words import ColoursApart


@sol.game(
    "fire-and-ice",
    title="Fire and Ice",
    family="Spider",
    skill="mostly skill",
    advice="A card that is already on its own side, over no stranger, need never move.",
)
def fire_and_ice() -> sol.Rules:
    """Sort the red cards to the left and the black to the right, building down in any suit. Order
    does not matter at the end."""
    return sol.Rules(
        sol.Tableau(10, sol.Build.down(sol.ANY_SUIT), cards=[6] + [5] * 8 + [6], lift=sol.Lift.RUN),
        goal=ColoursApart(red="t1-t5", black="t6-t10"),
        shape="t1 t2 t3 t4 t5 . t6 t7 t8 t9 t10",
    )

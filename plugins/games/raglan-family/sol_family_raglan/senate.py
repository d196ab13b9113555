from typing import Annotated, Literal

import sol_solitaire as sol


@sol.game(
    "senate",
    family="Raglan",
    variant_of="blockade",
    skill="balanced",
    presets={"Senate Plus": {"piles": 5}},
)
def senate(piles: Annotated[Literal[4, 5], "How many piles the tableau has."] = 4) -> sol.Rules:
    """Blockade on four piles, with the aces already home and the rows dealt onto eight reserves."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(8, cards=1, face_down=False, layout=sol.Layout.FAN),
        sol.Foundations(8, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(piles, sol.Build.down(sol.SAME_SUIT), cards=1, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )

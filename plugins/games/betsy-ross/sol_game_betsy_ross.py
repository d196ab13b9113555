from typing import Annotated, Literal

import sol_solitaire as sol

STEPS = (1, 2, 3, 4)


class Guide(sol.PileKind):
    """They take no part in play. Each shows the step of one foundation, as g2 does for f2."""

    letter = "g"
    noun = "guide"
    out_of_play = True


def counting_in(step: int) -> sol.Foundations:
    build = sol.Build.up(sol.ANY_SUIT, wrap=True, step=step)
    return sol.Foundations(1, build, start=sol.Rank(2 * step), laid_out=True, capacity=12)


@sol.game(
    "betsy-ross",
    aliases=["Four Kings", "Musical Patience", "Fairest", "Quadruple Alliance", "Plus Belle"],
    family="Calculation",
    skill="mostly luck",
    advice="When a card fits two foundations, look at the waste cards under it before you choose.",
)
def betsy_ross(
    redeals: Annotated[Literal[0, 1, 2], "How often the waste may be turned over."] = 2,
) -> sol.Rules:
    """Count up to the kings in ones, twos, threes and fours, straight from the waste."""
    return sol.Rules(
        sol.Stock(redeals=redeals),
        sol.Waste(),
        *(Guide(start=sol.Rank(step), laid_out=True, lift=sol.Lift.NONE) for step in STEPS),
        *map(counting_in, STEPS),
        shape="""
            s w . g1-g4
            . . . f1-f4
        """,
    )

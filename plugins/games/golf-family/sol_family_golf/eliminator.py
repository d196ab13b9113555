from typing import Annotated, Literal

import sol_solitaire as sol


@sol.game(
    "eliminator",
    aliases=["Take Away", "Wolfpack"],
    family="Golf",
    skill="skill",
    presets={"Take Away 8": {"foundations": 8}},
    advice="Start a new foundation only when you must, and keep their top cards far apart in rank.",
)
def eliminator(
    foundations: Annotated[Literal[4, 5, 6, 8], "How many foundations there are."] = 6,
) -> sol.Rules:
    """Play four open piles up or down onto a few foundations. Take one away when it gets too
    easy."""
    return sol.Rules(
        sol.Foundations(
            foundations,
            sol.Build.up_or_down(sol.ANY_SUIT, wrap=True),
            start=sol.Start.ANY,
            capacity=None,
        ),
        sol.Tableau(4, cards=13, start=sol.Start.NEVER),
    )

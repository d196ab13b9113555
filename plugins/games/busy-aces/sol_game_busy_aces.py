from typing import Annotated, Literal

import sol_solitaire as sol


@sol.game(
    "busy-aces",
    family="Forty Thieves",
    skill="mostly luck",
    advice="Keep a space in hand for a low card that would otherwise be buried in the waste.",
)
def busy_aces(
    spaces: Annotated[
        Literal["waste", "any"], "Where a card for an empty pile may come from."
    ] = "waste",
) -> sol.Rules:
    """Two packs, twelve piles built in suit, and one pass of the stock."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8),
        sol.Tableau(
            12,
            sol.Build.down(sol.SAME_SUIT),
            cards=1,
            start_sources="w" if spaces == "waste" else "w t",
        ),
        pack=sol.pack(2),
        shape="""
            s  f1-f8
            wv . t1-t6  .
            .  . t7-t12 .
        """,
    )

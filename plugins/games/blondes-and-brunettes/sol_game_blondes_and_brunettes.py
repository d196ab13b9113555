from typing import Annotated, Literal

import sol_solitaire as sol
from sol_solitaire.vocabulary import Refill


@sol.game(
    "blondes-and-brunettes",
    title="Blondes and Brunettes",
    family="Terrace",
    skill="mostly luck",
    advice="Build each foundation with the reserve's next cards in mind, even if that means holding"
    " back a card that fits.",
)
def blondes_and_brunettes(
    reserve: Annotated[
        Literal["foundations", "anywhere"], "Where the reserve's top card may go."
    ] = "foundations",
    late_spaces: Annotated[
        Literal["none", "waste"], "What fills a space once the stock is empty."
    ] = "none",
) -> sol.Rules:
    """Build in alternating colours, and work an open reserve off onto the foundations."""
    sources = "w t" if reserve == "foundations" else "w r t"
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=10, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            8, sol.Build.up(sol.ALTERNATING_COLOURS, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=1,
            start=sol.Start.NEVER,
            sources=sources,
        ),
        Refill("t", "w s", needs="s" if late_spaces == "none" else ""),
        pack=sol.pack(2),
        shape="""
            r . . . . s w . .
                  f1-f8
                  t1-t9
        """,
    )

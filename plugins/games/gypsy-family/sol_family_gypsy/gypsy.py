from typing import Annotated, Literal

import sol_solitaire as sol


@sol.game(
    "gypsy",
    aliases=["Normandy", "Double Easthaven"],
    family="Gypsy",
    skill="mostly skill",
    advice="Take a card back from a foundation when it lets a run move.",
)
def gypsy(
    face_down: Annotated[Literal[1, 2], "How many cards of each pile are dealt face down."] = 2,
) -> sol.Rules:
    """Klondike's building with Spider's dealing. Each new row sets a fresh puzzle."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=3,
            face_down=face_down,
            lift=sol.Lift.RUN,
        ),
        pack=sol.pack(2),
    )

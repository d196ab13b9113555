from typing import Annotated, Literal

import sol_solitaire as sol
from sol_solitaire.vocabulary import WaitUntilEmpty


@sol.game(
    "giant",
    family="Gypsy",
    variant_of="gypsy",
    skill="mostly skill",
    presets={"Millie": {"take_back": "always"}},
    advice="Go into each deal with as few piles in use as you can.",
)
def giant(
    cell: Annotated[bool, "Whether there is a free cell."] = False,
    take_back: Annotated[Literal["late", "always"], "When a card may leave a foundation."] = "late",
    build: Annotated[Literal["colours", "suit"], "How the tableau is built."] = "colours",
) -> sol.Rules:
    """Gypsy from a single row, with nothing hidden on the table. Twelve deals give it time to
    grow."""
    down = sol.Build.down(sol.ALTERNATING_COLOURS if build == "colours" else sol.SAME_SUIT)
    late = WaitUntilEmpty("c t" if cell else "t", sources="f", empty="s")
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Cells(1 if cell else 0),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, down, cards=1, lift=sol.Lift.RUN),
        *([late] if take_back == "late" else []),
        pack=sol.pack(2),
    )

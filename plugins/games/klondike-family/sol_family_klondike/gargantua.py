from typing import Annotated

import sol_solitaire as sol
from sol_family_klondike.shared import staircase


@sol.game(
    "gargantua",
    aliases=["Jumbo"],
    family="Klondike",
    variant_of="double-klondike",
    skill="balanced",
    presets={"Open Gargantua": {"open": True}},
    advice="Use the first pass to turn up the tableau, and the second to collect what is left.",
)
def gargantua(open: Annotated[bool, "Whether the tableau is dealt face up."] = False) -> sol.Rules:
    """Double Klondike in two passes, a card at a time."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        staircase(9, face_down=not open),
        pack=sol.pack(2),
    )

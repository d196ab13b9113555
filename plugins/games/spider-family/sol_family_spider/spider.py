from typing import Annotated, Literal

import sol_solitaire as sol
from sol_family_spider.shared import OverSpaces, spider_in


@sol.game(
    "spider",
    aliases=["Spider Four Suits"],
    family="Spider",
    skill="mostly skill",
    tags=["popular"],
    presets={"Open Spider": {"open": True}},
    advice="Build in suit when you have the choice, and work towards an empty pile before each"
    " deal.",
)
def spider(
    suits: Annotated[Literal[1, 2, 3, 4], "How many suits the 104 cards are in."] = 4,
    deal_over_spaces: OverSpaces = False,
    open: Annotated[bool, "Whether the tableau is dealt face up."] = False,
) -> sol.Rules:
    """Gather eight runs in suit from ten piles."""
    return spider_in(suits, deal_over_spaces, face_down=not open)

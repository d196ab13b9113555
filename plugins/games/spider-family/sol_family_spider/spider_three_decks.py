from typing import Annotated, Literal

import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "spider-three-decks",
    family="Spider",
    variant_of="spider",
    skill="mostly skill",
    presets={
        "Big Spider": {"piles": 13},
        "Big Spider One Suit": {"piles": 13, "suits": 1},
        "Big Spider Two Suits": {"piles": 13, "suits": 2},
    },
    advice="With three copies of each card, wait for the one in suit.",
)
def spider_three_decks(
    piles: Annotated[Literal[12, 13], "With 13, no deal is made over a space."] = 12,
    suits: Annotated[Literal[1, 2, 4], "How many suits the 156 cards are in."] = 4,
) -> sol.Rules:
    """Spider with three packs and twelve runs to gather, for a long evening."""
    cards = [5] * 6 + [4] * 6 if piles == 12 else [6] * 13
    return sol.Rules(
        sol.Stock(onto="t", into_spaces=piles == 12),
        sol.FinishedRuns(12),
        web(piles, cards=cards, face_down=True),
        pack=sol.pack(12 // suits, suits=list(sol.Suit)[-suits:]),
    )

import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "spider-3x3",
    title="Spider 3x3",
    family="Spider",
    variant_of="spider-three-decks",
    skill="mostly skill",
)
def spider_3x3() -> sol.Rules:
    """Spider Three Decks with no diamonds, on thirteen piles that must all be filled before a
    deal."""
    return sol.Rules(
        sol.Stock(onto="t", into_spaces=False),
        sol.FinishedRuns(9),
        web(13, cards=5, face_down=True),
        pack=sol.pack(3, suits=[sol.Suit.CLUBS, sol.Suit.HEARTS, sol.Suit.SPADES]),
    )

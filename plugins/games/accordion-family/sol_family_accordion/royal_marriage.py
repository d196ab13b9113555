import sol_solitaire as sol
from sol_family_accordion.shared import Deal, dealing, first_cards
from sol_family_accordion.words import DiscardBetweenMatches
from sol_solitaire.vocabulary import CardsHome, Opening, Relation

ALIKE = Relation("of one suit or one rank", lambda a, b: a.suit is b.suit or a.rank is b.rank)


class CoupleAtTheEnds(Opening):
    """The queen of hearts is the first card of the pack, and the king of hearts the last."""

    def shuffle(self, pack: sol.Cards, seed: int) -> list[sol.Card]:
        queen, king = (
            sol.Card(sol.Rank.QUEEN, sol.Suit.HEARTS),
            sol.Card(sol.Rank.KING, sol.Suit.HEARTS),
        )
        return [
            queen,
            *sol.shuffled([card for card in pack if card not in (queen, king)], seed),
            king,
        ]


@sol.game(
    "royal-marriage",
    aliases=["Betrothal", "Coquette"],
    family="Accordion",
    skill="mostly skill",
    advice="Keep hearts, queens and kings near the two ends, since only they can take the last"
    " cards.",
)
def royal_marriage(deal: Deal = "all") -> sol.Rules:
    """Bring the queen and the king of hearts together, by discarding the cards that lie between two
    of a suit or a rank."""
    return sol.Rules(
        *dealing(deal),
        sol.Tableau(
            52,
            cards=first_cards(deal),
            start=sol.Start.NEVER,
            layout=sol.Layout.LINE,
        ),
        sol.Discard(),
        CoupleAtTheEnds(),
        DiscardBetweenMatches("t", ALIKE),
        goal=CardsHome(50, "only the queen and the king of hearts are left"),
    )

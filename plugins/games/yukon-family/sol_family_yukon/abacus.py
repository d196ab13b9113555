import sol_solitaire as sol
from sol_solitaire.vocabulary import Relation, Starters

STEPS = {sol.Suit.CLUBS: 1, sol.Suit.SPADES: 2, sol.Suit.HEARTS: 3, sol.Suit.DIAMONDS: 4}


def follows(before: sol.Card, card: sol.Card) -> bool:
    is_next = (card.rank - before.rank) % len(sol.Rank) == STEPS[card.suit]
    return is_next and card.suit is before.suit and before.rank is not sol.Rank.KING


ONWARD = Relation(
    "up in suit to the king, round the corner: clubs by 1, spades by 2, hearts by 3 and"
    " diamonds by 4",
    follows,
)
BACKWARD = Relation(
    "down in suit, by the steps of the foundations", lambda below, card: follows(card, below)
)


@sol.game("abacus", family="Yukon", skill="mostly skill")
def abacus() -> sol.Rules:
    """Yukon's moves with Calculation's counting: each suit goes in steps of its own."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4, ONWARD, start=sol.Start.NEVER),
        sol.Tableau(7, BACKWARD, cards=range(1, 8), lift=sol.Lift.ANY),
        Starters("f", "AC 2S 3H 4D"),
    )

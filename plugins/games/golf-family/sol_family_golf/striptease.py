from itertools import pairwise

import sol_solitaire as sol
from sol_family_golf.words import TurnUpTogether
from sol_solitaire.vocabulary import CardsHome, Relation, SpacesTake, Starters

RING = [rank for rank in sol.Rank if rank is not sol.Rank.QUEEN]
NEIGHBOURS = {frozenset(couple) for couple in pairwise([*RING, RING[0]])}
PAST_THE_QUEEN = Relation(
    "up or down in any suit, with the king next to both the jack and the ace",
    lambda below, card: frozenset([below.rank, card.rank]) in NEIGHBOURS,
)


@sol.game(
    "striptease",
    family="Golf",
    skill="balanced",
    advice="Finish with the foundations at ranks far apart, to have the best chance at the four"
    " hidden cards.",
)
def striptease() -> sol.Rules:
    """Play four long piles up or down onto four foundations, until only the queens are left. A
    hidden card guards each."""
    return sol.Rules(
        sol.Foundations(4, PAST_THE_QUEEN, capacity=None),
        sol.Tableau(4, cards=12, face_down=1, start=sol.Start.NEVER),
        Starters("t", "Q Q Q Q"),
        SpacesTake("f", set(sol.Rank) - {sol.Rank.QUEEN}, "any card but a queen"),
        TurnUpTogether("t", most=2),
        goal=CardsHome(48, "only the four queens are left"),
    )

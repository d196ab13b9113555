import sol_solitaire as sol
from sol_solitaire.vocabulary import Relation

LOWER_IN_SUIT = Relation(
    "down in suit, skipping any ranks",
    lambda below, card: card.suit is below.suit and card.rank < below.rank,
)


@sol.game(
    "autumn-leaves",
    family="Spider",
    variant_of="spiderette",
    inventor="Toby Ord",
    skill="mostly skill",
    advice="A gap in a run keeps it from moving, so close the gaps before you deal.",
)
def autumn_leaves() -> sol.Rules:
    """Spiderette on six piles, in which a card goes on any higher one of its suit and finished runs
    stay where they are."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Tableau(
            6,
            LOWER_IN_SUIT,
            cards=[4] * 2 + [3] * 2 + [4] * 2,
            face_down=True,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        goal=sol.Goal.RUNS,
    )

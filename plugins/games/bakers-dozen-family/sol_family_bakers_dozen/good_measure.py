import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game(
    "good-measure",
    family="Baker's Dozen",
    variant_of="bakers-dozen",
    skill="mostly skill",
    advice="An empty pile is never filled, so keep its last card while you can build on it.",
)
def good_measure() -> sol.Rules:
    """Baker's Dozen on ten piles of five, with two aces already home, in which cards may come
    back."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ANY_SUIT),
            cards=5,
            to_bottom=sol.Rank.KING,
            start=sol.Start.NEVER,
        ),
        Starters("f1 f2", "A A"),
    )

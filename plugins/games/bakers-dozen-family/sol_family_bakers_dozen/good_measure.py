import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game("good-measure", family="Baker's Dozen", skill="mostly skill")
def good_measure() -> sol.Rules:
    """A game."""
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

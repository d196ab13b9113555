import sol_solitaire as sol
from sol_family_fan.shared import EIGHTEEN_FANS
from sol_solitaire.vocabulary import HomeAsDealt, SameRank


@sol.game("troika", family="Fan", variant_of="fan", skill="mostly skill")
def troika() -> sol.Rules:
    """Fan in which cards are built on their own rank, to three in a pile, and spaces are never
    filled."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            18,
            SameRank(),
            cards=[3] * 17 + [1],
            start=sol.Start.NEVER,
            capacity=3,
            layout=sol.Layout.SIDEWAYS,
        ),
        HomeAsDealt("t", only=sol.Rank.ACE),
        shape=EIGHTEEN_FANS,
    )

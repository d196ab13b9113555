import sol_solitaire as sol
from sol_solitaire.vocabulary import Reshuffle, SameRank


@sol.game("school", family="Fan", variant_of="trefoil", skill="mostly skill")
def school() -> sol.Rules:
    """Trefoil in which cards are built on their own rank."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(16, SameRank(), cards=3, start=sol.Start.NEVER),
        Reshuffle("t", size=3, times=2),
    )

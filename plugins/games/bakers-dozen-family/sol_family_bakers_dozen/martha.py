import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows, NoGroupsInSpaces


@sol.game("martha", family="Baker's Dozen", variant_of="castles-in-spain", skill="balanced")
def martha() -> sol.Rules:
    """Castles in Spain with the aces already home and every other row face up. Runs move freely,
    but never into a space."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(12, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, lift=sol.Lift.RUN),
        FaceDownRows("t", [1, 3]),
        NoGroupsInSpaces("t"),
    )

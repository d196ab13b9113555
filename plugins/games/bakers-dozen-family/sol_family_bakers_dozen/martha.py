import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows, NoGroupsInSpaces


@sol.game("martha", family="Baker's Dozen", skill="balanced")
def martha() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(12, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, lift=sol.Lift.RUN),
        FaceDownRows("t", [1, 3]),
        NoGroupsInSpaces("t"),
    )

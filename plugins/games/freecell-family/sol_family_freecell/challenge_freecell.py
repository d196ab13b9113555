import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game(
    "challenge-freecell",
    title="Challenge FreeCell",
    family="FreeCell",
    inventor="Thomas Warfield",
    skill="skill",
)
def challenge_freecell() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Cells(4),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[6] * 4 + [5] * 4,
            lift=sol.Lift.SUPERMOVE,
        ),
        Starters("t", "2C 2S 2H 2D AC AS AH AD"),
    )

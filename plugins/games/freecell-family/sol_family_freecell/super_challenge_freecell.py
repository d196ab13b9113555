import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game(
    "super-challenge-freecell",
    title="Super Challenge FreeCell",
    family="FreeCell",
    variant_of="challenge-freecell",
    inventor="Thomas Warfield",
    skill="skill",
)
def super_challenge_freecell() -> sol.Rules:
    """Challenge FreeCell in which only a king fills a space."""
    return sol.Rules(
        sol.Cells(4),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[6] * 4 + [5] * 4,
            lift=sol.Lift.SUPERMOVE,
            start=sol.Rank.KING,
        ),
        Starters("t", "2C 2S 2H 2D AC AS AH AD"),
    )

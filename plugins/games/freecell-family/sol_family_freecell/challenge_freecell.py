import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game(
    "challenge-freecell",
    title="Challenge FreeCell",
    family="FreeCell",
    variant_of="freecell",
    inventor="Thomas Warfield",
    skill="skill",
    advice="No card goes home for a long time, so build long runs from the kings.",
)
def challenge_freecell() -> sol.Rules:
    """FreeCell with the aces and the twos buried at the bottoms of the piles."""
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

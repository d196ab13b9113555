import sol_solitaire as sol


@sol.game(
    "morehead",
    family="Castle",
    variant_of="somerset",
    inventor="Albert Morehead and Geoffrey Mott-Smith",
    skill="mostly skill",
)
def morehead() -> sol.Rules:
    """Somerset in which a card goes on any suit but its own, and cards move one at a time."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            10, sol.Build.down(sol.SuitRule.OTHER_SUIT), cards=[1, 2, 3, 4, 5, 6, 7, 8, 8, 8]
        ),
    )

import sol_solitaire as sol


@sol.game(
    "vineyard",
    family="Baker's Dozen",
    variant_of="somerset",
    inventor="Peter Voke",
    skill="mostly skill",
)
def vineyard() -> sol.Rules:
    """Somerset on ten nearly level piles, moved one card at a time."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=[6] * 2 + [5] * 8),
    )

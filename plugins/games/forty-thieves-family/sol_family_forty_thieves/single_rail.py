import sol_solitaire as sol


@sol.game(
    "single-rail",
    aliases=["Auxiliary Sequences"],
    family="Forty Thieves",
    variant_of="lady-palk",
    skill="mostly luck",
)
def single_rail() -> sol.Rules:
    """Lady Palk with one pack, from a single row of four cards."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(4, sol.Build.down(sol.ANY_SUIT), cards=1, lift=sol.Lift.RUN),
    )

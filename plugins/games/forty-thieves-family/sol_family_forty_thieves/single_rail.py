import sol_solitaire as sol


@sol.game(
    "single-rail", aliases=["Auxiliary Sequences"], family="Forty Thieves", skill="mostly luck"
)
def single_rail() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(4, sol.Build.down(sol.ANY_SUIT), cards=1, lift=sol.Lift.RUN),
    )

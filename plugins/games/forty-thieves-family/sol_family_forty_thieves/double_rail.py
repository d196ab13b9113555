import sol_solitaire as sol


@sol.game("double-rail", family="Forty Thieves", variant_of="single-rail", skill="balanced")
def double_rail() -> sol.Rules:
    """Single Rail with two packs on five piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(5, sol.Build.down(sol.ANY_SUIT), cards=1, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )

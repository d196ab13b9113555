import sol_solitaire as sol


@sol.game("final-battle", family="Forty Thieves", variant_of="double-rail", skill="balanced")
def final_battle() -> sol.Rules:
    """Double Rail on six piles in place of five."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=1, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )

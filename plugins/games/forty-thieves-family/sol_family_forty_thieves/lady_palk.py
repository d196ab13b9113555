import sol_solitaire as sol


@sol.game("lady-palk", family="Forty Thieves", variant_of="diplomat", skill="balanced")
def lady_palk() -> sol.Rules:
    """Diplomat in which runs move together."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=4, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )

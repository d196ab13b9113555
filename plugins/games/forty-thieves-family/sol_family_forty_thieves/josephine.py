import sol_solitaire as sol


@sol.game(
    "josephine",
    aliases=["Forty Bandits", "Pack of Thieves"],
    family="Forty Thieves",
    variant_of="forty-thieves",
    skill="mostly skill",
)
def josephine() -> sol.Rules:
    """Forty Thieves in which runs move together, and cards may come back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )

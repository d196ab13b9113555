import sol_solitaire as sol


@sol.game(
    "corona",
    aliases=["Round Dozen"],
    family="Forty Thieves",
    variant_of="limited",
    skill="balanced",
)
def corona() -> sol.Rules:
    """Limited in which the spaces fill themselves, and no card comes back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=3, refill="w s"),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game(
    "thirty-nine-steps",
    title="Thirty-Nine Steps",
    family="Forty Thieves",
    variant_of="limited",
    skill="mostly skill",
)
def thirty_nine_steps() -> sol.Rules:
    """Limited on thirteen piles in place of twelve."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.down(sol.SAME_SUIT), cards=3),
        pack=sol.pack(2),
    )

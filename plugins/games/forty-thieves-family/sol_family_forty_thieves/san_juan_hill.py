import sol_solitaire as sol


@sol.game(
    "san-juan-hill",
    aliases=["Kettle Hill"],
    family="Forty Thieves",
    variant_of="forty-thieves",
    skill="balanced",
)
def san_juan_hill() -> sol.Rules:
    """Forty Thieves with the aces already home, in which cards may come back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=4),
        pack=sol.pack(2),
    )

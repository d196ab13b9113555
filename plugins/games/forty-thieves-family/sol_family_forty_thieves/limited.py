import sol_solitaire as sol


@sol.game(
    "limited",
    family="Forty Thieves",
    variant_of="forty-thieves",
    skill="mostly skill",
    advice="The piles are shallow, so get two spaces before you turn many cards.",
)
def limited() -> sol.Rules:
    """Forty Thieves on twelve piles of three, where spaces come soon enough to be used."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=3),
        pack=sol.pack(2),
    )

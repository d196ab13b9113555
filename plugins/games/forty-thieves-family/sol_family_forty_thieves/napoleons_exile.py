import sol_solitaire as sol


@sol.game(
    "napoleons-exile",
    title="Napoleon's Exile",
    family="Forty Thieves",
    variant_of="forty-thieves",
    skill="balanced",
)
def napoleons_exile() -> sol.Rules:
    """Forty Thieves built in any suit, in which cards may come back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.ANY_SUIT), cards=4),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game(
    "napoleons-shoulder",
    title="Napoleon's Shoulder",
    family="Forty Thieves",
    variant_of="napoleons-exile",
    skill="balanced",
)
def napoleons_shoulder() -> sol.Rules:
    """Napoleon's Exile on twelve piles, in which only the waste may fill a space."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(12, sol.Build.down(sol.ANY_SUIT), cards=4, start_sources="w"),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game(
    "forty-and-eight",
    title="Forty and Eight",
    family="Forty Thieves",
    skill="mostly skill",
    tags=["popular"],
    advice="Use the first pass to get the low cards home and to win spaces.",
)
def forty_and_eight() -> sol.Rules:
    """Forty Thieves on eight piles, with a second pass to put your first mistakes right."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), cards=4),
        pack=sol.pack(2),
    )

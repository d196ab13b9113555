import sol_solitaire as sol


@sol.game(
    "threes-company",
    title="Three's Company",
    family="Forty Thieves",
    variant_of="deuces",
    skill="balanced",
    advice="Join runs whenever that empties a pile. Twos go home last, so start runs with them.",
)
def threes_company() -> sol.Rules:
    """Deuces from the threes, on eight piles whose runs move together."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Rank.THREE, laid_out=True
        ),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT, wrap=True), cards=1, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game(
    "eights-down",
    family="Forty Thieves",
    variant_of="deuces",
    skill="balanced",
    advice="Nines go home last. Leave them in the waste on the first pass.",
)
def eights_down() -> sol.Rules:
    """Deuces upside down: foundations fall from the eights, and piles rise."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(
            8, sol.Build.down(sol.SAME_SUIT, wrap=True), start=sol.Rank.EIGHT, laid_out=True
        ),
        sol.Tableau(6, sol.Build.up(sol.SAME_SUIT, wrap=True), cards=1, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )

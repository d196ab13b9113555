import sol_solitaire as sol


@sol.game(
    "fours-up",
    family="Forty Thieves",
    variant_of="deuces",
    skill="balanced",
    advice="Long mixed runs hold a lot of cards, but keep the fives and sixes near their tops.",
)
def fours_up() -> sol.Rules:
    """Deuces from the fours, on six piles that ignore suits."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Rank.FOUR, laid_out=True
        ),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT, wrap=True), cards=1, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )

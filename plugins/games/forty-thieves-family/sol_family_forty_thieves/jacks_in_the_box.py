import sol_solitaire as sol


@sol.game(
    "jacks-in-the-box",
    title="Jacks in the Box",
    family="Forty Thieves",
    variant_of="deuces",
    skill="mostly skill",
)
def jacks_in_the_box() -> sol.Rules:
    """Deuces from the jacks, on six piles, with four free cells."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Cells(4),
        sol.Foundations(
            8,
            sol.Build.up(sol.SAME_SUIT, wrap=True),
            start=sol.Rank.JACK,
            laid_out=True,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(6, sol.Build.down(sol.SAME_SUIT, wrap=True), cards=1),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game(
    "all-in-a-row",
    title="All in a Row",
    aliases=["Quasar"],
    family="Golf",
    variant_of="black-hole",
    skill="mostly skill",
    advice="Count each rank's neighbours: every card needs one before it and one after.",
)
def all_in_a_row() -> sol.Rules:
    """Black Hole on thirteen piles of four, in which you choose the first card."""
    return sol.Rules(
        sol.Foundations(
            1, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), start=sol.Start.ANY, capacity=None
        ),
        sol.Tableau(13, cards=4, start=sol.Start.NEVER),
    )

import sol_solitaire as sol


@sol.game(
    "the-red-and-the-black",
    title="The Red and the Black",
    family="Other builders",
    variant_of="red-and-black",
    skill="balanced",
)
def the_red_and_the_black() -> sol.Rules:
    """Red and Black on four piles, moved one card at a time, with four reserves whose cards must
    pass through the piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(4, cards=1, face_down=False, start=sol.Start.ANY, sources="w"),
        sol.Foundations(
            8,
            sol.Build.up(sol.ALTERNATING_COLOURS),
            laid_out=True,
            lift=sol.Lift.TOP,
            sources="w t",
        ),
        sol.Tableau(4, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1),
        pack=sol.pack(2),
    )

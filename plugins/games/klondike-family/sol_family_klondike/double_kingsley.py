import sol_solitaire as sol


@sol.game("double-kingsley", family="Klondike", variant_of="kingsley", skill="balanced")
def double_kingsley() -> sol.Rules:
    """Kingsley with two packs on nine piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING, lift=sol.Lift.TOP),
        sol.Tableau(
            9,
            sol.Build.up(sol.ALTERNATING_COLOURS),
            cards=range(1, 10),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.ACE,
        ),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game("double-trigon", family="Klondike", variant_of="trigon", skill="balanced")
def double_trigon() -> sol.Rules:
    """Trigon with two packs on nine piles."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            9,
            sol.Build.down(sol.SAME_SUIT),
            cards=range(1, 10),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(2),
    )

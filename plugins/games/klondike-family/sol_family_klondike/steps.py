import sol_solitaire as sol


@sol.game("steps", family="Klondike", variant_of="gargantua", skill="balanced")
def steps() -> sol.Rules:
    """Gargantua on only seven piles, in which any card fills a space."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.RUN,
        ),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game("pantagruel", family="Klondike", variant_of="gargantua", skill="balanced")
def pantagruel() -> sol.Rules:
    """Gargantua in one pass, in which any card fills a space."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 10),
            face_down=True,
            lift=sol.Lift.RUN,
        ),
        pack=sol.pack(2),
    )

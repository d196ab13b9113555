import sol_solitaire as sol


@sol.game(
    "big-harp",
    aliases=["Die Pyramide", "Die grosse Harfe", "Harp"],
    family="Klondike",
    variant_of="gargantua",
    skill="balanced",
)
def big_harp() -> sol.Rules:
    """Gargantua on ten piles in one pass, in which any card fills a space."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(10, 0, -1),
            face_down=True,
            lift=sol.Lift.RUN,
        ),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game(
    "thieves-of-egypt",
    title="Thieves of Egypt",
    aliases=["Upside-Down Pyramid"],
    family="Klondike",
    variant_of="gargantua",
    skill="balanced",
)
def thieves_of_egypt() -> sol.Rules:
    """Gargantua on ten open piles, which lie in the shape of a pyramid on its point."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 3, 5, 7, 9, 10, 8, 6, 4, 2],
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game(
    "eternal-triangle",
    aliases=["Lobachevsky"],
    family="Gypsy",
    variant_of="hypotenuse",
    skill="mostly skill",
)
def eternal_triangle() -> sol.Rules:
    """Hypotenuse with every pile face up."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 11),
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(2),
    )

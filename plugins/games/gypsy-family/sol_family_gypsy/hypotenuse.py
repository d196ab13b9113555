import sol_solitaire as sol


@sol.game(
    "hypotenuse",
    aliases=["Brazilian Patience"],
    family="Gypsy",
    variant_of="gypsy",
    skill="mostly skill",
)
def hypotenuse() -> sol.Rules:
    """Gypsy on a staircase of ten piles, with spaces that take only kings."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 11),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game("elba", family="Gypsy", variant_of="gypsy", skill="mostly skill")
def elba() -> sol.Rules:
    """Gypsy on ten piles of five, with spaces that take only kings."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=5,
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(2),
    )

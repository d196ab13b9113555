import sol_solitaire as sol


@sol.game("milligan-cell", family="Gypsy", skill="mostly skill")
def milligan_cell() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Cells(4),
        sol.Foundations(8),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game(
    "milligan-cell",
    family="Gypsy",
    variant_of="miss-milligan",
    skill="mostly skill",
    advice="Empty the cells before each deal if you can, since the new row will need them.",
)
def milligan_cell() -> sol.Rules:
    """Miss Milligan with four free cells in place of the hand."""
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

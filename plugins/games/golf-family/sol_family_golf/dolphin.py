import sol_solitaire as sol


@sol.game("dolphin", family="Golf", variant_of="all-in-a-row", skill="mostly skill")
def dolphin() -> sol.Rules:
    """All in a Row on eight piles with four free cells, and a foundation that goes only up."""
    return sol.Rules(
        sol.Cells(4),
        sol.Foundations(
            1,
            sol.Build.up(sol.ANY_SUIT, wrap=True),
            start=sol.Start.ANY,
            capacity=None,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(8, cards=[7] * 4 + [6] * 4, start=sol.Start.NEVER),
    )

import sol_solitaire as sol


@sol.game(
    "queenie", family="Yukon", variant_of="yukon", inventor="Thomas Warfield", skill="balanced"
)
def queenie() -> sol.Rules:
    """Yukon from an open staircase, with the rest of the pack dealt on it in rows."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 8),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )

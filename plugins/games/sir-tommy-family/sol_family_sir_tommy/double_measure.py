import sol_solitaire as sol


@sol.game("double-measure", family="Sir Tommy", variant_of="measure", skill="mostly skill")
def double_measure() -> sol.Rules:
    """Measure with two packs on ten piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Foundations(
            1, sol.Build.up(sol.ANY_SUIT, wrap=True), start=sol.Start.ANY, capacity=None
        ),
        sol.Tableau(
            10, sol.Build.anything(), cards=1, start=sol.Start.NEVER, sources="w", refill="w s"
        ),
        pack=sol.pack(2),
    )

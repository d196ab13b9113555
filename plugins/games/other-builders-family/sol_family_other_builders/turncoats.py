import sol_solitaire as sol


@sol.game("turncoats", family="Other builders", variant_of="sweet-sixteen", skill="balanced")
def turncoats() -> sol.Rules:
    """Sweet Sixteen on twelve piles that are built up or down, in which every card must go home."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            12,
            sol.Build.up_or_down(sol.ALTERNATING_COLOURS),
            cards=1,
            start=sol.Start.NEVER,
            refill="s",
        ),
    )

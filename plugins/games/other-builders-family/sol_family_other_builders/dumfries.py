import sol_solitaire as sol


@sol.game("dumfries", family="Other builders", variant_of="galloway", skill="mostly skill")
def dumfries() -> sol.Rules:
    """Galloway on eight piles in place of seven."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS)
            | sol.Build.down(sol.ALTERNATING_COLOURS, step=0),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
        ),
    )

import sol_solitaire as sol


@sol.game("galloway", family="Other builders", variant_of="pas-seul", skill="mostly skill")
def galloway() -> sol.Rules:
    """Pas Seul in which every card that you turn must be played, a card may go on its own rank in
    the other colour, and a whole pile may move."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS)
            | sol.Build.down(sol.ALTERNATING_COLOURS, step=0),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
        ),
    )

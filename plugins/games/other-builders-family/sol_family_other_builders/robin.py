import sol_solitaire as sol


@sol.game("robin", family="Other builders", variant_of="galloway", skill="mostly skill")
def robin() -> sol.Rules:
    """Galloway with two packs on twelve piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            12,
            sol.Build.down(sol.ALTERNATING_COLOURS)
            | sol.Build.down(sol.ALTERNATING_COLOURS, step=0),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
        ),
        pack=sol.pack(2),
    )

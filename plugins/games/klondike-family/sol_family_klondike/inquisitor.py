import sol_solitaire as sol


@sol.game(
    "inquisitor",
    family="Klondike",
    variant_of="double-klondike",
    inventor="Thomas Warfield",
    skill="balanced",
)
def inquisitor() -> sol.Rules:
    """Double Klondike on ten open piles that are built in suit, with three passes and any card for
    a space."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=2),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=range(1, 11), lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )

import sol_solitaire as sol


@sol.game("outback-patience", family="Yukon", variant_of="australian-patience", skill="balanced")
def outback_patience() -> sol.Rules:
    """Australian Patience with two packs, on eight piles of seven, in which cards may come back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            8, sol.Build.down(sol.SAME_SUIT), cards=7, lift=sol.Lift.ANY, start=sol.Rank.KING
        ),
        pack=sol.pack(2),
    )

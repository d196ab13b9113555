import sol_solitaire as sol


@sol.game("double-eight-off", family="FreeCell", variant_of="eight-off", skill="mostly skill")
def double_eight_off() -> sol.Rules:
    """Eight Off with two packs on twelve piles, and all eight cells full at the start."""
    return sol.Rules(
        sol.Cells(8, cards=1),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            12, sol.Build.down(sol.SAME_SUIT), cards=8, lift=sol.Lift.SUPERMOVE, start=sol.Rank.KING
        ),
        pack=sol.pack(2),
    )

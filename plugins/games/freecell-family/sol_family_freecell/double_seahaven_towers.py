import sol_solitaire as sol


@sol.game(
    "double-seahaven-towers",
    aliases=["Ocean Towers"],
    family="FreeCell",
    variant_of="seahaven-towers",
    skill="mostly skill",
)
def double_seahaven_towers() -> sol.Rules:
    """Seahaven Towers with two packs, fourteen piles and eight cells."""
    return sol.Rules(
        sol.Cells(8, cards=[0] + [1] * 6 + [0]),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            14, sol.Build.down(sol.SAME_SUIT), cards=7, lift=sol.Lift.SUPERMOVE, start=sol.Rank.KING
        ),
        pack=sol.pack(2),
    )

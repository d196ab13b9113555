import sol_solitaire as sol


@sol.game("panopticon", family="Yukon", variant_of="russian-solitaire", skill="mostly skill")
def panopticon() -> sol.Rules:
    """Russian Solitaire on eight piles of six, with four cells that start full."""
    return sol.Rules(
        sol.Cells(4, cards=1),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.SAME_SUIT),
            cards=6,
            face_down=[1, 2, 3, 4, 4, 3, 2, 1],
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )

import sol_solitaire as sol


@sol.game(
    "needle",
    family="FreeCell",
    variant_of="freecell",
    skill="mostly skill",
    advice="Cards leave the reserve in reverse, so put the ones that you need last in first.",
)
def needle() -> sol.Rules:
    """FreeCell on nine uneven piles, with one reserve in place of the cells. It holds eighteen
    cards, but only the top one plays."""
    return sol.Rules(
        sol.Reserve(
            1,
            sol.Build.anything(),
            cards=8,
            face_down=False,
            layout=sol.Layout.SIDEWAYS,
            capacity=18,
            start=sol.Start.ANY,
        ),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(9, sol.Build.down(sol.ALTERNATING_COLOURS), cards=[8, 8, 4, 2, 0, 2, 4, 8, 8]),
        shape="""
            . . . . . . . f1-f4
            rv . t1-t9
        """,
    )

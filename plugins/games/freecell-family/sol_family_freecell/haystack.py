import sol_solitaire as sol


@sol.game("haystack", family="FreeCell", variant_of="needle", skill="mostly skill")
def haystack() -> sol.Rules:
    """Needle with a reserve that holds only eight cards, and so starts full."""
    return sol.Rules(
        sol.Reserve(
            1,
            sol.Build.anything(),
            cards=8,
            face_down=False,
            layout=sol.Layout.SIDEWAYS,
            capacity=8,
            start=sol.Start.ANY,
        ),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(9, sol.Build.down(sol.ALTERNATING_COLOURS), cards=[8, 8, 4, 2, 0, 2, 4, 8, 8]),
        shape="""
            . . . . . . . f1-f4
            rv . t1-t9
        """,
    )

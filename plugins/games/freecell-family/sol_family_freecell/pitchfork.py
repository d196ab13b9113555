import sol_solitaire as sol


@sol.game("pitchfork", family="FreeCell", variant_of="needle", skill="mostly skill")
def pitchfork() -> sol.Rules:
    """Needle with a reserve that takes no card."""
    return sol.Rules(
        sol.Reserve(cards=8, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(9, sol.Build.down(sol.ALTERNATING_COLOURS), cards=[8, 8, 4, 2, 0, 2, 4, 8, 8]),
        shape="""
            . . . . . . . f1-f4
            rv . t1-t9
        """,
    )

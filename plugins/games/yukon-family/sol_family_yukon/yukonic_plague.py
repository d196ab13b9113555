import sol_solitaire as sol


@sol.game("yukonic-plague", family="Yukon", variant_of="yukon", skill="balanced")
def yukonic_plague() -> sol.Rules:
    """Yukon with thirteen of its cards in an open reserve, which plays only from the top."""
    return sol.Rules(
        sol.Reserve(cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 4, 5, 6, 7, 8, 8],
            face_down=[0] + [2] * 6,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        shape="""
            . . . . . f1-f4
            rv . t1-t7
        """,
    )

import sol_solitaire as sol


@sol.game("klondike-territory", family="Raglan", variant_of="northwest-territory", skill="balanced")
def klondike_territory() -> sol.Rules:
    """Northwest Territory on Klondike's seven piles, which leaves 24 free cards."""
    return sol.Rules(
        sol.Reserve(24, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        shape="""
            t1-t7         . . f1-f4 .
            . . . . . . . . r1-r6
            . . . . . . . . r7-r12
            . . . . . . . . r13-r18
            . . . . . . . . r19-r24
        """,
    )

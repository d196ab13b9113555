import sol_solitaire as sol


@sol.game(
    "northwest-territory",
    family="Raglan",
    skill="balanced",
    advice="Use a reserve card when it lets a run move off a hidden card.",
)
def northwest_territory() -> sol.Rules:
    """Klondike with the stock laid open as sixteen free cards, so that the right one is always to
    hand."""
    return sol.Rules(
        sol.Reserve(16, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 9),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        shape="""
            t1-t8           . f1-f4
            . . . . . . . . . r1-r4
            . . . . . . . . . r5-r8
            . . . . . . . . . r9-r12
            . . . . . . . . . r13-r16
        """,
    )

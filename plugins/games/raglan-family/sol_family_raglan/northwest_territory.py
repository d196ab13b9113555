import sol_solitaire as sol
from sol_family_raglan.shared import beside_sixteen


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
        shape=beside_sixteen(8),
    )

import sol_solitaire as sol


@sol.game("eastcliff", family="Klondike", variant_of="westhaven", skill="balanced")
def eastcliff() -> sol.Rules:
    """Westhaven on seven piles, in which a card may come back from the foundations."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, face_down=True, lift=sol.Lift.RUN
        ),
    )

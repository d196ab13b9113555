import sol_solitaire as sol


@sol.game("blind-alleys", family="Klondike", variant_of="pas-seul", skill="mostly luck")
def blind_alleys() -> sol.Rules:
    """Pas Seul on piles of three, with the aces already home and a second pass."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(
            6, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, face_down=True, lift=sol.Lift.RUN
        ),
    )

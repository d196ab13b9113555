import sol_solitaire as sol


@sol.game("candike", family="Canfield", skill="balanced")
def candike() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Reserve(cards=13),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=2,
            face_down=True,
            lift=sol.Lift.RUN,
            refill="r",
        ),
    )

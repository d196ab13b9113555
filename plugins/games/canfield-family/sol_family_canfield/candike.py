import sol_solitaire as sol


@sol.game("candike", family="Canfield", variant_of="canfield", skill="balanced")
def candike() -> sol.Rules:
    """Canfield on seven piles that each hide a card, in which any run moves but no king goes on an
    ace."""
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

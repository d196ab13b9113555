import sol_solitaire as sol


@sol.game("small-triangle", family="Gypsy", variant_of="hypotenuse", skill="balanced")
def small_triangle() -> sol.Rules:
    """Hypotenuse with one pack on seven piles."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
    )

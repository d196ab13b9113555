import sol_solitaire as sol


@sol.game(
    "chinese-discipline",
    family="Yukon",
    variant_of="yukon",
    inventor="Randy Rasa",
    skill="balanced",
    advice="Keep the deal until you are stuck, and then see that it does not bury a card that you"
    " need.",
)
def chinese_discipline() -> sol.Rules:
    """Yukon on seven piles of seven, with three cards held back to be dealt when you choose."""
    return sol.Rules(
        sol.Stock(onto="t1-t3"),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=7,
            face_down=[0, 0, 0, 3, 4, 5, 6],
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )

import sol_solitaire as sol


@sol.game(
    "chinese-solitaire",
    family="Yukon",
    variant_of="chinese-discipline",
    inventor="Randy Rasa",
    skill="balanced",
)
def chinese_solitaire() -> sol.Rules:
    """Chinese Discipline in which any card fills a space."""
    return sol.Rules(
        sol.Stock(onto="t1-t3"),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=7,
            face_down=[0, 0, 0, 3, 4, 5, 6],
            lift=sol.Lift.ANY,
        ),
    )

import sol_solitaire as sol


@sol.game("fair-maids", family="Spider", variant_of="will-o-the-wisp", skill="balanced")
def fair_maids() -> sol.Rules:
    """Will o' the Wisp on piles of four, in which the runs that move and leave are in alternating
    colours."""
    return sol.Rules(
        sol.Stock(onto="t", into_spaces=False),
        sol.FinishedRuns(4, sol.Build.down(sol.ALTERNATING_COLOURS)),
        sol.Tableau(
            7,
            sol.Build.down(sol.ANY_SUIT),
            cards=4,
            face_down=True,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.ALTERNATING_COLOURS),
        ),
    )

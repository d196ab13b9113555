import sol_solitaire as sol


@sol.game("spidercells", family="Spider", variant_of="freecell", skill="mostly skill")
def spidercells() -> sol.Rules:
    """FreeCell in which nothing goes home but a whole run, from king to ace in alternating
    colours."""
    return sol.Rules(
        sol.Cells(4),
        sol.FinishedRuns(4, sol.Build.down(sol.ALTERNATING_COLOURS)),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[7] * 4 + [6] * 4,
            lift=sol.Lift.SUPERMOVE,
        ),
    )

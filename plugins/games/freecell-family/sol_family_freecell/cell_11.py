import sol_solitaire as sol


@sol.game("cell-11", family="FreeCell", skill="mostly skill")
def cell_11() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Cells(11, cards=[1] + [0] * 9 + [1]),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(
            12,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[12] + [13] * 10 + [12],
            lift=sol.Lift.SUPERMOVE,
        ),
        pack=sol.pack(3),
    )

import sol_solitaire as sol


@sol.game("cell-11", family="FreeCell", variant_of="triple-freecell", skill="mostly skill")
def cell_11() -> sol.Rules:
    """Triple FreeCell on twelve piles with eleven cells, two of which start full."""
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

import sol_solitaire as sol


@sol.game(
    "double-freecell-traditional",
    title="Double FreeCell Traditional",
    family="FreeCell",
    skill="mostly skill",
)
def double_freecell_traditional() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Cells(8),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[11] * 4 + [10] * 6,
            lift=sol.Lift.SUPERMOVE,
        ),
        pack=sol.pack(2),
    )

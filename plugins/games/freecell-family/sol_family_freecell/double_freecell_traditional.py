import sol_solitaire as sol


@sol.game(
    "double-freecell-traditional",
    title="Double FreeCell Traditional",
    family="FreeCell",
    variant_of="double-freecell",
    skill="mostly skill",
)
def double_freecell_traditional() -> sol.Rules:
    """Double FreeCell with eight cells, and eight ordinary foundations that start empty."""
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

import sol_solitaire as sol


@sol.game(
    "kingcell", title="KingCell", family="FreeCell", variant_of="freecell", skill="mostly skill"
)
def kingcell() -> sol.Rules:
    """FreeCell built in any suit, in which only a king fills a space."""
    return sol.Rules(
        sol.Cells(4),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ANY_SUIT),
            cards=[7] * 4 + [6] * 4,
            lift=sol.Lift.SUPERMOVE,
            start=sol.Rank.KING,
        ),
    )

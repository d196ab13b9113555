import sol_solitaire as sol


@sol.game(
    "triple-freecell",
    title="Triple FreeCell",
    family="FreeCell",
    variant_of="freecell",
    skill="mostly skill",
)
def triple_freecell() -> sol.Rules:
    """FreeCell with three packs, thirteen piles and ten cells."""
    return sol.Rules(
        sol.Cells(10),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.down(sol.ALTERNATING_COLOURS), cards=12, lift=sol.Lift.SUPERMOVE),
        pack=sol.pack(3),
    )

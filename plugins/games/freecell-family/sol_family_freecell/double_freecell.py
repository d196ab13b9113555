import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "double-freecell",
    title="Double FreeCell",
    family="FreeCell",
    variant_of="freecell",
    inventor="Thomas Warfield",
    skill="mostly skill",
)
def double_freecell() -> sol.Rules:
    """FreeCell with two packs, ten piles and six cells. Each foundation takes its suit twice
    over."""
    return sol.Rules(
        sol.Cells(6),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), laid_out=True, capacity=26, lift=sol.Lift.TOP
        ),
        sol.Tableau(10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=10, lift=sol.Lift.SUPERMOVE),
        OnePerSuit("f"),
        pack=sol.pack(2),
    )

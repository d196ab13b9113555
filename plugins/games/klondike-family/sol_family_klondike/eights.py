import sol_solitaire as sol
from sol_solitaire.vocabulary import HomeAsDealt


@sol.game(
    "eights", aliases=["Les Huits"], family="Klondike", variant_of="six-by-six", skill="balanced"
)
def eights() -> sol.Rules:
    """Six by Six with two packs, on eight piles of eight."""
    return sol.Rules(
        sol.Stock(onto="t1"),
        sol.Foundations(8),
        sol.Tableau(
            8,
            sol.Build.down(sol.ANY_SUIT),
            cards=8,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        HomeAsDealt("t", only=sol.Rank.ACE),
        pack=sol.pack(2),
    )

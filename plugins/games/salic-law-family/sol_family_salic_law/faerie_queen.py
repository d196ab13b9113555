import sol_solitaire as sol
from sol_family_salic_law.words import AnyOnBareHead, ColumnForEach, HeadsAlone
from sol_solitaire.vocabulary import Starters, WaitUntilEmpty


@sol.game(
    "faerie-queen",
    family="Salic Law",
    variant_of="salic-law",
    skill="mostly skill",
    advice="While you deal, keep the foundations at different ranks.",
)
def faerie_queen() -> sol.Rules:
    """Salic Law with the queens in play, in which you may build down on the columns once the whole
    pack is dealt."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT), capacity=12),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), start=sol.Start.NEVER, sources="t"),
        Starters("t1", "K"),
        ColumnForEach(sol.Rank.KING),
        AnyOnBareHead("t"),
        WaitUntilEmpty("t", sources="t", empty="s"),
        pack=sol.pack(2),
        goal=HeadsAlone("only the eight kings are left, each at the head of its pile"),
        shape="""
            s   .   f1  f2  f3  f4  f5  f6  f7  f8
            .   .   t1  t2  t3  t4  t5  t6  t7  t8
        """,
    )

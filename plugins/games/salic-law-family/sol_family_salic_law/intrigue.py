import sol_solitaire as sol
from sol_family_salic_law.words import AnyOnBareHead, ColumnForEach, HeadsAlone
from sol_solitaire.vocabulary import Starters, WaitUntilEmpty


@sol.game(
    "intrigue",
    family="Salic Law",
    variant_of="salic-law",
    skill="balanced",
    advice="A bare queen is your only free place, so clear the shortest column first.",
)
def intrigue() -> sol.Rules:
    """Salic Law with queens at the heads of the columns, and foundations that go up from the sixes
    and down from the fives."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT), start=sol.Rank.SIX, capacity=6),
        sol.Foundations(
            8, sol.Build.down(sol.ANY_SUIT, wrap=True), start=sol.Rank.FIVE, capacity=6
        ),
        sol.Tableau(8, start=sol.Start.NEVER, sources="t"),
        Starters("t1", "Q"),
        ColumnForEach(sol.Rank.QUEEN),
        AnyOnBareHead("t"),
        WaitUntilEmpty("t", sources="t", empty="s"),
        pack=sol.pack(2),
        goal=HeadsAlone("only the eight queens are left, each at the head of its pile"),
        shape="""
            s   .   f1  f2  f3  f4  f5  f6  f7  f8
            .   .   f9  f10 f11 f12 f13 f14 f15 f16
            .   .   t1  t2  t3  t4  t5  t6  t7  t8
        """,
    )

import sol_solitaire as sol
from sol_family_salic_law.words import StartersMakeColumns

RANKS = [*map(sol.Rank, range(7, 14)), sol.Rank.ACE]


@sol.game("zingara", family="Salic Law", variant_of="xerxes", skill="balanced")
def zingara() -> sol.Rules:
    """Xerxes from the sevens, in which eights and nines go home as they are dealt."""
    return sol.Rules(
        sol.Foundations(
            8, sol.Build.up(sol.ANY_SUIT, ranks=RANKS), start=sol.Rank.SEVEN, capacity=len(RANKS)
        ),
        sol.Tableau(8),
        StartersMakeColumns("t", early=[sol.Rank.EIGHT, sol.Rank.NINE]),
        pack=sol.pack(2, ranks=RANKS),
        shape="""
            f1  f2  f3  f4  f5  f6  f7  f8
            t1  t2  t3  t4  t5  t6  t7  t8
        """,
    )

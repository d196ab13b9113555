import sol_solitaire as sol
from sol_family_salic_law.words import StartersMakeColumns

RANKS = [*map(sol.Rank, range(9, 14)), sol.Rank.ACE]


@sol.game(
    "xerxes",
    family="Salic Law",
    skill="balanced",
    advice="Clear the shortest column first, and keep its space for an ace that is in the way.",
)
def xerxes() -> sol.Rules:
    """Each nine starts a foundation and a column as a short pack is dealt. Nothing is built, so the
    spaces are all that you have."""
    return sol.Rules(
        sol.Foundations(
            8, sol.Build.up(sol.ANY_SUIT, ranks=RANKS), start=sol.Rank.NINE, capacity=len(RANKS)
        ),
        sol.Tableau(8),
        StartersMakeColumns("t"),
        pack=sol.pack(2, ranks=RANKS),
        shape="""
            f1  f2  f3  f4  f5  f6  f7  f8
            t1  t2  t3  t4  t5  t6  t7  t8
        """,
    )

import sol_solitaire as sol
from sol_solitaire.vocabulary import PileForEach


@sol.game(
    "kings",
    aliases=["Retinue of Kings", "King's Plume"],
    family="FreeCell",
    skill="mostly skill",
    advice="A pile that you empty is gone for good, so keep its king to build on.",
)
def kings() -> sol.Rules:
    """Each king heads a pile of whatever length the deal gives it, so no two games look alike."""
    return sol.Rules(
        sol.Cells(8),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            8, sol.Build.down(sol.ALTERNATING_COLOURS), lift=sol.Lift.RUN, start=sol.Start.NEVER
        ),
        PileForEach("t", sol.Rank.KING),
        pack=sol.pack(2),
        shape="""
            c1-c8           . f1 f2
            t1-t8           . f3 f4
            . . . . . . . . . f5 f6
            . . . . . . . . . f7 f8
        """,
    )

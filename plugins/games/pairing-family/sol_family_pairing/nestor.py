import sol_solitaire as sol
from sol_family_pairing.words import NoRankTwice
from sol_solitaire.vocabulary import RankPairs


@sol.game(
    "nestor",
    family="Pairing",
    skill="mostly skill",
    advice="Keep the four spare cards for the knots in which two piles each cover what the other"
    " needs.",
)
def nestor() -> sol.Rules:
    """Pair ranks from eight open piles and four spare cards. No pile is dealt the same rank
    twice."""
    return sol.Rules(
        sol.Reserve(4, RankPairs(), cards=1, face_down=False),
        sol.Tableau(8, RankPairs(), cards=6, start=sol.Start.NEVER),
        sol.Discard(),
        NoRankTwice("t"),
        shape="""
            t1  t2  t3  t4  t5  t6  t7  t8
            .   .   r1  r2  r3  r4  .   x
        """,
    )

import sol_solitaire as sol
from sol_solitaire.vocabulary import RankPairs


@sol.game(
    "vertical",
    family="Pairing",
    variant_of="nestor",
    skill="mostly skill",
    advice="Two cards of a rank in one pile can never pair, so each needs one of the other two.",
)
def vertical() -> sol.Rules:
    """Nestor with seven piles and nine spare cards, in which a rank may come twice in one pile."""
    return sol.Rules(
        sol.Reserve(9, RankPairs(), cards=1, face_down=False),
        sol.Tableau(7, RankPairs(), cards=[6, 6, 6, 7, 6, 6, 6], start=sol.Start.NEVER),
        sol.Discard(),
        shape="""
            t1  t2  t3  t4  t5  t6  t7  .   x
            r1  r2  r3  r4  r5  r6  r7  r8  r9
        """,
    )

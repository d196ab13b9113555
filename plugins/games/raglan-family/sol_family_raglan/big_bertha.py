import sol_solitaire as sol
from sol_solitaire.vocabulary import SameRank


@sol.game("big-bertha", family="Raglan", variant_of="king-albert", skill="mostly skill")
def big_bertha() -> sol.Rules:
    """King Albert with two packs on fifteen level piles, in which runs move and the kings have a
    foundation to themselves."""
    return sol.Rules(
        sol.Reserve(14, cards=1, face_down=False),
        sol.Foundations(8, capacity=12, lift=sol.Lift.TOP),
        sol.Foundations(1, SameRank(), start=sol.Rank.KING, capacity=8, lift=sol.Lift.TOP),
        sol.Tableau(15, sol.Build.down(sol.ALTERNATING_COLOURS), cards=6, lift=sol.Lift.RUN),
        pack=sol.pack(2),
        shape="""
            r1-r14
            f1-f9
            t1-t15
        """,
    )

import sol_solitaire as sol
from sol_family_pairing.shared import Open
from sol_solitaire.vocabulary import RankPairs


@sol.game(
    "isabel",
    aliases=["Patient Pairs"],
    family="Pairing",
    skill="mostly luck",
    advice="When three of a rank show, take the two from the deepest piles.",
)
def isabel(open: Open = False) -> sol.Rules:
    """Pair ranks from thirteen hidden piles. Each pair turns up two more cards."""
    return sol.Rules(
        sol.Tableau(13, RankPairs(), cards=4, face_down=0 if open else 3, start=sol.Start.NEVER),
        sol.Discard(),
        shape="""
            t1-t7    . x
            t8-t13 . . .
        """,
    )

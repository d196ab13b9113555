import sol_solitaire as sol
from sol_family_pairing.shared import Open
from sol_solitaire.vocabulary import RankPairs


@sol.game("the-wish", family="Pairing", variant_of="isabel", skill="mostly luck")
def the_wish(open: Open = False) -> sol.Rules:
    """Isabel with a short pack of 32 cards on eight piles."""
    return sol.Rules(
        sol.Tableau(8, RankPairs(), cards=4, face_down=not open, start=sol.Start.NEVER),
        sol.Discard(),
        pack=sol.pack(ranks=[sol.Rank.ACE, *map(sol.Rank, range(7, 14))]),
    )

import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_family_up_and_down.words import RotatePiles
from sol_solitaire.vocabulary import SortOnto


class Arch(sol.Reserve):
    hides_if_squared = False


@sol.game(
    "archway",
    family="Up and down",
    inventor="David Parlett",
    skill="mostly skill",
    advice="Take a card from the arch only to reach one in the four piles, since its twin may need"
    " that place.",
)
def archway() -> sol.Rules:
    """Half the cards lie sorted by rank in an arch, where any can be reached. Use them to clear
    four deep piles."""
    return sol.Rules(
        Arch(13),
        *aces_and_kings(laid_out=True),
        sol.Tableau(4, cards=12, start=sol.Start.NEVER),
        SortOnto("r", "A 2 3 4 5 6 7 8 9 10 J Q K"),
        RotatePiles("r", times=None),
        pack=sol.pack(2),
        shape="""
            .   r4-r10v               .
            r3v f1 f2 t1-t4   f5 f6 r11v
            r2v f3 f4 . . . . f7 f8 r12v
            r1v .  .  . . . . .  .  r13v
        """,
    )

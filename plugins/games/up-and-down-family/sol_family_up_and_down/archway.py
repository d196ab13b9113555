import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_family_up_and_down.words import RotatePiles
from sol_solitaire.vocabulary import SortOnto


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
        sol.Reserve(13, face_down=False, layout=sol.Layout.FAN),
        *aces_and_kings(laid_out=True),
        sol.Tableau(4, cards=12, start=sol.Start.NEVER),
        SortOnto("r", "A 2 3 4 5 6 7 8 9 10 J Q K"),
        RotatePiles("r", times=None),
        pack=sol.pack(2),
        shape="""
            r3  r4  r5  r6  r7  r8  r9  r10 r11
            r2  .   t1  t2  t3  t4  .   .   r12
            r1  .   .   .   .   .   .   .   r13
            f1  f2  f3  f4  .   f5  f6  f7  f8
        """,
    )

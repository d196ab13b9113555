import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_family_up_and_down.words import HomeAfterEachRow
from sol_solitaire.vocabulary import KeepBottom, Starters

TOWER = {place: [place + 1, place + 2] for place in range(1, 16, 3)} | {
    place + side: [place + 3] for place in range(1, 16, 3) for side in (1, 2)
}


class BeneathTheRows(HomeAfterEachRow, Starters):
    def sentence(self, piles: sol.Piles) -> str:
        return f"The other aces and kings start these piles. {HomeAfterEachRow().sentence(piles)}"


@sol.game(
    "carcassonne",
    family="Up and down",
    skill="balanced",
    advice="A pile that you empty is gone, so leave its ace or king while you have cards to shift.",
)
def carcassonne() -> sol.Rules:
    """Take down a tower of sixteen cards, and eight piles that are built up or down, onto aces and
    kings."""
    return sol.Rules(
        sol.Reserve(16, cards=1, face_down=False, covered_by=TOWER, layout=sol.Layout.PYRAMID),
        *aces_and_kings(laid_out=True),
        sol.Tableau(8, sol.Build.up_or_down(sol.ANY_SUIT), start=sol.Start.NEVER),
        BeneathTheRows("t", "AC AS AH AD KC KS KH KD"),
        KeepBottom("f"),
        pack=sol.pack(2),
        shape="""
            f1-f4   .   r1  .   f5-f8
            . . . . r2  r4  r3  . . . .
            t1-t4   r5  r7  r6  t5-t8
            . . . . r8  r10 r9  . . . .
            . . . . r11 r13 r12 . . . .
            . . . . r14 r16 r15 . . . .
        """,
    )

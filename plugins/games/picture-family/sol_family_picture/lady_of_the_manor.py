import sol_solitaire as sol
from sol_solitaire.vocabulary import SortOnto


class Arch(sol.Reserve):
    hides_if_squared = False


@sol.game(
    "lady-of-the-manor",
    title="Lady of the Manor",
    aliases=["La Chatelaine", "Vassal"],
    family="Picture",
    skill="balanced",
    advice="Use the arch only to bridge to a card on the four piles, and keep the foundations at"
    " different ranks.",
)
def lady_of_the_manor() -> sol.Rules:
    """Archway with its four piles face down, and with foundations that all go up and ignore
    suits."""
    return sol.Rules(
        Arch(12),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT), laid_out=True),
        sol.Tableau(4, cards=12, face_down=True, start=sol.Start.NEVER),
        SortOnto("r", "2 3 4 5 6 7 8 9 10 J Q K"),
        pack=sol.pack(2),
        shape="""
            .  r4-r9               .
            r3 f1 f2 t1-t4   f5 f6 r10
            r2 f3 f4 . . . . f7 f8 r11
            r1 .  .  . . . . .  .  r12
        """,
    )

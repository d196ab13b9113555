import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game(
    "grandfathers-clock",
    title="Grandfather's Clock",
    family="Castle",
    skill="mostly skill",
    advice="Each card has one foundation, so send it home as soon as it fits.",
)
def grandfathers_clock() -> sol.Rules:
    """Build twelve foundations until each shows a different hour. It is short, open and usually
    won."""
    return sol.Rules(
        sol.Foundations(12, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.NEVER),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=5),
        Starters("f", "2S 3H 4C 5D 6S 7H 8C 9D 10S JH QC KD"),
        shape="""
            .  f7 f8 f9 .   . t1-t8
            f6 .  .  .  f10 . . . . . . . . .
            f5 .  .  .  f11 . . . . . . . . .
            f4 .  .  .  f12 . . . . . . . . .
            .  f3 f2 f1 .   . . . . . . . . .
        """,
    )

import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom


def counting_in(step: int) -> sol.Foundations:
    build = sol.Build.up(sol.ANY_SUIT, wrap=True, step=step)
    return sol.Foundations(
        1, build, cards=1, start=sol.Start.NEVER, lift=sol.Lift.TOP, crossing=True
    )


@sol.game(
    "one234",
    family="Calculation",
    skill="mostly skill",
    advice="A card may cross to another foundation later, so its first home need not be its last.",
)
def one234() -> sol.Rules:
    """Calculation's four series, started from any ranks and played from eight open piles with no
    stock."""
    return sol.Rules(
        *map(counting_in, (1, 2, 3, 4)),
        sol.Tableau(8, cards=6, start=sol.Start.NEVER),
        KeepBottom("f"),
    )

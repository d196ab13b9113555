import sol_solitaire as sol
from sol_family_forty_thieves.words import InSuitByRanks
from sol_solitaire.vocabulary import KeepDirection, OnePerSuit

RISING = [*map(sol.Rank, range(7, 14))]


@sol.game(
    "boomerang",
    family="Forty Thieves",
    skill="balanced",
    advice="Build down for the way out, and up for the way back.",
)
def boomerang() -> sol.Rules:
    """Each foundation takes all sixteen cards of its suit from two short packs: up to the ace, back
    down, and then the other ace."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1),
        sol.Foundations(4, start=sol.Rank.SEVEN, capacity=16),
        sol.Tableau(
            12, sol.Build.up_or_down(sol.SAME_SUIT), cards=1, start=sol.Start.NEVER, refill="w s"
        ),
        InSuitByRanks("f", [*RISING, sol.Rank.ACE, *RISING[::-1], sol.Rank.ACE]),
        OnePerSuit("f"),
        KeepDirection("t"),
        pack=sol.pack(2, ranks=[*RISING, sol.Rank.ACE]),
        shape="""
            s w . f1-f4
            t1-t12
        """,
    )

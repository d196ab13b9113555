import sol_solitaire as sol
from sol_family_odd_foundations.words import StartWithLowest
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "moojub",
    family="Odd foundations",
    inventor="Albert Morehead and Geoffrey Mott-Smith",
    skill="balanced",
    advice="Look at which row comes next: its suit is the only one that can start a foundation.",
)
def moojub() -> sol.Rules:
    """Start as many foundations as you need, at any rank, but only ever with the lowest card of its
    suit that shows."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(32, sol.Build.up(sol.SAME_SUIT, wrap=True)),
        sol.Tableau(4, cards=1, start=sol.Start.NEVER, layout=sol.Layout.SQUARED),
        StartWithLowest("f", tops="t"),
        OnePerSuit("f1-f4"),
        shape="""
            s t1> f1 f5 f9  f13 f17 f21 f25 f29
            . t2> f2 f6 f10 f14 f18 f22 f26 f30
            . t3> f3 f7 f11 f15 f19 f23 f27 f31
            . t4> f4 f8 f12 f16 f20 f24 f28 f32
        """,
    )

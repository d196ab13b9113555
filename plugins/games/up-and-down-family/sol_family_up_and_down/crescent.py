import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_family_up_and_down.words import RotatePiles


@sol.game(
    "crescent",
    aliases=["La Demi-Lune"],
    family="Up and down",
    skill="mostly skill",
    tags=["popular"],
    advice="When the two foundations of a suit meet, move cards across to take whichever card is"
    " showing.",
)
def crescent() -> sol.Rules:
    """Sixteen piles lie in an arc and are built up or down in suit. Three times, you may bring the
    bottom card of every pile to its top."""
    return sol.Rules(
        *aces_and_kings(laid_out=True),
        sol.Tableau(
            16,
            sol.Build.up_or_down(sol.SAME_SUIT, wrap=True),
            cards=6,
            start=sol.Start.NEVER,
            layout=sol.Layout.SQUARED,
        ),
        RotatePiles("t", times=3),
        pack=sol.pack(2),
        shape="""
            .   t5-t12v         .
            t4> . . . . . . . . t13<
            t3> . . f5-f8 . .   t14<
            t2> . . f1-f4 . .   t15<
            t1> . . . . . . . . t16<
        """,
    )

import sol_solitaire as sol
from sol_solitaire.vocabulary import ChooseBase, Refill


@sol.game(
    "generals-patience",
    title="General's Patience",
    family="Terrace",
    variant_of="queen-of-italy",
    skill="mostly skill",
    advice="Choose a base a little below the cards at the open end of the reserve.",
)
def generals_patience() -> sol.Rules:
    """Queen of Italy with a reserve of thirteen, and foundations that are built in suit."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=[1] * 4 + [0] * 5,
            sources="w t",
        ),
        ChooseBase(sources="t"),
        Refill("w", "s", needs="f1"),
        Refill("t", "w s", needs="f1"),
        pack=sol.pack(2),
        shape="""
            r . . . . s w . .
            f1-f8
            t1-t9
        """,
    )

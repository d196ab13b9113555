import sol_solitaire as sol
from sol_solitaire.vocabulary import ChooseBase, Refill


@sol.game(
    "queen-of-italy",
    title="Queen of Italy",
    aliases=["Terrace"],
    family="Terrace",
    skill="mostly skill",
    advice="Choose a base a little below the cards at the open end of the reserve.",
)
def queen_of_italy() -> sol.Rules:
    """Choose the base rank yourself, so as to clear an open reserve of eleven."""
    cards = [1] * 4 + [0] * 5
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=11, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(8, sol.Build.up(sol.ALTERNATING_COLOURS, wrap=True), start=sol.Start.BASE),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=cards,
            start=sol.Start.NEVER,
            sources="w t",
        ),
        ChooseBase(sources="t"),
        Refill("t", "w s", needs="f1"),
        pack=sol.pack(2),
        shape="""
            r . . . . s w . .
                  f1-f8
                  t1-t9
        """,
    )

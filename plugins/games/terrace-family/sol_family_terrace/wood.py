import sol_solitaire as sol


@sol.game("wood", family="Terrace", variant_of="blondes-and-brunettes", skill="balanced")
def wood() -> sol.Rules:
    """Blondes and Brunettes in which you choose when to fill a space from the waste."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=10, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            8, sol.Build.up(sol.ALTERNATING_COLOURS, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=1,
            sources="w t",
            start_sources="w",
        ),
        pack=sol.pack(2),
        shape="""
            r . . . . s w . .
            f1-f8
            t1-t9
        """,
    )

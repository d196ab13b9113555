import sol_solitaire as sol


@sol.game("falling-star", family="Terrace", variant_of="blondes-and-brunettes", skill="mostly luck")
def falling_star() -> sol.Rules:
    """Blondes and Brunettes with a reserve of eleven, and a waste that is never left empty."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1, refill="s"),
        sol.Reserve(cards=11, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            8, sol.Build.up(sol.ALTERNATING_COLOURS, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=1,
            sources="w t",
            refill="w",
        ),
        pack=sol.pack(2),
        shape="""
            r . . . . s w . .
            f1-f8
            t1-t9
        """,
    )

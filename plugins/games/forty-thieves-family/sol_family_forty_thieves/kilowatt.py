import sol_solitaire as sol


@sol.game("kilowatt", family="Forty Thieves", variant_of="deuces", skill="mostly luck")
def kilowatt() -> sol.Rules:
    """Deuces from the kings, on twelve piles, with the stock dealt three cards at a time onto each
    of two reserves."""
    return sol.Rules(
        sol.Stock(onto="r", turn=3),
        sol.Reserve(2, cards=3, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            8,
            sol.Build.up(sol.SAME_SUIT, wrap=True),
            start=sol.Rank.KING,
            laid_out=True,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=1),
        pack=sol.pack(2),
        shape="""
            s . . . . . f1-f8
            r1-r2v t1-t12
        """,
    )

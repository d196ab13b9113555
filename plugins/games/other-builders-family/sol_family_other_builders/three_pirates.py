import sol_solitaire as sol


@sol.game(
    "three-pirates", family="Other builders", variant_of="forty-thieves", skill="mostly skill"
)
def three_pirates() -> sol.Rules:
    """Forty Thieves with the stock dealt onto three reserves in place of a waste."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(3, cards=1, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=4),
        pack=sol.pack(2),
        shape="""
            s . . . . f1-f8
            r1-r3v t1-t10
        """,
    )

import sol_solitaire as sol


@sol.game("kingsdown-eights", family="Other builders", variant_of="three-pirates", skill="balanced")
def kingsdown_eights() -> sol.Rules:
    """Three Pirates from a single row of eight, in alternating colours, with the stock dealt four
    cards at a time onto eight reserves."""
    return sol.Rules(
        sol.Stock(onto="r", turn=4, in_lots=True),
        sol.Reserve(8, cards=4, face_down=False, layout=sol.Layout.FAN),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1),
        pack=sol.pack(2),
    )

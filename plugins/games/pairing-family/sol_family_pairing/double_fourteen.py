import sol_solitaire as sol


@sol.game("double-fourteen", family="Pairing", variant_of="fourteen", skill="mostly luck")
def double_fourteen() -> sol.Rules:
    """Fourteen with two packs on eighteen piles."""
    return sol.Rules(
        sol.Tableau(18, sol.Build.pairs(14), cards=[6] * 14 + [5] * 4, start=sol.Start.NEVER),
        sol.Discard(),
        pack=sol.pack(2),
    )

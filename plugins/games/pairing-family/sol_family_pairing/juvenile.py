import sol_solitaire as sol


@sol.game("juvenile", family="Pairing", variant_of="double-fourteen", skill="mostly luck")
def juvenile() -> sol.Rules:
    """Double Fourteen on seventeen piles, which are therefore a little deeper."""
    return sol.Rules(
        sol.Tableau(18, sol.Build.pairs(14), cards=[8] + [6] * 16 + [0], start=sol.Start.NEVER),
        sol.Discard(),
        pack=sol.pack(2),
    )

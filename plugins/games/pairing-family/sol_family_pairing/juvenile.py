import sol_solitaire as sol


@sol.game("juvenile", family="Pairing", skill="mostly luck")
def juvenile() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Tableau(18, sol.Build.pairs(14), cards=[8] + [6] * 16 + [0], start=sol.Start.NEVER),
        sol.Discard(),
        pack=sol.pack(2),
    )

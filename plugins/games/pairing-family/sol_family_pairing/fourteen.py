import sol_solitaire as sol


@sol.game(
    "fourteen",
    aliases=["Fourteen Out", "Take Fourteen", "Fourteen Puzzle"],
    family="Pairing",
    skill="mostly skill",
    advice="Where two partners share a pile, save their other partners for them.",
)
def fourteen() -> sol.Rules:
    """Pair cards that add up to 14, with every card in view. It looks like luck, and is not."""
    return sol.Rules(
        sol.Tableau(12, sol.Build.pairs(14), cards=[5] * 4 + [4] * 8, start=sol.Start.NEVER),
        sol.Discard(),
        shape="""
            t1-t6  . x
            t7-t12 . .
        """,
    )

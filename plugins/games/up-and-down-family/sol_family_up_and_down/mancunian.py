import sol_solitaire as sol


@sol.game("mancunian", family="Up and down", variant_of="realm", skill="mostly skill")
def mancunian() -> sol.Rules:
    """Realm built in any suit."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING),
        sol.Tableau(
            8, sol.Build.up_or_down(sol.ANY_SUIT), cards=[7] * 4 + [6] * 4, start=sol.Start.NEVER
        ),
    )

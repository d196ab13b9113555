import sol_solitaire as sol


@sol.game("realm", family="Up and down", variant_of="bisley-13", skill="mostly skill")
def realm() -> sol.Rules:
    """Bisley 13 on eight deep piles built in alternating colours, with the aces among them."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING),
        sol.Tableau(
            8,
            sol.Build.up_or_down(sol.ALTERNATING_COLOURS),
            cards=[7] * 4 + [6] * 4,
            start=sol.Start.NEVER,
        ),
    )

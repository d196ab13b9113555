import sol_solitaire as sol


@sol.game(
    "american-canister",
    family="Castle",
    skill="mostly luck",
    advice="Most deals stop within a few moves, so ask for a winnable one.",
)
def american_canister() -> sol.Rules:
    """FreeCell's table with no cells, but with runs that move freely. A good deal opens up all at
    once."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[6, 6, 7, 7, 7, 7, 6, 6],
            lift=sol.Lift.RUN,
        ),
    )

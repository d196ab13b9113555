import sol_solitaire as sol


@sol.game(
    "british-canister",
    family="Castle",
    variant_of="american-canister",
    skill="luck",
    advice="Look for two or three aces near the tops before you spend any thought on a deal.",
)
def british_canister() -> sol.Rules:
    """Canister at its strictest. About one deal in a million can be won, which makes it a
    collector's piece."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[6, 6, 7, 7, 7, 7, 6, 6],
            start=sol.Rank.KING,
        ),
    )

import sol_solitaire as sol


@sol.game("canister", family="Castle", variant_of="american-canister", skill="mostly skill")
def canister() -> sol.Rules:
    """American Canister built in any suit."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8, sol.Build.down(sol.ANY_SUIT), cards=[6] * 2 + [7] * 4 + [6] * 2, lift=sol.Lift.RUN
        ),
    )

import sol_solitaire as sol


@sol.game(
    "blockade",
    family="Forty Thieves",
    skill="balanced",
    advice="Every pile that you empty draws a card that a later row would have dropped on"
    " something, so make all the moves you can before dealing.",
)
def blockade() -> sol.Rules:
    """Build runs in suit on twelve piles, before the next row blocks them."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=1, lift=sol.Lift.RUN, refill="s"),
        pack=sol.pack(2),
    )

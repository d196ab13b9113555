import sol_solitaire as sol


@sol.game(
    "sevastopol", family="Scorpion", variant_of="kiev", inventor="Jan Wolter", skill="balanced"
)
def sevastopol() -> sol.Rules:
    """Kiev with four of its piles a card shorter, so that the stock makes four full rows."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.FinishedRuns(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[3, 4, 3, 4, 3, 4, 3],
            face_down=True,
            lift=sol.Lift.ANY,
        ),
    )

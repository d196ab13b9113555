import sol_solitaire as sol
from sol_solitaire.vocabulary import RefillFromTurn


@sol.game("little-forty", family="Forty Thieves", variant_of="forty-thieves", skill="balanced")
def little_forty() -> sol.Rules:
    """Forty Thieves built as Spider is, with spaces that fill themselves and four passes in
    threes."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=3),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ANY_SUIT),
            cards=4,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        RefillFromTurn("t"),
        pack=sol.pack(2),
    )

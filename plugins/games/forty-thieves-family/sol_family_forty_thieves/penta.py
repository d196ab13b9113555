import sol_solitaire as sol


@sol.game(
    "penta",
    family="Forty Thieves",
    skill="balanced",
    advice="A pile that goes down feeds a foundation that goes up, and the other way about.",
)
def penta() -> sol.Rules:
    """Fives start the foundations. Half of the table goes up and half goes down."""
    up, down = sol.Build.up(sol.ANY_SUIT, wrap=True), sol.Build.down(sol.ANY_SUIT, wrap=True)
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, up, start=sol.Rank.FIVE),
        sol.Foundations(4, down, start=sol.Rank.FIVE),
        sol.Tableau(3, down, cards=1),
        sol.Tableau(3, up, cards=1),
        pack=sol.pack(2),
    )

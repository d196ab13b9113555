import sol_solitaire as sol


@sol.game(
    "zebra",
    family="Forty Thieves",
    skill="balanced",
    advice="Each space draws a card off the waste, so make one when a card that you need is near"
    " its top.",
)
def zebra() -> sol.Rules:
    """Everything is built in alternating colours, the foundations too, so cards go home in a
    rush."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(8, sol.Build.up(sol.ALTERNATING_COLOURS), laid_out=True),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, refill="w s"),
        pack=sol.pack(2),
    )

import sol_solitaire as sol
from sol_solitaire.vocabulary import NoGroupsInSpaces, TurnFewerEachPass


@sol.game(
    "eight-by-eight",
    title="Eight by Eight",
    family="Klondike",
    variant_of="eight-times-eight",
    skill="balanced",
)
def eight_by_eight() -> sol.Rules:
    """Eight Times Eight built in any suit, turning three cards, then two, then one. A space takes
    no group."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=2),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=8, lift=sol.Lift.RUN),
        TurnFewerEachPass(),
        NoGroupsInSpaces("t"),
        pack=sol.pack(2),
    )

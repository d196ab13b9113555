import sol_solitaire as sol
from sol_solitaire.vocabulary import WholeRuns


@sol.game(
    "eight-packs", family="No foundations", variant_of="bavarian-patience", skill="mostly skill"
)
def eight_packs() -> sol.Rules:
    """Bavarian Patience built in suit from ace to king, with runs that move together and three
    passes."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Tableau(10, sol.Build.up(sol.SAME_SUIT), cards=1, lift=sol.Lift.RUN),
        pack=sol.pack(2),
        goal=WholeRuns(sol.Build.up(sol.SAME_SUIT)),
    )

import sol_solitaire as sol
from sol_solitaire.vocabulary import StartBelowBase


@sol.game(
    "agnes-bernauer",
    family="Raglan",
    variant_of="lady-jane",
    skill="balanced",
    advice="Play off the reserves before you deal, or their cards will be covered.",
)
def agnes_bernauer() -> sol.Rules:
    """Lady Jane with its tableau face up, in which no card comes back and the last two are dealt to
    the reserves."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Waste(),
        sol.Reserve(7, cards=1, face_down=False, layout=sol.Layout.FAN),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=range(1, 8),
            lift=sol.Lift.RUN,
        ),
        StartBelowBase("t"),
    )

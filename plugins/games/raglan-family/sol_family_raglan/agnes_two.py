import sol_solitaire as sol
from sol_solitaire.vocabulary import StartBelowBase


@sol.game("agnes-two", family="Raglan", variant_of="agnes-bernauer", skill="balanced")
def agnes_two() -> sol.Rules:
    """Agnes Bernauer with two packs, on ten piles and ten reserves."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Waste(),
        sol.Reserve(10, cards=1, face_down=False, layout=sol.Layout.FAN),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=range(1, 11),
            lift=sol.Lift.RUN,
        ),
        StartBelowBase("t"),
        pack=sol.pack(2),
    )

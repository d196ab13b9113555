import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game("long-tail", family="Spider", skill="mostly skill")
def long_tail() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Reserve(
            1,
            sol.Build.anything(),
            cards=2,
            face_down=False,
            layout=sol.Layout.SIDEWAYS,
            start=sol.Start.ANY,
        ),
        sol.FinishedRuns(4),
        web(5, cards=1),
    )

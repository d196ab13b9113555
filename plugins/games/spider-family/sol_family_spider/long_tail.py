import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "long-tail",
    family="Spider",
    variant_of="spiderette",
    skill="mostly skill",
    advice="The reserve gives its cards back in reverse, so feed it low cards before high ones.",
)
def long_tail() -> sol.Rules:
    """Spiderette from one row of five cards, with a reserve that takes any card at any time."""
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
        shape="""
            s . . f1-f4
            rv . t1-t5
        """,
    )

import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game("short-tail", family="Spider", variant_of="long-tail", skill="mostly skill")
def short_tail() -> sol.Rules:
    """Long Tail with two packs on eight piles."""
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
        sol.FinishedRuns(8),
        web(8, cards=1),
        pack=sol.pack(2),
        shape="""
            s . f1-f8
            rv . t1-t8
        """,
    )

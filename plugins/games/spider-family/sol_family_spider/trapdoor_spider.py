import sol_solitaire as sol
from sol_family_spider.shared import web
from sol_solitaire.vocabulary import DropAndDeal


@sol.game("trapdoor-spider", family="Spider", variant_of="spider", skill="mostly skill")
def trapdoor_spider() -> sol.Rules:
    """Spider in which each row first waits above the piles, where its cards can be played, and
    drops at the next deal."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(10, cards=1, face_down=False),
        sol.FinishedRuns(8),
        web(10, cards=[5, 4, 4, 5, 4, 4, 5, 4, 4, 5], face_down=True),
        DropAndDeal(below="t"),
        pack=sol.pack(2),
        shape="""
            s . f1-f8
            r1-r10
            t1-t10
        """,
    )

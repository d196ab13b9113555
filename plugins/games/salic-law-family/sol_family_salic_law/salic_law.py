import sol_solitaire as sol
from sol_family_salic_law.words import AnyOnBareHead, ColumnForEach, StartOverPiles
from sol_solitaire.vocabulary import CardsHome, Starters


class Gallery(sol.Discard):
    noun = "gallery"
    home = False
    out_of_play = True


class QueensAside(Starters):
    def sentence(self, piles: sol.Piles) -> str:
        return "A king starts t1, and the eight queens are set aside on x, where they take no part."


@sol.game(
    "salic-law",
    family="Salic Law",
    skill="balanced",
    advice="Keep the foundations at different ranks, so that more of the stock finds a place.",
)
def salic_law() -> sol.Rules:
    """The queens are barred from play, each king heads a column as it is dealt, and a bare king can
    shelter one card."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT), capacity=11),
        sol.Tableau(8, start=sol.Start.NEVER),
        Gallery(),
        QueensAside("t1" + " x" * 8, "K" + " Q" * 8),
        ColumnForEach(sol.Rank.KING),
        AnyOnBareHead("t"),
        StartOverPiles("f"),
        pack=sol.pack(2),
        goal=CardsHome(88, "every foundation has reached its jack"),
        shape="""
            x   .   f1  f2  f3  f4  f5  f6  f7  f8
            s   .   t1  t2  t3  t4  t5  t6  t7  t8
        """,
    )

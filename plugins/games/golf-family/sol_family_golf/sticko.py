import sol_solitaire as sol

RING = [*map(sol.Rank, range(7, 14)), sol.Rank.ACE]


class Steps(sol.Build):
    words = (
        "up one in suit, down one in the other suit of that colour, or on the same rank in the"
        " other colour, with the ace between the king and the 7"
    )

    def fits(self, below: sol.Card, card: sol.Card) -> bool:
        if below.rank not in RING or card.rank not in RING:
            return False
        step = 0 if card.red != below.red else 1 if card.suit is below.suit else -1
        return (RING.index(below.rank) + step) % len(RING) == RING.index(card.rank)


@sol.game(
    "sticko",
    family="Golf",
    skill="mostly skill",
    advice="Each card has only four ways in, so do not use up all four before you play it.",
)
def sticko() -> sol.Rules:
    """One foundation takes a short pack, by three steps: up in suit, down in the sister suit, or
    across to the other colour."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(1, Steps(), cards=1, start=sol.Start.NEVER, capacity=None),
        sol.Tableau(
            16, cards=1, start=sol.Start.NEVER, refill="s", layout=sol.Layout.GRID, columns=8
        ),
        pack=sol.pack(ranks=RING),
        shape="""
            s   .   f1  .   .   .   .   .
            t1  t2  t3  t4  t5  t6  t7  t8
            t9  t10 t11 t12 t13 t14 t15 t16
        """,
    )

import sol_solitaire as sol

PIQUET = [sol.Rank.ACE, *(rank for rank in sol.Rank if rank >= sol.Rank.SEVEN)]


@sol.game(
    "thirty",
    family="Raglan",
    skill="mostly skill",
    advice="An ace takes no card, so dig the aces out before anything else.",
)
def thirty() -> sol.Rules:
    """A small open puzzle for a pack of 32 cards, which takes about two minutes."""
    return sol.Rules(
        sol.Reserve(2, cards=1, face_down=False),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, ranks=PIQUET), lift=sol.Lift.TOP, capacity=8
        ),
        sol.Tableau(
            6,
            sol.Build.down(sol.ANY_SUIT, ranks=PIQUET[1:]),
            cards=5,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT, ranks=PIQUET[1:]),
        ),
        pack=sol.pack(ranks=PIQUET),
    )

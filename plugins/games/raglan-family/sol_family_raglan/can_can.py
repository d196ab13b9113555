import sol_solitaire as sol


@sol.game("can-can", family="Raglan", variant_of="king-albert", skill="mostly skill")
def can_can() -> sol.Rules:
    """King Albert on thirteen short piles with three spare cards, in which runs move and only a
    king fills a space."""
    return sol.Rules(
        sol.Reserve(3, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            13,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[4] * 10 + [3] * 3,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
    )

import sol_solitaire as sol


@sol.game("seven-devils", family="Raglan", variant_of="klondike", skill="mostly luck")
def seven_devils() -> sol.Rules:
    """Klondike with two packs in one pass, moving one card at a time. Seven more cards lie apart
    and can only go home."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(7, cards=1, face_down=False),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 8),
            face_down=True,
            sources="w f t",
        ),
        pack=sol.pack(2),
    )

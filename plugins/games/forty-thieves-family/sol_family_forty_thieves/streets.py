import sol_solitaire as sol


@sol.game(
    "streets",
    family="Forty Thieves",
    variant_of="forty-thieves",
    skill="mostly skill",
    advice="Let high cards go to the waste early, and keep the table for low ones.",
)
def streets() -> sol.Rules:
    """Forty Thieves in alternating colours, which doubles the places that each card can go."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4),
        pack=sol.pack(2),
    )

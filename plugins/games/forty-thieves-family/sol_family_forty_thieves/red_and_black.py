import sol_solitaire as sol


@sol.game(
    "red-and-black",
    title="Red and Black",
    family="Forty Thieves",
    variant_of="zebra",
    skill="balanced",
)
def red_and_black() -> sol.Rules:
    """Zebra in one pass, in which runs move together and you fill the spaces yourself."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, sol.Build.up(sol.ALTERNATING_COLOURS), laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )

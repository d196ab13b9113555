import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game("clink", family="FreeCell", variant_of="forecell", skill="mostly skill")
def clink() -> sol.Rules:
    """ForeCell with two cells, any card for a space and runs that move freely, under two
    foundations that each go round twice in alternating colours."""
    return sol.Rules(
        sol.Cells(2, cards=1),
        sol.Foundations(2, sol.Build.up(sol.ALTERNATING_COLOURS, wrap=True), capacity=26),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=6, lift=sol.Lift.RUN),
        Starters("f", "AC AH"),
    )

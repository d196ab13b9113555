"""The words in which the rule data refuses a move. What is legal is decided elsewhere."""

from sol_solitaire.model.phrases import any_of, counted, listed
from sol_solitaire.rules.overrides import overrides
from sol_solitaire.rules.pile import Pile
from sol_solitaire.rules.table import Drop, Table
from sol_solitaire.rules.terms import Lift, Start

_MOST_CARDS_NAMED = 8


def no_lift(table: Table, pile: Pile, size: int) -> str:
    """Why so many cards may not leave the pile, and what may."""
    kind, cards = pile.kind, table[pile]
    if covering := table.covering(pile):
        return f"{cards[-1]} is covered by {listed(covering)}."
    if kind.lift is Lift.NONE:
        return f"No card may be moved from {pile}."
    if kind.lift is Lift.TOP:
        return (
            f"{cards[-size]} lies under {counted(size - 1, 'card')}, and cards move one at a"
            f" time. Only {cards[-1]} can move from {pile}."
        )
    if kind.lift is Lift.TOP_OR_PILE:
        return f"Only the top card or the whole pile can move from {pile}."
    longest = kind.liftable(table, pile)[-1]
    movable = f"{cards[-longest]}..{cards[-1]}" if longest > 1 else cards[-1]
    return (
        f"{cards[-size]} and the {counted(size - 1, 'card')} on it are not a run"
        f" {kind.run_build.words}. Only {movable} can move from {pile}."
    )


def misfit(table: Table, drop: Drop) -> str:
    """Why the target does not want the card, and what it would take."""
    card, target, onto = drop.card, drop.target, drop.onto
    kind, wanted = target.kind, table.wanted(target)
    if covering := table.covering(target):
        return f"{card} cannot go to {target}, which is covered by {listed(covering)}."
    if kind.build is None and kind.start is Start.NEVER:
        return f"{card} cannot go to {target}: no card is played there."
    if onto is None:
        takes = f"takes only {any_of(wanted)}" if wanted else "takes no card"
        taker = "that space" if "starters" in overrides(kind) else f"an empty {kind.noun}"
        return f"{card} cannot go to {target}: {taker} {takes}."
    if kind._is_full(table[target]):
        held = f"already holds {onto}" if kind.capacity == 1 else "is full"
        return f"{card} cannot go to {target}, which {held}."
    if kind.build is None or not onto.face_up:
        return f"{card} cannot go to {target}: nothing is built there."
    if kind.removes_pairs:
        needs = f"{onto} needs {any_of(wanted)}" if wanted else f"{onto} has no partner"
        return f"{card} cannot pair with {onto}: cards go {kind.build.words}, so {needs}."
    takes = f", so {target} takes {any_of(wanted)}" if len(wanted) <= _MOST_CARDS_NAMED else ""
    rule = f"the {kind.noun} goes" if kind.count == 1 else f"{kind.noun}s go"
    return f"{card} cannot go on {onto}: {rule} {kind.build.words}{takes}."

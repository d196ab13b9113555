from collections.abc import Sequence

import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters

ROWS = [range(1, 9), range(9, 16), range(16, 24), range(24, 31), range(31, 39), range(39, 46)]
ROW_OF = {place: row for row, places in enumerate(ROWS) for place in places}
OPENED_BY = {
    "r1": "t1 t2 r2",
    "r2": "t3 t4 r1 r3",
    "r3": "t5 t6 r2 r4",
    "r4": "t7 t8 r3",
    "r5": "r1 r2 r6",
    "r6": "r2 r3 r5 r7",
    "r7": "r3 r4 r6",
}


def bricks(place: int, *steps: int, rows_down: int) -> list[str]:
    return [f"t{place + n}" for n in steps if ROW_OF.get(place + n) == ROW_OF[place] + rows_down]


def is_exposed(table: sol.Table, pile: sol.Pile) -> bool:
    if pile.name == "r8":
        return not table.cards_in("r5 r6 r7")
    if pile.letter == "r":
        return bool(table.spaces(OPENED_BY[pile.name]))
    around = bricks(pile.number, 7, 8, rows_down=1) + bricks(pile.number, -1, 1, rows_down=0)
    return pile.number in ROWS[-1] or any(not table[name] for name in around)


def strength(piles: sol.Table | sol.Position, name: str) -> int:
    names = [name]
    if name.startswith("t"):
        place = int(name[1:])
        names += bricks(place, -8, -7, rows_down=-1)
        names += bricks(place, -15, rows_down=-2) if len(names) == 2 else []
    return sum(card.rank for each in names for card in piles[each])


class Attackers(sol.Waste):
    """Moving cards from one of these piles to another joins them for an attack."""

    takes_groups = True


class Defending(sol.PileKind):
    replaces = ("build", "start")

    def check_drop(self, table: sol.Table, drop: sol.Drop) -> str | None:
        target, attack = drop.target, sum(card.rank for card in drop.cards)
        if not drop.onto:
            return f"{target} has already fallen."
        if not is_exposed(table, target):
            return f"{target} cannot be attacked yet: nothing beside or before it has fallen."
        if drop.onto.face_up and attack <= (needed := strength(table, target.name)):
            return f"An attack of {attack} is too weak: {target} has a strength of {needed}."
        return None

    def receive(self, table: sol.Table, drop: sol.Drop) -> None:
        if sum(card.rank for card in drop.cards) > strength(table, drop.target.name):
            table.move(drop.target, "x", len(table[drop.target]))
        else:
            table.put(drop.target, [card.up for card in table[drop.target]])
        table.move(drop.source, "x", len(drop.cards))
        if not table.cards_in("w"):
            table.deal_row("w")


class Bricks(Defending, sol.Tableau):
    """Attack a card of the wall by moving cards from a waste pile onto it. They must add up to
    more than its strength, and then they are discarded with it. An ace counts 1, a jack 11,
    a queen 12 and a king 13. A card's strength is its own value and those of the two cards above
    it. At the end of a long row, where only one is above it, the card two rows up counts too. A
    card can be attacked if it is in the bottom row, or has a gap below or beside it."""


class Guards(Defending, sol.Reserve):
    """Each of these piles is a guard. It is attacked as a card of the wall is, and its strength is
    the sum of its cards. r1 to r4 each stand behind two cards of the top row, and r5 to r7 each
    behind two of those guards. A guard can be attacked once one of the two in front of it, or a
    guard beside it, has fallen. The throne, r8, can be attacked once r5 to r7 have all fallen. You
    may attack a face-down guard with any strength. If you fail, your cards are discarded and the
    guard turns face up."""


class Conquests(sol.Scoring):
    """Each attack that succeeds scores the strength of its target."""

    def after(self, score: int, turns: Sequence[sol.Turn]) -> int:
        before, move, _, after = turns[-1]
        fell = move.target[:1] in ("r", "t") and not after[move.target]
        return score + (strength(before, move.target) if fell else 0)


class Siege(sol.Rules):
    """A deal discards what is left in the waste piles, and turns a card onto each. It happens by
    itself when an attack has emptied all three. There is no redeal."""

    replaces = ("onto",)

    def check_deal(self, table: sol.Table) -> str | None:
        return None if table["s"] else "The stock is empty, and there is no redeal in this game."

    def deal(self, table: sol.Table) -> None:
        for waste in table.select("w"):
            if table[waste]:
                table.move(waste, "x", len(table[waste]))
        table.deal_row("w")

    def is_won(self, table: sol.Table) -> bool:
        return not table["r8"]

    def progress(self, table: sol.Table) -> int:
        rows = [len(ROWS) - ROW_OF[pile.number] for pile in table.spaces("t")]
        return 20 * max(rows, default=0) + 30 * len(table.spaces("r")) + len(rows)

    def tally(self, table: sol.Table) -> str:
        return f"guards {7 - len(table.spaces('r1 r2 r3 r4 r5 r6 r7'))}"


@sol.game(
    "wall",
    family="Grid",
    skill="balanced",
    advice="Cut one narrow breach through the weakest cards, and save your strength for"
    " the guards.",
)
def wall() -> sol.Rules:
    """Fight through a wall of cards, and past seven guards, to the throne. It is like no other
    patience."""
    return Siege(
        sol.Stock(onto="w"),
        Attackers(
            3,
            sol.Build.anything(),
            cards=1,
            start=sol.Start.ANY,
            lift=sol.Lift.ANY,
            layout=sol.Layout.SIDEWAYS,
        ),
        Guards(
            8,
            cards=[3, 3, 3, 3, 2, 2, 2, 0],
            face_down=[3] * 4 + [0] * 4,
            turns_up=False,
            lift=sol.Lift.NONE,
            layout=sol.Layout.SIDEWAYS,
        ),
        Bricks(
            45,
            cards=1,
            lift=sol.Lift.NONE,
            start=sol.Start.NEVER,
            layout=sol.Layout.BRICKS,
            columns=8,
        ),
        sol.Discard(),
        Starters("r8", "KS KS"),
        pack=sol.pack(2),
        goal="the throne, r8, has fallen",
        scoring=Conquests(),
        shape="""
              x . . r8 . . . . . s
             . r5 . r6 . r7 . . . .
            r1 . r2 . r3 . r4 . . .
                   t1-t8 . w1
                   t9-t15 . .
                  t16-t23 . w2
                  t24-t30 . .
                  t31-t38 . w3
                  t39-t45 . .
        """,
    )

"""Lighthouse and Lighthouse in Fog, two short games for sol."""

from collections.abc import Sequence
from typing import Annotated, Literal

import sol_solitaire as sol
from sol_solitaire import Card, Drop, Pile, Rank, Table


class Stairs(sol.Build):
    words = "down by one or two ranks"

    def fits(self, below: Card, card: Card) -> bool:
        return below.rank - card.rank in (1, 2)


class Beacon(sol.PileKind):
    """An empty beacon takes a red card. A new card goes underneath."""

    letter = "b"
    noun = "beacon"

    def starters(self, table: Table, pile: Pile) -> frozenset[Card]:
        return frozenset(card for card in sol.pack() if card.red)

    def explain_misfit(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} is black, and only a red card lights the beacon."

    def receive(self, table: Table, drop: Drop) -> None:
        table.move(drop.source, drop.target)
        table.put(drop.target, (drop.card, *table[drop.target][:-1]))


class Rocks(sol.Tableau):
    """At most two cards move together, none onto its own suit. An uncovered ace goes home."""

    def check_lift(self, table: Table, pile: Pile, size: int) -> str | None:
        if size > 2:
            return f"{sol.counted(size, 'card')} are too heavy: lift one or two."
        return super().check_lift(table, pile, size)

    def check_drop(self, table: Table, drop: Drop) -> str | None:
        if drop.onto is not None and drop.onto.suit == drop.card.suit:
            return f"{drop.card} cannot go on its own suit."
        return super().check_drop(table, drop)

    def settle(self, table: Table, pile: Pile) -> None:
        super().settle(table, pile)
        if (top := table.top(pile)) is not None and top.rank == Rank.ACE:
            table.move(pile, table.spaces("f")[0])


class Oil(sol.Scoring):
    """You start with 1 for each card at home. Each new one earns 2, and a redeal costs 5."""

    def opening(self, position: sol.Position) -> int:
        return len(position.cards_in("f"))

    def after(self, score: int, turns: Sequence[sol.Turn]) -> int:
        steps = turns[-1].steps
        home = sum(len(step.cards) for step in steps if step.target.startswith("f"))
        return score + 2 * home - 5 * any(step.action is sol.Action.REDEAL for step in steps)


class Fog(sol.Rules):
    """Aces are dealt last. The stock turns one card, and a redeal shuffles the waste. An empty
    beacon draws a lone waste card once the stock is out. No waste card goes to a space."""

    def shuffle(self, seed: int) -> list[Card]:
        return sorted(sol.shuffled(self.pack, seed), key=lambda card: card.rank == Rank.ACE)

    def lay_out(self, table: Table, cards: Sequence[Card]) -> None:
        for place, pile in enumerate(table.select("t")):
            table.put(pile, (cards[2 * place].down, cards[2 * place + 1].up))
        table.put("s", [card.down for card in reversed(cards[8:])])

    def check_move(self, table: Table, drop: Drop) -> str | None:
        if (drop.source.name, drop.target.letter, drop.onto) == ("w", "t", None):
            return f"{drop.card} cannot find a space in the fog."
        return None

    def check_deal(self, table: Table) -> str | None:
        return None if table["s"] or (table["w"] and table.redeals) else "The tide is out."

    def deal(self, table: Table) -> None:
        if table["s"]:
            table.move("s", "w")
        else:
            table.use_redeal()
            table.gather("w")
            table.put("s", [card.down for card in table.reshuffled(table["s"])])

    def settle(self, table: Table) -> None:
        if len(table["w"]) == 1 and not table.cards_in("s b"):
            table.move("w", "b1")

    def is_won(self, table: Table) -> bool:
        return self.progress(table) == 0

    def progress(self, table: Table) -> int:
        return -len(table.cards_in("t b"))

    def tally(self, table: Table) -> str:
        return f"adrift {-self.progress(table)}"


@sol.game("lighthouse", aliases=["Pharos"], family="Lighthouse", skill="balanced")
def lighthouse(
    height: Annotated[int, "The highest rank in the pack, from 4 to 13."] = 5,
    draw: Annotated[Literal[1, 2], "How many cards the stock turns."] = 1,
) -> sol.Rules:
    """Carry a short pack up the stairs, with a beacon to rest cards on."""
    if not 4 <= height <= 13:
        raise sol.RulesError(f"height is from 4 to 13, not {height}.")
    return sol.Rules(
        sol.Stock(turn=draw, redeals=1),
        sol.Waste(),
        Beacon(1, sol.Build.anything(), capacity=2, sources="w t", layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4),
        Rocks(4, Stairs(), cards=3, lift=sol.Lift.RUN),
        pack=sol.pack(ranks=list(Rank)[:height]),
        scoring=Oil(),
    )


@sol.game("lighthouse-fog", title="Lighthouse in Fog", family="Lighthouse", advice="Dig early.")
def lighthouse_fog(
    second_tide: Annotated[bool, "Whether there is a second redeal."] = False,
) -> sol.Rules:
    """Clear the rocks and the beacon before the tide goes out."""
    return Fog(
        sol.Stock(redeals=2 if second_tide else 1),
        sol.Waste(),
        Beacon(1, sol.Build.anything(), capacity=2),
        sol.Foundations(4),
        Rocks(4, Stairs(), cards=2, face_down=1, lift=sol.Lift.RUN),
        pack=sol.pack(ranks=list(Rank)[:5]),
        goal="the piles and the beacon are empty",
        reshuffles=True,
        scoring=Oil(),
    )


@sol.hookimpl
def sol_games() -> list[sol.GameType]:
    return [lighthouse, lighthouse_fog]

"""The position in sentences, for `look`, `tops`, `status` and `find`."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from sol_solitaire.model.cards import Card, Cards
from sol_solitaire.model.phrases import any_of, capitalised, counted, listed
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.primitives.clauses import Takes
from sol_solitaire.rules.table import Pile, Table
from sol_solitaire.rules.terms import Layout
from sol_solitaire.text import labels
from sol_solitaire.text.board import Frame
from sol_solitaire.text.labels import spoken_name
from sol_solitaire.text.notation import places_of


def tally(game: Game, table: Table) -> str:
    """How far the game has come: `15 of 52 home`."""
    return re.sub(r"^(\w+) (\d+)/(\d+)$", r"\2 of \3 \1", game.rules.tally(table))


def status(game: Game, table: Table, frame: Frame) -> str:
    """The deal, how far it has come, and every count."""
    deal = f", deal {frame.seed}" if frame.seed is not None else ""
    options = "".join(f", {name} {value}" for name, value in game.changed_options.items())
    facts = [
        f"{game.title}{options}{deal}, move {frame.move_count}",
        tally(game, table),
        frame.score is not None and f"score {frame.score}",
        "s" in table.piles and f"{counted(len(table['s']), 'card')} in the stock",
        labels.rows_left(game, table),
        labels.redeals_to_show(game, table),
        labels.base_rank(game, table),
    ]
    return " ".join(f"{capitalised(fact)}." for fact in facts if fact)


def tops(table: Table) -> list[str]:
    """The cards in play: the tableau's on one line, and the others on the next."""
    piles = [pile for pile in table.piles.in_play if _in_reach(table, pile)]
    groups = [[p for p in piles if p.letter == "t"], [p for p in piles if p.letter != "t"]]
    lines = [" ".join(_top(table, pile) for pile in group) for group in groups if group]
    return lines or ["No card is in play."]


def look(table: Table, piles: Sequence[Pile]) -> Iterator[str]:
    """Each pile in full, from its top down."""
    for pile in piles:
        cards, name = labels.seen(table, pile), spoken_name(pile, first=True)
        if not cards:
            if len(piles) == 1 or not _is_gone(pile):
                yield _top(table, pile)
        elif not any(card.face_up for card in cards) and not pile.covered_by:
            yield f"{name}, {counted(len(cards), 'card')} face down."
        elif pile.kind.home and len(piles) > 1:
            yield f"{name}, {cards[-1]}, {counted(len(cards), 'card')}.{_needs(table, pile)}"
        else:
            count = f"{counted(len(cards), 'card')}: " if len(cards) > 1 else ""
            covering = table.covering(pile)
            covered = f" Covered by {listed(covering)}." if covering else ""
            row = _row_of(pile) if len(piles) > 1 else ""
            contents = _from_the_top(cards, labels.movable_run(table, pile))
            yield f"{row}{name}, {count}{contents}.{covered}{_needs(table, pile)}"


def hidden_cards(game: Game, table: Table, between: str, *, only_squared: bool) -> str | None:
    """The cards in play that do not show, for a puzzle. A view may draw those that are spread."""
    piles = []
    for pile in table.piles.in_play:
        cards = table[pile]
        hidden = sum(not card.face_up for card in labels.seen(table, pile))
        if labels.is_spread(table, pile):
            hidden *= not only_squared
        elif pile.kind.layout is not Layout.LINE and _gives_cards_back(game, pile):
            hidden = max(hidden, len(cards) - 1)
        if hidden > 0:
            names = between.join(str(card.up) for card in reversed(cards[:hidden]))
            piles.append(f"{spoken_name(pile)} {names}")
    return f"Hidden, from the top down: {'; '.join(piles)}." if piles else None


def _gives_cards_back(game: Game, pile: Pile) -> bool:
    """Whether its buried cards may matter. They cannot if no other pile ever gets a card."""
    takers = {each.pile for each in game.program.clauses if isinstance(each, Takes) and each.cards}
    is_odd = game.rules.words or game.program.unlowered
    return bool(takers - {pile} or game.rules.redeals != 0 or is_odd)


def whereabouts(table: Table, cards: Collection[Card], *, at_home: bool) -> Iterator[str]:
    """Where each of the cards is that the player can see, with or without those `at_home`."""
    for card in sorted(cards):
        for pile, size in places_of(table, card):
            depth = f"under {counted(size - 1, 'card')}" if size and size > 1 else "on top"
            if covering := table.covering(pile):
                depth = f"covered by {listed(covering)}"
            where = f"the {spoken_name(pile)}" if pile.name == pile.letter else pile
            if not pile.kind.home:
                yield f"{card} is in {where}, {depth}."
            elif at_home:
                yield f"{card} is home, in {where}."


def _is_gone(pile: Pile) -> bool:
    return pile.kind.layout in (Layout.LINE, Layout.PYRAMID)


def _in_reach(table: Table, pile: Pile) -> bool:
    top = table.top(pile)
    if pile.letter == "s":
        return bool(top and top.face_up)
    return not table.covering(pile) if top else not _is_gone(pile)


def _row_of(pile: Pile) -> str:
    row, column = divmod(pile.place, pile.kind.columns)
    return f"Row {row + 1}. " if pile.kind.layout is Layout.GRID and not column else ""


def _top(table: Table, pile: Pile) -> str:
    name, top = _row_of(pile) + spoken_name(pile, first=True), table.top(pile)
    if top:
        return f"{name}, {top if top.face_up else 'face down'}."
    wanted = table.wanted(pile)
    vague = labels.empty_label(table, pile) in ("--", "( )")
    return f"{name}, empty{'' if vague else f', takes {any_of(wanted)}'}."


def _needs(table: Table, pile: Pile) -> str:
    if series := labels.series(table, pile):
        return f" Needs {', '.join(series)}."
    wanted = table.wanted(pile)
    return f" Needs {any_of(wanted)}." if pile.letter == "f" and wanted else ""


def _from_the_top(cards: Cards, run: int) -> str:
    """From the top down, with a pause after the run that can move."""
    cut = len(cards) - run if run > 1 else len(cards)
    parts = []
    for part in (cards[cut:], cards[:cut]):
        for face_up, group in groupby(reversed(part), key=lambda card: card.face_up):
            alike = tuple(group)[::-1]
            names = [*labels.folded(alike)][::-1] if face_up else [f"{len(alike)} face down"]
            parts.append(", on ".join(names))
    return "; on ".join(parts)

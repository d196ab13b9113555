"""Boards: lines of cards, under optional lines for the foundations, cells, stock and waste."""

import re
from collections import Counter
from itertools import groupby

from sol_solitaire import (
    Card,
    FileError,
    FinishedRuns,
    Game,
    Position,
    Rank,
    SolError,
    Suit,
    counted,
)
from sol_tool_fc_formats.deals import Piles, dealt_from
from sol_tool_fc_formats.lines import (
    CARD,
    LABELLED,
    Line,
    lines_of,
    without_numbers,
    without_titles,
)
from sol_tool_fc_formats.reach import reach_of
from sol_tool_fc_formats.readings import piles_meant
from sol_tool_fc_formats.spacing import GAP, CardLine

_SUIT_HEIGHT = re.compile(r"([cdhs])-(10|[0-9atjqk])", re.IGNORECASE)
_COUNT = re.compile(r"^# (redeals|shuffle): ([0-9]{1,16})$", re.MULTILINE)
_CELL_WIDTH = 4


def read_board(game: Game, text: str) -> Position:
    """The one position that a board can mean."""
    named, lines, stock_line = _parts(game, text)
    listed = [line.cards for line in lines if line.cards]
    if not listed and not named:
        raise FileError("", None, "It holds no board in fc-solve's format.")
    counts = {name: int(count) for name, count in _COUNT.findall(text)}
    redeals, shuffle = counts.get("redeals"), counts.get("shuffle", 0)
    if opening := _dealt_from_a_pack(game, named, lines):
        return game.position(dict(opening.items()), redeals, shuffle)
    if "t1" not in game.piles:
        raise _cannot_hold(game)
    if not any(line.marked for line in lines):
        _check_the_cards(game, [*named.values(), *listed])
    piles = piles_meant(game, lines, named, stock_line)
    return game.position({name: cards for name, cards in piles.items() if cards}, redeals, shuffle)


def _parts(game: Game, text: str) -> tuple[Piles, list[CardLine], int]:
    """The piles that have labels, the other lines, and the number of any line that has the stock.

    Blank lines above the labels are left out.
    """
    named: Piles = {}
    lines: list[CardLine] = []
    stock_line = 0
    for line in without_titles(without_numbers(list(lines_of(text))), _is_title):
        try:
            if labelled := LABELLED.fullmatch(line.text):
                piles = _labelled_piles(game, labelled[1].lower(), labelled[2])
                if twice := named.keys() & piles.keys():
                    raise ValueError(f"An earlier line has already given {min(twice)}.")
                named |= piles
                stock_line = line.number if "s" in piles else stock_line
                lines = lines if any(each.text.strip() for each in lines) else []
            else:
                lines.append(CardLine(*line, _cards(line.text.lstrip().removeprefix(":"))))
        except ValueError as error:
            raise FileError("", line.number, str(error)) from error
    return named, lines, stock_line


def _dealt_from_a_pack(game: Game, named: Piles, lines: list[CardLine]) -> Position | None:
    """The opening, if all that the board has is the pack on one line."""
    written = [line for line in lines if line.text.strip()]
    if named.keys() == {"s"} and not written and len(lines) < len(game.piles.select("t")):
        return dealt_from(game, named["s"][::-1])
    is_a_pile = len(lines) == len(game.piles.select("t")) > 2 or any(each.marked for each in lines)
    if len(written) == 1 and not named and not is_a_pile:
        return dealt_from(game, written[0].cards)
    return None


def _check_the_cards(game: Game, groups: list[list[Card]]) -> None:
    """Raise SolError for a card that is doubled or missing, which no reading could mend."""
    cards = [card.up for group in groups for card in group]
    starters = Counter(reach_of(game).openings[0].cards_in("f")) - Counter(cards)
    held, pack = Counter(cards), Counter(game.rules.pack)
    if extra := sorted(held - Counter(game.rules.shuffle(game.type.seeds[0]))):
        copies = counted(held[extra[0]], "time")
        raise SolError(f"{extra[0]} appears {copies}, but the pack has {pack[extra[0]] or 'none'}.")
    if missing := sorted((pack - held - starters).elements()):
        more = f" and {len(missing) - 1} more are" if missing[1:] else " is"
        raise SolError(f"{missing[0]}{more} missing.")


def write_board(game: Game, position: Position) -> str:
    """The board that fc-solve reads, or black-hole-solver. It must read back as the position."""
    if any(pile.letter not in "cfstw" for pile in game.piles) or "f5" in game.piles:
        raise _cannot_hold(game)
    lines = []
    if "s" in game.piles:
        lines.append(" ".join(["Talon:", *(_name(card.up) for card in reversed(position["s"]))]))
    if len(foundations := [pile for pile in game.piles if pile.letter == "f"]) == len(Suit):
        tops = (max(position[pile]) for pile in foundations if position[pile])
        heights = dict.fromkeys(Suit, "0") | {card.suit: _name(card)[0] for card in tops}
        lines.append("Foundations: " + " ".join(f"{suit}-{top}" for suit, top in heights.items()))
    elif (lone := _lone_pile(game)) in game.piles and position[lone]:
        lines.append(" ".join(["Foundations:", *map(_name, position[lone])]))
    if cells := [position.top(pile.name) for pile in game.piles if pile.letter == "c"]:
        lines.append("Freecells: " + " ".join(_name(card) if card else "-" for card in cells))
    for name, cards in position.items():
        if name[0] == "t":
            lines.append(" ".join([":", *map(_name, cards)]))
    # The format has no place for these, and the solvers stop reading at the last pile.
    if position.redeals != (game.rules.redeals or None):
        lines.append(f"# redeals: {position.redeals}")
    if position.shuffle_key:
        lines.append(f"# shuffle: {position.shuffle_key}")
    text = "\n".join(lines) + "\n"
    try:
        read_back = read_board(game, text)
    except SolError as error:
        raise _cannot_hold(game) from error
    if not same_cards(read_back, position):
        raise _cannot_hold(game)
    return text


def same_cards(one: Position, other: Position) -> bool:
    """Whether two positions differ only in the order of their foundations, which is never said."""

    def piles(position: Position) -> list[tuple[str, str]]:
        return sorted(("f" if n[0] == "f" else n, repr(cards)) for n, cards in position.items())

    return piles(one) == piles(other)


def _cannot_hold(game: Game) -> SolError:
    return SolError(f"fc-solve's boards cannot hold the piles of {game.title}.")


def _is_title(line: Line) -> bool:
    """A line that is not mostly cards. A pile that was taken for one shows as missing cards."""
    if line.text.lstrip().startswith(":"):
        return False
    if labelled := LABELLED.fullmatch(line.text):
        # A title may start with the game's name, which is also a label.
        words = Line(0, labelled[2]).words
        has_cards = any(CARD.fullmatch(word) or _SUIT_HEIGHT.fullmatch(word) for word in words)
        return not has_cards and labelled[1].lower() in ("freecell", "deck")
    words = [word for word in line.words if not GAP.fullmatch(word)]
    return 2 * sum(bool(CARD.fullmatch(word)) for word in words) <= len(words)


def _labelled_piles(game: Game, label: str, text: str) -> Piles:
    if label == "waste":
        return {"w": _cards(text)}
    if label in ("talon", "stock", "deck"):
        return {"s": _stock(game, _cards(text))}
    if not label.startswith("found"):
        return _cells(text)
    if _SUIT_HEIGHT.search(text):
        return _foundations(game, text)
    cards = _cards(text.replace("-", ""))
    if "f2" not in game.piles:
        return {_lone_pile(game): cards}
    suits = [[*run] for _, run in groupby(cards, lambda card: card.suit)]
    return {f"f{number}": run for number, run in enumerate(suits or [[]], 1)}


def _stock(game: Game, cards: list[Card]) -> list[Card]:
    """The next card is listed first. It lies face up only in a game that deals it so."""
    shows = any(card.face_up for card in reach_of(game).openings[0].cards_in("s"))
    return [card.up if shows and not place else card.down for place, card in enumerate(cards)][::-1]


def _lone_pile(game: Game) -> str:
    """The pile that is meant by the foundations, in a game that has one at most."""
    return "f1" if "f1" in game.piles else "w"


def _name(card: Card) -> str:
    name = str(card.up).replace("10", "T")
    return name if card.face_up else f"<{name}>"


def _card(word: str) -> Card:
    return Card.parse(
        re.sub(
            r"^(\[?)1(?=[^0-9\W]|[\u2660-\u2667])", r"\1A", word.replace("<", "[").replace(">", "]")
        )
    )


def _cards(text: str) -> list[Card]:
    return [_card(word) for word in Line(0, text).words if not GAP.fullmatch(word)]


def _cells(text: str) -> Piles:
    words = list(re.finditer(r"\S+", text))
    # fc-solve prints an empty cell as blanks, so that only a card's column says which it is in.
    in_columns = all(word[0] != "-" and word.end() % _CELL_WIDTH == 0 for word in words)
    return {
        f"c{word.end() // _CELL_WIDTH if in_columns else place}": [_card(word[0])]
        for place, word in enumerate(words, 1)
        if word[0] not in ("-", "*")
    }


def _foundations(game: Game, text: str) -> Piles:
    piles: Piles = {}
    for word in Line(0, text).words:
        if not (item := _SUIT_HEIGHT.fullmatch(word)):
            raise ValueError(f'"{word}" is not a foundation, such as H-6.')
        suit = Suit(item[1].upper())
        height = 0 if item[2] == "0" else _card(item[2] + suit).rank
        piles[f"f{[*Suit].index(suit) + 1}"] = [Card(rank, suit) for rank in Rank if rank <= height]
    if "f1" in game.piles and isinstance(game.piles["f1"].kind, FinishedRuns):
        # A finished run has its king at the bottom, and takes the first place that is empty.
        runs = [cards[::-1] for cards in piles.values() if cards]
        return {"f1": []} | {f"f{number}": run for number, run in enumerate(runs, 1)}
    return piles

"""The whole board: a title, the piles, and whatever help there is room for."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from sol_solitaire.model.phrases import capitalised
from sol_solitaire.model.position import Position
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.table import Pile, Table
from sol_solitaire.rules.terms import Layout
from sol_solitaire.rules.vocabulary.piles import FinishedRuns
from sol_solitaire.text.board import fans, spreads
from sol_solitaire.text.board.squared import squared
from sol_solitaire.text.fitting import flowed, wrapped
from sol_solitaire.text.labels import spoken_name
from sol_solitaire.text.movefile import options_text

_KEYS_COLUMN = 44


@dataclass(frozen=True)
class Frame:
    """The room for a board, and what it shows besides the cards."""

    width: int = 80
    height: int = 20
    seed: int | None = None
    move_count: int = 0
    score: int | None = None
    keys: Sequence[str] = ()
    """Shown beside the piles, with the building rule under them, if there is room."""
    marks: bool = True
    """Whether to mark the piles in a line that can move."""
    key_line: str = ""
    """Shown under the piles if the keys do not fit beside them; at the opening, always."""


def draw(game: Game, position: Position, frame: Frame) -> list[str]:
    """The board as plain text. It is taller than the frame only if the cards leave no choice."""
    table = game.table(position)
    layouts = {pile: _layout_of(game, pile) for pile in game.piles}
    flat = [pile for pile in game.piles if layouts[pile] in (Layout.SQUARED, Layout.DIAL)]
    spread = [pile for pile in game.piles if pile not in flat]
    sections = [_title(game, table, frame), squared(game, table, flat, frame.width)]
    alike = groupby(spread, key=lambda pile: (pile.letter, layouts[pile]))
    groups = [(list(piles), layout) for (_, layout), piles in alike]
    while groups:
        piles, layout = groups.pop(0)
        left = frame.height - sum(map(len, sections))
        # The piles below must keep the least room that they can be drawn in.
        room = left - sum(len(_spread(game, table, *later, frame, 1)) for later in groups)
        if layout is Layout.PYRAMID and groups:
            room = min(room, left // 2)
        sections.append(_spread(game, table, piles, layout, frame, room))
    sections = [_trimmed(section) for section in sections if any(section)]

    def spare() -> int:
        return frame.height - sum(map(len, sections)) - (len(sections) - 1)

    if frame.keys:
        piles_alone = sections[-1]
        if len(frame.keys) - len(sections[-1]) <= spare():
            sections[-1] = _beside(sections[-1], frame.keys, frame.width)
        wants_line = sections[-1] is piles_alone and (spare() > 1 or not frame.move_count)
        keys = [frame.key_line] if wants_line and frame.key_line else []
        rule = wrapped(building_rule(game), frame.width)
        rule = rule if any(rule) and len(rule + keys) < spare() else []
        sections += filter(None, [rule + keys])
    gaps = len(sections) - 1 + min(0, spare())
    lines: list[str] = []
    for from_end, section in zip(reversed(range(len(sections))), sections, strict=True):
        lines += [*section, *([""] if 0 < from_end <= gaps else [])]
    return lines


def _title(game: Game, table: Table, frame: Frame) -> list[str]:
    options = options_text(game.changed_options)
    names = [
        game.title,
        options and f"({options})",
        frame.seed is not None and f"deal {frame.seed}",
    ]
    score = frame.score is not None and f"score {frame.score}"
    facts = [score, f"move {frame.move_count}", game.rules.tally(table)]
    left = "  ".join(name for name in names if name)
    right = "   ".join(fact for fact in facts if fact)
    gap = min(frame.width, 79) - len(left) - len(right)
    return [left + " " * gap + right] if gap > 1 else flowed([left, right], frame.width)


def _layout_of(game: Game, pile: Pile) -> Layout:
    """As declared, but for two things that the table shows by a game's shape."""
    kind = pile.kind
    if pile.letter == "t" and kind.covered_by and kind.layout in (Layout.FAN, Layout.SQUARED):
        return Layout.PYRAMID
    if kind.layout is not Layout.SQUARED or pile.letter not in "rt" or kind.hides_if_squared:
        return kind.layout
    is_fanned = any(site.direction for other, site in game.sites.items() if other.kind is kind)
    return Layout.SIDEWAYS if is_fanned else kind.layout


def _spread(
    game: Game, table: Table, piles: list[Pile], layout: Layout, frame: Frame, room: int
) -> list[str]:
    match layout:
        case Layout.FAN:
            return fans.upright(table, piles, frame.width, room)
        case Layout.GRID | Layout.BRICKS:
            return spreads.grid(table, piles, frame.width, room)
        case Layout.PYRAMID:
            deep = [p for p in piles if table[p][1:] and p.kind.layout is not Layout.PYRAMID]
            in_full = fans.sideways(table, deep, frame.width, 1) if deep else []
            return spreads.pyramid(table, piles, frame.width, room - len(in_full)) + in_full
        case Layout.LINE:
            moves = game.moves(table.position()) if frame.marks else []
            return spreads.line(table, piles, moves, frame.width, room)
        case _:
            return fans.sideways(table, piles, frame.width, room)


def _trimmed(lines: list[str]) -> list[str]:
    return "\n".join(map(str.rstrip, lines)).strip("\n").split("\n")


def _beside(lines: list[str], keys: Sequence[str], width: int) -> list[str]:
    last_column = min(width, 79) - max(map(len, keys))
    column = max(min(_KEYS_COLUMN, last_column), max(map(len, lines)) + 4)
    if column > last_column:
        return lines
    rows = zip_longest(lines, keys, fillvalue="")
    return [(text.ljust(column) + key).rstrip() for text, key in rows]


def building_rule(game: Game) -> str:
    """The gist of the rules, in a line or two."""
    builds: dict[str, dict[str, None]] = {}
    for pile in game.piles:
        kind = pile.kind
        if kind.build and not isinstance(kind, FinishedRuns):
            subject = f"the {spoken_name(pile)} goes" if pile.name == "w" else f"{kind.noun}s go"
            subject = "cards go" if kind.removes_pairs else subject
            builds.setdefault(subject, {})[kind.build.words] = None
        if kind.run:
            builds.setdefault("runs that move go", {})[kind.run.words] = None
    sentences = [
        capitalised(f"{'some ' * (len(words) > 1)}{subject} {', and others '.join(words)}.")
        for subject, words in builds.items()
        if len(words) <= 2
    ]
    return " ".join(
        sentences + [word.sentence(game.piles) for word in game.rules.words if word.in_reminder]
    )

"""Commands that only tell the player something."""

from itertools import groupby

from sol_solitaire.model.cards import EVERY_CARD, Card
from sol_solitaire.model.errors import InvalidMoveError
from sol_solitaire.model.moves import DEAL
from sol_solitaire.model.phrases import capitalised, counted
from sol_solitaire.repl.commands.declare import Context, built_in, command
from sol_solitaire.repl.reply import Reply
from sol_solitaire.rules.table import Pile
from sol_solitaire.text import labels, speech
from sol_solitaire.text.echo import described
from sol_solitaire.text.fitting import flowed
from sol_solitaire.text.notation import distinct, piles_named
from sol_solitaire.text.plain import quoted
from sol_solitaire.text.syntax import RANK_WORDS, parse_place

_MOVE_FORMS = {
    "3 1": "pile 3 onto pile 1",
    "w f": "waste to a foundation",
    "3 1 2": "exactly two cards",
    "3 1 all": "the longest group",
    "9d": "play that card",
    "9d 10d": "that card onto that",
    "w": "play that pile's card",
    "deal, d": "use the stock",
    "w; 3; d": "several at once",
    "Tab": "complete a move",
}


@command("moves", "m", in_files=True)
def moves(session: Context, reply: Reply) -> None:
    """list the legal moves"""
    game, position, display = session.play.game, session.play.position, session.display
    legal = distinct(game.table(position), game.moves(position))
    words = {move: described(game, position, move, spoken=display.spoken) for move in legal}
    if display.spoken or not legal:
        spoken = (capitalised(t if m == DEAL else f"{t}: {m}") + "." for m, t in words.items())
        reply.said.append(" ".join([f"{counted(len(legal), 'move')}.", *spoken]))
    else:
        reply.said += _columns({str(move): text for move, text in words.items()}, display.size[0])


@command("look [PILE]", "l", in_files=True)
def look(session: Context, reply: Reply, pile: str | None = None) -> None:
    """the board, or a pile"""
    play, display = session.play, session.display
    table = play.game.table(play.position)
    if pile is None and not display.spoken:
        reply.redraw = True
    elif pile is None:
        reply.said += [speech.status(play.game, table, display.frame(play))]
        reply.said += speech.look(table, list(table.piles))
    elif display.spoken:
        reply.said += speech.look(table, piles_of(session, pile))
    else:
        reply.said += [f"{each}: {labels.in_full(table, each)}" for each in piles_of(session, pile)]


@command("tops", in_files=True)
def tops(session: Context, reply: Reply) -> None:
    """the top cards"""
    reply.said += speech.tops(session.play.game.table(session.play.position))


@command("status", in_files=True)
def status(session: Context, reply: Reply) -> None:
    """the deal and counts"""
    play = session.play
    table = play.game.table(play.position)
    reply.said.append(speech.status(play.game, table, session.display.frame(play)))


@command("find CARD|next", in_files=True)
def find(session: Context, reply: Reply, what: str) -> None:
    """a card, or a rank"""
    table = session.play.game.table(session.play.position)
    if isinstance(card := parse_place(what), Card):
        cards, none = {card}, f"No {card} is showing."
    elif rank := RANK_WORDS.get(what.lower()):
        cards, none = {c for c in EVERY_CARD if c.rank is rank}, f"No {rank.word} is showing."
    elif what.lower() == "next":
        cards = {card for pile in table.piles.home for card in table.wanted(pile)}
        none = "No card that could go home next is showing."
    else:
        raise InvalidMoveError(f"find takes a card, a rank or next, not {quoted(what)}.")
    found = " ".join(speech.whereabouts(table, cards, at_home=what.lower() != "next"))
    reply.said.append(found or none)
    reply.marked = frozenset(cards if found else ())


@command("history", in_files=True)
def history(session: Context, reply: Reply) -> None:
    """the moves so far"""
    numbered = [f"{number}. {move}" for number, move in enumerate(session.play.moves, 1)]
    reply.said += flowed(numbered, session.display.size[0], "  ") or ["No move has been made."]


@command("again", in_files=True)
def again(session: Context, reply: Reply) -> None:
    """the last message"""
    reply.said += session.last_said or ["Nothing has been said yet."]


@command("rules", in_files=True)
def rules(session: Context, reply: Reply) -> None:
    """this game's rules"""
    from sol_solitaire.text.rulespage import rules_page

    reply.said += rules_page(session.play.game, session.display.size[0])


@command("help", "?", in_files=True)
def help_(session: Context, reply: Reply) -> None:
    """this list"""
    offered = (each for each in built_in(session) if each.name != "expect")
    shown = sorted(offered, key=lambda each: each.name)
    added = session.plugin_commands()
    commands = {", ".join(filter(None, (each.usage, each.short))): each.help for each in shown}
    for plugins_command, names in groupby(added, key=added.__getitem__):
        commands[", ".join(names)] = plugins_command.help
    own = {key.line: key.action for key in session.page.keys if key.line} if session.page else {}
    for table in filter(None, (own, _MOVE_FORMS, commands)):
        if session.display.spoken:
            reply.said += [f"{usage}: {text.rstrip('.?')}." for usage, text in table.items()]
        else:
            reply.said += [*_columns(table, session.display.size[0]), ""]
    reply.said.append("Name a pile as it is labelled. A bare number is a t pile.")


def piles_of(session: Context, name: str) -> list[Pile]:
    """The piles that a typed name or letter stands for."""
    place = parse_place(name)
    if not isinstance(place, str):
        raise InvalidMoveError(f"{quoted(name)} is not a pile.")
    return list(piles_named(session.play.game, place))


def _columns(table: dict[str, str], width: int) -> list[str]:
    left = max(map(len, table))
    cells = [f"{key:{left}}  {text}" for key, text in table.items()]
    size = max((len(cell) for cell in cells if len(cell) < width // 2), default=0)
    return [line.rstrip() for line in flowed((cell.ljust(size) for cell in cells), width, "  ")]

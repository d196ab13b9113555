"""Commands that write something down."""

import os
import shlex
from pathlib import Path

from sol_solitaire.model.errors import InvalidMoveError, SolError
from sol_solitaire.model.phrases import counted
from sol_solitaire.play import Play
from sol_solitaire.plugins.extensions import find_format
from sol_solitaire.repl.commands.declare import Context, command
from sol_solitaire.repl.reply import Reply
from sol_solitaire.storage import files, saves, seeds
from sol_solitaire.text.movefile import move_file
from sol_solitaire.text.plain import quoted


def command_for(play: Play) -> str | None:
    """The command that deals the same game, whatever defaults its reader has chosen."""
    if not play.from_seed:
        return None
    options = "".join(f" -o {name}={value}" for name, value in play.game.options.items())
    return f"sol play {shlex.quote(play.game.type._name)} --seed {play.seed}{options}"


@command("seed [NAME]", in_files=True)
def seed(session: Context, reply: Reply, *name: str) -> None:
    """show or store it"""
    play, command = session.play, command_for(session.play)
    if not name:
        reply.said.append(f"Deal {play.seed}: {command}" if command else "No seed gives this deal.")
        return
    if play.seed is None or command is None:
        raise SolError("No seed gives this deal, so there is none to store. Try save NAME.")
    stored = seeds.add(" ".join(name), play.game, play.seed)
    reply.said.append(f"Deal {play.seed} is stored as {quoted(stored.name)}.")


@command("save NAME", in_files=False)
def save(session: Context, reply: Reply, first: str, *rest: str) -> None:
    """keep this position"""
    name = " ".join([first, *rest])
    if not session.for_a_person:  # A script's moves may be anyone's, and take no time.
        session.play.assisted |= session.play.begun
    kept = saves.save_as(name, session.play)
    reply.said.append(f"Saved as {quoted(name)}.")
    if kept:
        reply.said.append(f'The game that had that name is kept in "{kept}".')


@command("export FILE", in_files=False)
def export(session: Context, reply: Reply, first: str, *rest: str) -> None:
    """write the moves"""
    play, parts = session.play, [first, *rest]
    text = move_file(play.game, play.opening, play.moves, play.seed)
    if parts[-1].startswith("--format="):
        parts[-1:] = parts[-1].split("=", 1)
    if len(parts) > 2 and parts[-2] == "--format":
        text = find_format(parts[-1]).write_moves(play.game, play.turns)
        del parts[-2:]
    if any(part.startswith("--") for part in parts):
        raise InvalidMoveError("That is typed as: export FILE, or export FILE --format NAME")
    if not (name := " ".join(parts)) or "\0" in name:
        raise InvalidMoveError(f"{quoted(name)} is not a file's name.")
    # Unlike pathlib, os.path does not raise where there is no home folder.
    path = Path(os.path.expanduser(name) if name.startswith("~/") else name)  # noqa: PTH111
    with files.trying("write", path):
        if path.exists() and not (path.is_file() and _is_replaceable(path, text, session)):
            raise SolError(f'"{name}" exists, and holds more than this would. Choose another name.')
    files.write_text(path, text)
    session.exported.add(text)
    reply.said.append(f'Wrote {counted(len(play.turns), "move")} to "{name}".')


def _is_replaceable(path: Path, text: str, session: Context) -> bool:
    """Whether the file has nothing that the new text lacks, or is just as this session wrote it."""
    try:
        old = files.read_text(path)
    except SolError:
        return False
    return text.startswith(old) or old in session.exported

"""The commands that show and change a person's settings."""

from sol_solitaire.model.errors import InvalidMoveError
from sol_solitaire.repl.commands.declare import Context, command
from sol_solitaire.repl.reply import Reply
from sol_solitaire.storage import settings
from sol_solitaire.storage.configuring import configure


@command("config [KEY]", in_files=False, for_people=True)
def config(session: Context, reply: Reply, *words: str) -> None:
    """your settings"""
    reset = "--reset" in words
    typed = [part for word in words if word != "--reset" for part in word.split("=", 1)]
    if len(typed) > 2:
        raise InvalidMoveError("That is typed as: config [KEY [VALUE]]")
    key, value = [*typed, None, None][:2]
    game = session.play.game
    if key and key.lower() in game.options and key.lower() not in settings.PREFERENCES:
        key = f"{game.id}.{key}"
    reply.said += configure(key, value, reset, reply.said.append, program="")
    if not key or (value is None and not reset):
        return
    if "." in key:
        reply.said.append(f"For a deal with it, type: play {key.rpartition('.')[0]} new")
        return
    # Only this one is taken from the file, since a flag may have set the others.
    name = settings.preference(key).parameter
    now = getattr(settings.Stored(lambda fault: None).settings, name)
    session.display = session.display.changed(**{name: now})
    reply.redraw = True


@command("favourite", in_files=False, for_people=True)
def favourite(session: Context, reply: Reply) -> None:
    """star this game, or not"""
    game = session.play.game
    standing = "now" if game.id in settings.toggle_favourite(game.id) else "no longer"
    reply.said.append(f"{game.title} is {standing} one of your favourites.")

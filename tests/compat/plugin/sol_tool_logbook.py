"""A keeper's log for sol, and simple advice for the Lighthouse games."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from sol_solitaire import Card, Game, Move, Position, PositionError, SolError, Turn, hookimpl, tools
from sol_solitaire.tools import Play

OURS = ("lighthouse", "lighthouse-fog")


def write(play: Play, event: str) -> None:
    tools.data_folder().mkdir(parents=True, exist_ok=True)
    with (tools.data_folder() / "logbook.txt").open("a", encoding="utf-8") as log:
        print(play.game.id, play.seed, event, file=log)


def homeward(game: Game, position: Position) -> list[Move]:
    return [move for move in game.moves(position) if move.target.startswith("f")]


def straight_home(game: Game, position: Position) -> list[Move] | None:
    """The moves that win by going home and nothing else, if there are such."""
    line = []
    while not game.is_won(position) and (moves := homeward(game, position)):
        line.append(moves[0])
        position = game.play(position, moves[0])
    return line if game.is_won(position) else None


def logbook(
    game: tools.GameArgument,
    seed: tools.SeedOption = None,
    daily: tools.DailyOption = False,
    options: tools.OptionsOption = None,
    position: tools.PositionOption = None,
    format: tools.FormatOption = None,
) -> None:
    """Count the cards in each pile of an opening."""
    play = tools.start_play(
        game, seed=seed, daily=daily, options=options, position=position, format=format
    )
    tools.say(*tools.tabulated((name, len(cards)) for name, cards in play.position.items()))


def note(play: Play, words: Sequence[str]) -> str:
    """Write a remark in the logbook."""
    if not words:
        raise SolError("Say what to note.")
    write(play, " ".join(words))
    return "Noted."


class Signals:
    """One line, parted by slashes: the redeals, the shuffle key and each pile; or the moves."""

    name = "signals"

    def read_position(self, game: Game, text: str) -> Position:
        try:
            redeals, key, *piles = text.strip().split("/")
            return game.position(dict(pile.split("=") for pile in piles), int(redeals), int(key))
        except ValueError:
            raise PositionError("These are not signals.") from None

    def write_position(self, game: Game, position: Position) -> str:
        piles = [f"{name}={' '.join(map(spell, cards))}" for name, cards in position.items()]
        return "/".join([str(position.redeals or 0), str(position.shuffle_key or 0), *piles])

    def read_moves(self, play: Play, text: str) -> Iterator[tuple[int, Move]]:
        for part in text.strip().split("/"):
            yield 1, tools.read_move(play.game, play.position, part)

    def write_moves(self, game: Game, turns: Iterable[Turn]) -> str:
        return "/".join(str(turn.move) for turn in turns)


def spell(card: Card) -> str:
    return str(card) if card.face_up else f"[{card.up}]"


@hookimpl
def sol_commands() -> dict[str, Callable[..., None]]:
    return {"logbook": logbook}


@hookimpl
def sol_prompt_commands() -> dict[str, tools.PromptCommand]:
    return {"note": note}


@hookimpl
def sol_formats() -> list[tools.Format]:
    return [Signals()]


@hookimpl
def sol_plugin_note() -> str:
    return "keeps logbook.txt"


@hookimpl
def sol_play_started(play: Play) -> None:
    write(play, "started")


@hookimpl
def sol_move_played(play: Play, turn: Turn) -> None:
    write(play, str(turn.move))


@hookimpl
def sol_play_ended(play: Play) -> list[str]:
    write(play, f"{play.result} with {play.score}")
    return ["The keeper closes the log."] if play.game.id in OURS else []


@hookimpl
def sol_hint(play: Play) -> tools.Hint | None:
    if play.game.id in OURS and (moves := homeward(play.game, play.position)):
        return tools.Hint(moves[0], "It feeds the lamp.")
    return None


@hookimpl
def sol_solve(game: Game, position: Position) -> tools.Solution | None:
    if game.id in OURS and (line := straight_home(game, position)):
        return tools.Solution("winnable", line, states=len(line), engine="logbook")
    return None


@hookimpl
def sol_safe_moves(game: Game, position: Position) -> list[Move] | None:
    if game.id not in OURS:
        return None
    return [move for move in homeward(game, position) if not position[move.target]][:1]


@hookimpl
def sol_sure_win(game: Game, position: Position) -> list[Move] | None:
    return straight_home(game, position) if game.id in OURS and not game.unseen(position) else None


@hookimpl
def sol_dead_end(play: Play) -> str | None:
    if play.game.id in OURS and play.status == "stuck":
        return "The lamp has gone out."
    return None

"""The plain view: a board that scrolls, or for a screen reader, words."""

import sys
from collections.abc import Iterator

from sol_solitaire import console
from sol_solitaire.plugins.detours import Page
from sol_solitaire.plugins.manager import explain
from sol_solitaire.repl.commands.advice import listed_win
from sol_solitaire.repl.display import Display, is_capable_terminal
from sol_solitaire.repl.interactive.keys import fitted_keys, key_bar, key_list
from sol_solitaire.repl.interactive.seat import Answer, Seat
from sol_solitaire.text import lines, speech
from sol_solitaire.text.fitting import flowed

_CHOICES_WHEN_WON = ("n new deal", "restart", "export FILE (the moves)", "q quit")
_CHOICES_WHEN_LOST = ("u undo", "restart this deal", "n new deal")


def plain_view(seat: Seat) -> None:
    """Print each answer under the last, until the player leaves or changes how things look."""
    play, display = seat.play, seat._display
    if display.spoken:
        display.show(
            [speech.status(play.game, play.game.table(play.position), display.frame(play))]
        )
    _show(seat, seat.greeting)
    seat.warm_up()
    for typed in _typed(seat):
        for answer in seat.answers(*typed):
            if seat._is_outdated or seat._has_nothing_to_show:
                return  # The next view greets the player with this answer.
            _show(seat, answer)
        if seat.over:
            return


def _show(seat: Seat, answer: Answer) -> None:
    try:
        seat._display.show(_lines_for(seat, answer), answer.found)
    except (Exception, SystemExit) as error:
        # Drawing asks the game's own code too. Undo may still get the player out of it.
        console.warn(explain(error))


def _lines_for(seat: Seat, answer: Answer) -> list[str]:
    """The answer's words, under the board if that has changed."""
    play, display = seat.play, seat._display
    said = [*answer.said, *listed_win(answer.win, display)]
    said = display.fitted([*said, *_choices(seat, display)] if answer.ended else said)
    if seat.page and seat._said_of_page is not None:
        said = _with_strip_and_words(said, seat.page, display)
    if display.spoken:
        return [*said, *(speech.tops(play.game.table(play.position)) if answer.redraw else ())]
    if not (answer.moved or answer.redraw or (answer.found and display.style.colour)):
        return said
    if not display.settings.keys or play.status != "playing" or seat.page:
        return ["", *display.board(play, (), len(said)), "", *said]
    keys = fitted_keys(key_bar(play), display.size[0], 3)
    key_line = "   ".join(f"{key.name} {key.action}" for key in keys)
    return ["", *display.board(play, key_list(play), len(said), key_line), "", *said]


def _with_strip_and_words(said: list[str], page: Page, display: Display) -> list[str]:
    """A page's keys are given as what can be typed, which a screen reader needs."""
    typed = [f"{key.line}: {key.action}" for key in page.keys if key.line]
    if display.spoken:
        return [*said, *filter(None, [" ".join(f"{each}." for each in typed)])]
    width = display.size[0]
    strip = [page.strip.in_text(width)] if page.strip else []
    return [*strip, *said, *flowed(typed, width, "   ")]


def _choices(seat: Seat, display: Display) -> list[str]:
    """What can be done in a game that is over."""
    separator = ". " if display.spoken else "   "
    offered = [f"{key.name} {key.action}" for key in seat._session.offered_at_the_end()]
    if seat.play.status == "won":
        return ["", separator.join([*offered, *_CHOICES_WHEN_WON])]
    return [separator.join([*offered, *_CHOICES_WHEN_LOST])]


def _typed(seat: Seat) -> Iterator[list[str]]:
    """The lines that each press of Enter gives. A paste may give several."""
    if seat._display.spoken:
        return _unedited_lines("move? ")
    if not is_capable_terminal():
        return _unedited_lines("> ")
    from sol_solitaire.repl.interactive.keyboard import edited_lines

    return edited_lines(seat, "> ")


def _unedited_lines(prompt: str) -> Iterator[list[str]]:
    while True:
        console.write(prompt)
        try:
            text = sys.stdin.readline(lines.MAX_FILE)
        except KeyboardInterrupt:
            console.write("\n")
            continue
        if not text:
            console.write("\n")
            return
        yield [text.rstrip("\r\n")]

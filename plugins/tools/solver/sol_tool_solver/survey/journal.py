"""The file of results, a line for each deal, from which a survey is picked up."""

import csv
import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import Any

import webencodings

from sol_solitaire import FileError
from sol_solitaire.tools import say
from sol_tool_solver.survey.task import Outcome

Line = dict[str, Any]
STANDARD_OUTPUT = Path("-")
_OPENING = '{"game": "'
_TELLING_START = re.compile(r'\{"game": "[^"]+", "options": \{')
_LABELS = ("game", "options", "player", "seed", "result")
_MEASURES = ("move_count", "score", "cards_home", "seconds")
_LIMITS = ("time_limit", "memory_limit", "state_limit")
_COLUMNS = (*_LABELS, *_MEASURES, "rules", "player_version", *_LIMITS, "fault")


class Journal:
    """Lines of other surveys are left where they are. `labels` are those of this one's first.

    The path `-` is standard output, from which nothing is picked up.
    """

    def __init__(self, path: Path, labels: Line) -> None:
        self._path, self._encoding = path, "utf-8"
        text = "" if path == STANDARD_OUTPUT else self._read()
        self._ends_in_mid_line = text[-1:] not in ("", "\n")
        is_csv = path.suffix.lower() == ".csv" and not text.lstrip().startswith("{")
        self._form = (_Csv if is_csv else _JsonLines)(labels)
        try:
            self._lines = self._form.read([line.rstrip(" ") for line in text.splitlines()])
        except _ForeignLineError as error:
            cause = "That is not a survey's result. Choose another file."
            raise FileError(str(path), error.args[0], cause) from None
        self._append("")

    def outcomes(
        self, labels: Line, defaults: dict[str, str], why_outdated: Callable[[Line], str | None]
    ) -> tuple[dict[int, Outcome], dict[int, str]]:
        """By seed, what it has under some labels; and why any other line is out of date."""
        found: dict[int, Outcome] = {}
        outdated = {}
        for line in self._lines:
            # A game may have gained options since.
            options = isinstance(line["options"], dict) and defaults | line["options"]
            if {"game": line["game"], "options": options, "player": line["player"]} != labels:
                continue
            if cause := why_outdated(line):
                outdated[line["seed"]] = cause
            elif line["seed"] not in found or found[line["seed"]].result == "undecided":
                measures = (line.get(name) for name in _MEASURES)
                numbers: list[Any] = [n if isinstance(n, int | float) else None for n in measures]
                found[line["seed"]] = Outcome(line["result"], *numbers)
        return found, outdated

    def add(self, line: Line) -> None:
        """Keep one deal's result."""
        self._append("\n" * self._ends_in_mid_line + self._form.text(line))
        self._ends_in_mid_line = False

    def _read(self) -> str:
        if not self._path.is_file():
            return ""
        try:
            text, encoding = webencodings.decode(self._path.read_bytes(), "utf-8")
        except OSError as error:
            raise FileError(str(self._path), None, f"Cannot read it: {error.strerror}.") from error
        self._encoding = encoding.codec_info.name
        return str(text)

    def _append(self, text: str) -> None:
        if self._path == STANDARD_OUTPUT:
            say(*text.splitlines())
            return
        try:
            with self._path.open("a", encoding=self._encoding, errors="replace") as file:
                file.write(text)
        except OSError as error:
            raise FileError(str(self._path), None, f"Cannot write it: {error.strerror}.") from error


class _ForeignLineError(Exception):
    """The number of a line that is neither a result nor the start of one."""


class _JsonLines:
    def __init__(self, labels: Line) -> None:
        self._own_start = json.dumps(labels)

    def read(self, texts: list[str]) -> list[Line]:
        lines = [(text.rstrip(), _parsed(text)) for text in texts]
        results = [value for _, value in lines if _is_result(value)]
        for number, (text, value) in enumerate(lines, 1):
            cut_short = value is None and self._starts_a_result(text, among_results=bool(results))
            if text and not cut_short and not _is_result(value):
                raise _ForeignLineError(number)
        return results

    def text(self, line: Line) -> str:
        return json.dumps(line) + "\n"

    def _starts_a_result(self, text: str, among_results: bool) -> bool:
        """With no whole result to vouch for the file, the scrap itself must look like ours."""
        if among_results:
            return _OPENING.startswith(text[: len(_OPENING)])
        is_own = len(text) > len(_OPENING) and self._own_start.startswith(text)
        return is_own or bool(_TELLING_START.match(text))


class _Csv:
    """Each option has a column too, for grouping. A file keeps its own columns and delimiter."""

    def __init__(self, labels: Line) -> None:
        options = (name for name in labels["options"] if name not in _COLUMNS)
        self._columns, self._delimiter = [*_COLUMNS[:2], *options, *_COLUMNS[2:]], ","
        self._has_head = False

    def read(self, texts: list[str]) -> list[Line]:
        results = []
        for number, text in enumerate(texts, 1):
            if not text.strip(",;\t"):
                continue
            if not self._has_head:
                self._delimiter = max(",;\t", key=text.count)
                self._columns, self._has_head = self._cells(text.lower()), True
                if not {*_LABELS} <= {*self._columns}:
                    raise _ForeignLineError(number)
            elif len(cells := self._cells(text)) >= len(self._columns):  # Or it was cut short.
                results.append(_from_cells(dict(zip(self._columns, cells, strict=False))))
                if not _is_result(results[-1]):
                    raise _ForeignLineError(number)
        return results

    def text(self, line: Line) -> str:
        values = line["options"] | line | {"options": line["variant"]}
        rows: list[Iterable[object]] = [] if self._has_head else [self._columns]
        rows.append([values.get(column) for column in self._columns])
        csv.writer(text := StringIO(), delimiter=self._delimiter, lineterminator="\n").writerows(
            rows
        )
        self._has_head = True
        return text.getvalue()

    def _cells(self, text: str) -> list[str]:
        """Each line is read alone, so that one which ends inside quotes swallows no other."""
        with suppress(csv.Error):
            return [cell.strip() for cell in next(csv.reader([text], delimiter=self._delimiter))]
        return []


def _from_cells(cells: dict[str, str]) -> Line:
    options = dict(each.partition("=")[::2] for each in cells["options"].split())
    texts = {name: cells.get(name, "").replace(",", ".") for name in ("seed", *_MEASURES, *_LIMITS)}
    return (
        cells
        | {"options": options}
        | {name: _parsed(text.removesuffix(".0")) for name, text in texts.items()}
    )


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _is_result(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and value.keys() >= {"game", "options", "player"}
        and type(value.get("seed")) is int
        and value.get("result") in ("won", "lost", "undecided")
    )

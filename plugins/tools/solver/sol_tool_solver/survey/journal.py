"""The file of results, a line for each deal, from which a survey is picked up."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import webencodings

from sol_solitaire import FileError
from sol_solitaire.tools import say

STANDARD_OUTPUT = Path("-")
_OPENING = '{"game": "'
_TELLING_START = re.compile(r'\{"game": "[^"]+", "options": \{')


class Journal:
    """Lines of other surveys are left where they are. With no path, nothing is kept.

    The path `-` is standard output, from which nothing is picked up.
    """

    def __init__(
        self,
        path: Path | None,
        labels: dict[str, Any],
        defaults: dict[str, str] | None = None,
        can_reuse: Callable[[dict[str, Any]], bool] = lambda line: True,
    ) -> None:
        self._is_printed = path == STANDARD_OUTPUT
        self._path = None if self._is_printed else path
        self._own_start = json.dumps(labels)
        self._encoding = "utf-8"
        self._ends_in_mid_line = False
        self.results: dict[int, str] = {}
        self.outdated: set[int] = set()
        """The seeds of its lines that were made under other conditions."""
        for line in self._read():
            if isinstance(line["options"], dict):  # A game may have gained options since.
                line["options"] = (defaults or {}) | line["options"]
            if any(line.get(key) != value for key, value in labels.items()):
                continue
            if not can_reuse(line):
                self.outdated.add(line["seed"])
            elif self.results.get(line["seed"], "undecided") == "undecided":
                self.results[line["seed"]] = line["result"]
        self._append("")

    def add(self, line: dict[str, Any]) -> None:
        """Keep one deal's result."""
        self.results[line["seed"]] = line["result"]
        if self._is_printed:
            say(json.dumps(line))
        self._append("\n" * self._ends_in_mid_line + json.dumps(line) + "\n")
        self._ends_in_mid_line = False

    def _read(self) -> list[dict[str, Any]]:
        if self._path is None or not self._path.is_file():
            return []
        try:
            text, encoding = webencodings.decode(self._path.read_bytes(), "utf-8")
        except OSError as error:
            raise FileError(str(self._path), None, f"Cannot read it: {error.strerror}.") from error
        self._encoding = encoding.codec_info.name
        self._ends_in_mid_line = text[-1:] not in ("", "\n")
        lines = [(line.rstrip(), _parsed(line)) for line in text.splitlines()]
        results = [value for _, value in lines if _is_result(value)]
        for number, (line, value) in enumerate(lines, 1):
            cut_short = value is None and self._starts_a_result(line, among_results=bool(results))
            if line and not cut_short and not _is_result(value):
                raise FileError(
                    str(self._path), number, "That is not a survey's result. Choose another file."
                )
        return results

    def _starts_a_result(self, line: str, among_results: bool) -> bool:
        """With no whole result to vouch for the file, the scrap itself must look like ours."""
        if among_results:
            return _OPENING.startswith(line[: len(_OPENING)])
        is_own = len(line) > len(_OPENING) and self._own_start.startswith(line)
        return is_own or bool(_TELLING_START.match(line))

    def _append(self, text: str) -> None:
        if self._path is None:
            return
        try:
            with self._path.open("a", encoding=self._encoding) as file:
                file.write(text)
        except OSError as error:
            raise FileError(str(self._path), None, f"Cannot write it: {error.strerror}.") from error


def _parsed(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _is_result(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and value.keys() >= {"game", "options", "player"}
        and type(value.get("seed")) is int
        and value.get("result") in ("won", "lost", "undecided")
    )

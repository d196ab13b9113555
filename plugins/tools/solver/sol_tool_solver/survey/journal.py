"""The file of results, a line for each deal, from which a survey is picked up."""

import json
from pathlib import Path
from typing import Any

from sol_solitaire import FileError


class Journal:
    """Lines of other surveys are left where they are. With no path, nothing is kept."""

    def __init__(self, path: Path | None, labels: dict[str, Any]) -> None:
        self._path = path
        self._ends_in_mid_line = False
        self.results: dict[int, str] = {}
        for line in self._read():
            if all(line.get(key) == value for key, value in labels.items()):
                self.results[line["seed"]] = line["result"]
        self._append("")

    def add(self, line: dict[str, Any]) -> None:
        """Keep one deal's result."""
        self.results[line["seed"]] = line["result"]
        self._append("\n" * self._ends_in_mid_line + json.dumps(line) + "\n")
        self._ends_in_mid_line = False

    def _read(self) -> list[dict[str, Any]]:
        if self._path is None or not self._path.is_file():
            return []
        try:
            text = self._path.read_text("utf-8-sig", "replace")
        except OSError as error:
            raise FileError(str(self._path), None, f"Cannot read it: {error.strerror}.") from error
        self._ends_in_mid_line = text[-1:] not in ("", "\n")
        lines = []
        for number, line in enumerate(text.split("\n"), 1):
            try:
                value = json.loads(line)
                if type(value["seed"]) is int and value["result"] in ("won", "lost", "undecided"):
                    lines.append(value)
                    continue
            except (ValueError, KeyError, TypeError, RecursionError):
                cut_short = '{"game": '.startswith(line[:9].rstrip())
                if cut_short:
                    continue
            raise FileError(
                str(self._path), number, "That is not a survey's result. Choose another file."
            )
        return lines

    def _append(self, text: str) -> None:
        if self._path is None:
            return
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise FileError(str(self._path), None, f"Cannot write it: {error.strerror}.") from error

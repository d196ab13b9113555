"""A game's source as one module, with all that it takes from its family written into it."""

import ast
import inspect
import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import NamedTuple

from sol_solitaire import GameType, SolError

_KEPT_KEYWORDS = ("family", "seeds")
"""The others, such as its advice, are claims about the original that an edit may make untrue."""
_SHARED = ("sol_family_", "sol_words_")
_WIDTH = 100


class _Statement(NamedTuple):
    node: ast.stmt
    text: str
    """With the comments above it, and any docstring below."""


def standalone_source(game: GameType, names: Mapping[str, str]) -> tuple[str, str]:
    """The source of a copy of a game under the `id` in `names`, and the name of its function."""
    module = game.function.__module__
    statements = _statements(module, game)
    declaring = [each for each in statements if _id_declared_by(each.node) == game.id]
    if not declaring:
        raise SolError(
            f"{game.title} is made by other code, and has no function of its own to copy."
        )
    copy, main = _Copy(game), declaring[0]
    assert isinstance(main.node, ast.FunctionDef)
    functions = (each.node for each in statements if isinstance(each.node, ast.FunctionDef))
    hooks = {node.name for node in functions if node.name.startswith("sol_")} - {"sol_games"}
    copy.take(module, _used(main.node) | hooks)
    function, text = main.node.name, main.text
    if names["id"] != game.id:
        is_taken = names["function"] in copy.names
        function = f"game_{names['snake']}" if is_taken else names["function"]
        text = _renamed(main, names["id"], function, game)
    return copy.source(text), function


class _Copy:
    """The statements that a game needs, each after those that it needs in turn."""

    def __init__(self, game: GameType) -> None:
        self._game, self._package = game, game.function.__module__.partition(".")[0]
        self._imports: defaultdict[str, set[str]] = defaultdict(set)
        """What is imported from each module, or under "" the modules that are imported whole."""
        self._body: dict[str, ast.stmt] = {}
        self.names: set[str] = set()

    def take(self, module: str, wanted: set[str]) -> None:
        """Copy the statements that define some names in a module, and those that they use."""
        statements, needed = _statements(module, self._game), set[str]()
        while wanted - needed:
            needed = set(wanted)
            chosen = (each.node for each in statements if _defined(each.node) & needed)
            wanted = needed.union(*map(_used, chosen))
        for node, text in statements:
            if isinstance(node, ast.Import | ast.ImportFrom):
                self._import(node, needed)
            elif _defined(node) & needed or (not _defined(node) and not _is_text(node)):
                self._body[text] = node
            self.names |= _defined(node) & needed

    def source(self, last: str) -> str:
        """The whole module, with one more function at its end."""
        lines = [(name.split()[0], False, f"import {name}") for name in self._imports.pop("", ())]
        lines += [(name, True, _from_import(name, each)) for name, each in self._imports.items()]
        lines.sort(key=lambda line: (line[1], line[0]))
        groups: tuple[list[str], list[str]] = [], []
        for module, _, line in lines:
            groups[module.partition(".")[0] not in sys.stdlib_module_names].append(line)
        source, was_long = "\n\n".join("\n".join(group) for group in groups if group), None
        for text, node in self._body.items():
            is_long = isinstance(node, ast.FunctionDef | ast.ClassDef)
            source += "\n" * (3 if is_long or was_long else 2 if was_long is None else 1) + text
            was_long = is_long
        return f"{source}\n\n\n{last}\n"

    def _import(self, node: ast.Import | ast.ImportFrom, needed: set[str]) -> None:
        origin = "." * node.level + (node.module or "") if isinstance(node, ast.ImportFrom) else ""
        is_always = origin == "__future__"
        aliases = [each for each in node.names if is_always or _bound(each) in {*needed, "*"}]
        is_own = origin.partition(".")[0] in ("", self._package) or origin.startswith(_SHARED)
        if not (origin and is_own):
            for alias in aliases:
                self._imports[origin].add(ast.unparse(alias))
        elif origin.startswith(".") or any(each.asname or each.name == "*" for each in aliases):
            raise SolError(f"sol cannot copy {self._game.title}, for its line: {ast.unparse(node)}")
        elif aliases:
            self.take(origin, {alias.name for alias in aliases})


def _statements(module: str, game: GameType) -> list[_Statement]:
    try:
        source = inspect.getsource(import_module(module))
    except (OSError, TypeError):
        raise SolError(f"The source of {game.title} is not there to copy.") from None
    lines, end = source.split("\n"), 0
    found: list[_Statement] = []
    for node in ast.parse(source).body:
        text, end = "\n".join(lines[end : node.end_lineno]).strip("\n"), node.end_lineno or end
        if found and _is_text(node):
            found[-1] = found[-1]._replace(text=f"{found[-1].text}\n{text}")
        else:
            found.append(_Statement(node, text))
    return found


def _is_text(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _bound(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _defined(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):
        return set(map(_bound, node.names))
    return {name.id for name in _names_in(node) if isinstance(name.ctx, ast.Store)}


def _used(node: ast.stmt) -> set[str]:
    """The names that it reads, less a function's own."""
    if isinstance(node, ast.ClassDef):
        heads = (*node.bases, *node.decorator_list)
        return {name.id for head in heads for name in _names_in(head)}.union(*map(_used, node.body))
    names = list(_names_in(node))
    own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    own |= {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
    return {name.id for name in names} - own


def _names_in(node: ast.AST) -> Iterator[ast.Name]:
    return (each for each in ast.walk(node) if isinstance(each, ast.Name))


def _id_declared_by(node: ast.stmt) -> object:
    match node:
        case ast.FunctionDef(decorator_list=[ast.Call(function, [ast.Constant(id), *_])]):
            return id if ast.unparse(function).rpartition(".")[2] == "game" else None
    return None


def _from_import(module: str, names: set[str]) -> str:
    ordered = sorted(names, key=lambda name: (not name.isupper(), name[0].islower(), name.lower()))
    line = f"from {module} import {', '.join(ordered)}"
    tall = f"from {module} import (\n{''.join(f'    {name},{chr(10)}' for name in ordered)})"
    return line if len(line) <= _WIDTH else tall


def _renamed(game: _Statement, id: str, function: str, original: GameType) -> str:
    node = ast.parse(game.text).body[0]
    assert isinstance(node, ast.FunctionDef)
    call = node.decorator_list[0]
    assert isinstance(call, ast.Call)
    kept = (ast.get_source_segment(game.text, k) for k in call.keywords if k.arg in _KEPT_KEYWORDS)
    arguments = ", ".join([f'"{id}"', *filter(None, kept)])
    # A game in a file has no id that the copy could find it by.
    if relative := original.variant_of if original.path else original.id:
        arguments += f", variant_of={json.dumps(relative)}"
    summary = f"A variant of {original.title}."
    lines = game.text.split("\n")
    if _is_text(first := node.body[0]):
        lines[first.lineno - 1 : first.end_lineno] = [f'{" " * first.col_offset}"""{summary}"""']
    rest = "\n".join(lines[node.lineno - 1 :]).replace(f"def {node.name}", f"def {function}", 1)
    return f"@{ast.unparse(call.func)}({arguments})\n{rest}"

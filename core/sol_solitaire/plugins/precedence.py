"""Which names give way: all that sol added after its first release, to anyone else's plugin.

Only the first release is on record, so a new game or command needs no mark.
"""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from sol_solitaire.plugins.discovery import Package

NameKind = Literal["distribution", "game", "called", "command", "word", "format"]

_SOURCE_FOLDER = r'\b(?:plugins/games|plugins/tools|contrib_games)/[\w-]+/?"'
_COPYRIGHT = r"(?m)^Copyright \(c\) [-0-9, ]+ (.*)$"
_HOLDER = "the sol contributors"


def in_first_release(kind: NameKind, name: str) -> bool:
    """Whether sol has had a name from the start."""
    return f"{kind} {name}" in _first_release()


def is_later(package: Package, kind: NameKind, name: str) -> bool:
    """Whether a distribution's name for something is one that sol added, and so gives way."""
    return not in_first_release(kind, name) and is_own(package)


@cache
def is_own(package: Package) -> bool:
    """Whether a distribution is one of sol's. Any other is a stranger.

    A later one cannot be told by its name, since `sol new` gives a stranger's the same.
    """
    return (
        package.carried
        or _is_from_sols_source(package)
        or _has_sols_licence(package)
        or in_first_release("distribution", package.name)
    )


def _is_from_sols_source(package: Package) -> bool:
    """An installer records the folder that it installed from, editable or not."""
    return bool(re.search(_SOURCE_FOLDER, package.read("direct_url.json")))


def _has_sols_licence(package: Package) -> bool:
    """`make dist` puts it in each distribution that is published."""
    return re.findall(_COPYRIGHT, package.read("licenses/LICENSE")) == [_HOLDER]


@cache
def _first_release() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("first_release.txt").read_text("utf-8").splitlines())

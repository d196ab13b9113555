"""Names, versions and requirements. `packaging` is slow to import, so each use imports it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from sol_solitaire.version import DISTRIBUTION, __version__

if TYPE_CHECKING:
    from packaging.requirements import Requirement

_USUAL_BOUND = f"{DISTRIBUTION}>={'.'.join(__version__.split('.')[:2])}"
"""The requirement that `sol new` writes, which is met without asking `packaging`."""


def normalised(name: str) -> str:
    """A name in the one spelling that compares equal. Every start needs this."""
    return re.sub(r"[-_.]+", "-", name).lower()


def is_newer(version: str, other: str) -> bool:
    """Whether both are versions, and the first is the later."""
    from packaging.version import InvalidVersion, Version

    try:
        return Version(version) > Version(other)
    except InvalidVersion:
        return False


def names_needed(lines: Iterable[str]) -> list[str]:
    """The distributions that some requirements ask for here, with no extra chosen."""
    names = []
    for line in lines:
        with suppress(ValueError):
            if requirement := _in_force(line):
                names.append(normalised(requirement.name))
    return list(dict.fromkeys(names))


def unmet_bounds(lines: Iterable[str]) -> Iterator[str]:
    """Why sol is too old for some requirements. An upper bound is left to the installer."""
    for line in lines:
        if line != _USUAL_BOUND and normalised(line).startswith(DISTRIBUTION):
            try:
                yield from _unmet(line)
            except ValueError:
                yield f'its requirement "{line}" cannot be read'


def _unmet(line: str) -> Iterator[str]:
    from packaging.specifiers import Specifier

    requirement = _in_force(line.replace(".*", ""))  # As a lower bound, 0.3.* is 0.3.
    if not requirement or normalised(requirement.name) != DISTRIBUTION:
        return
    for clause in sorted(requirement.specifier, key=str):
        least = clause.version
        if clause.operator == ">" and not clause.contains(__version__, prereleases=True):
            yield f"it needs a sol newer than {least}, and this is {__version__}"
        elif clause.operator in (">=", "~=", "==", "==="):
            bound = Specifier(f">={least.partition('+')[0]}")
            if not bound.contains(__version__, prereleases=True):
                yield f"it needs sol {least} or newer, and this is {__version__}"


def _in_force(line: str) -> "Requirement | None":
    from packaging.requirements import Requirement

    requirement = Requirement(line)
    return requirement if not requirement.marker or requirement.marker.evaluate() else None

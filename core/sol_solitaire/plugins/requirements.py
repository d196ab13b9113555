"""Names, versions and requirements. `packaging` is slow to import, so a usual start avoids it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from sol_solitaire.version import DISTRIBUTION, __version__

if TYPE_CHECKING:
    from packaging.requirements import Requirement

_LOWER_BOUND = re.compile(r"(?<![<!])([>~=]=*)\s*([0-9.]*)([^\s,)]*)")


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
    """Why sol is too old for some requirements. No upper bound counts, since the API only grows."""
    for line in lines:
        if normalised(line).startswith(DISTRIBUTION) and not _is_plainly_met(line):
            try:
                yield from _unmet(line)
            except ValueError:
                yield f'its requirement "{line}" cannot be read'


def _unmet(line: str) -> Iterator[str]:
    from packaging.specifiers import Specifier

    requirement = _in_force(line)
    if not requirement or normalised(requirement.name) != DISTRIBUTION:
        return
    for clause in sorted(requirement.specifier, key=str):
        least = clause.version.removesuffix(".*")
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


def _is_plainly_met(line: str) -> bool:
    """A shortcut that can only say yes: each bound is an earlier release, or just this one."""
    here = _numbers(__version__)
    return bool(here) and all(
        numbers
        and not rest.startswith("!")
        and (_numbers(numbers) < here or (_numbers(numbers) == here and sign != ">" and not rest))
        for sign, numbers, rest in _LOWER_BOUND.findall(line.partition(";")[0].replace("*", ""))
    )


def _numbers(release: str) -> list[int]:
    """Those of a final release, less the zeros at its end. Any other version has none."""
    parts = re.sub(r"(\.0*)+$", "", release).split(".")
    return list(map(int, parts)) if all(map(str.isdecimal, parts)) else []

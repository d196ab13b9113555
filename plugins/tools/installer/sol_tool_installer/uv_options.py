"""The options of `uv tool install`, from a receipt's settings and from pip's options."""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sol_tool_installer.arguments import Option

_ONLY_IN_UVS_OWN_SETTINGS = (
    "dependency-metadata",
    "extra-build-dependencies",
    "extra-build-variables",
)
_REPEATABLE = ("--index", "--extra-index-url", "--find-links", "--config-settings")
_ALIKE = {"--default-index": "--index-url"}
_FOR_PACKAGES = {"--no-binary": "--no-binary", "--only-binary": "--no-build"}


def from_receipt(settings: dict[str, Any]) -> Iterator[Option]:
    """A setting has the name of its option, with a few exceptions."""
    for key, value in settings.items():
        if key == "index":
            yield from map(_index, (each for each in value if not each.get("explicit")))
        elif key == "build-isolation":
            if value == "shared":
                yield "--no-build-isolation", None
            elif isinstance(value, dict):
                yield from (("--no-build-isolation-package", n) for n in value["shared-package"])
        elif key == "exclude-newer":
            yield "--exclude-newer", settings.get("exclude-newer-span", value)
        elif key == "config-settings-package":
            for package, table in value.items():
                yield from ((f"--{key}", f"{package}:{each}") for each in _values(table))
        elif value is True:
            yield f"--{key}", None
        elif value is not False and key not in ("exclude-newer-span", *_ONLY_IN_UVS_OWN_SETTINGS):
            yield from ((f"--{key}", each) for each in _values(value))


def from_pip(options: Iterable[Option], names: Sequence[str]) -> Iterator[Option]:
    """pip's options as uv spells them. An upgrade is of the named plugins, and not of sol."""
    for option, value in options:
        if option == "--upgrade":
            yield from (("--upgrade-package", name) for name in names)
        elif option == "--force-reinstall":
            yield from (("--reinstall-package", name) for name in names)
        elif option == "--pre":
            yield "--prerelease", "allow"
        elif option in _FOR_PACKAGES and value:
            switch = _FOR_PACKAGES[option]
            for name in value.split(","):
                if name != ":none:":
                    yield (switch, None) if name == ":all:" else (f"{switch}-package", name)
        else:
            yield option, value


def merged(recorded: Iterable[Option], typed: Sequence[Option]) -> list[Option]:
    """As in uv's own upgrades, what is typed or set in a variable comes before the receipt."""
    given = {_ALIKE.get(option, option) for option, _ in typed}
    if given & {"--index-url", "--index", "--extra-index-url"}:
        given.add("--no-index")  # Nothing else could undo a recorded one.
    given |= {"--index-url"} if {"UV_INDEX_URL", "UV_DEFAULT_INDEX"} & set(os.environ) else set()
    kept: list[Option] = []
    for option, value in recorded:
        variable = os.environ.get(f"UV_{option[2:].upper().replace('-', '_')}", "")
        if option in _REPEATABLE or option.endswith("-package"):
            # uv ignores the variable once it is given the option.
            parts = variable.split("," if option == "--find-links" else None)
            kept += [*((option, part) for part in parts if part), (option, value)]
        elif _ALIKE.get(option, option) not in given and (option == "--python" or not variable):
            kept.append((option, value))
    return [*typed, *(each for each in dict.fromkeys(kept) if each not in typed)]


def _index(index: dict[str, Any]) -> Option:
    if index.get("format") == "flat":
        return "--find-links", index["url"]
    named = f"{index['name']}={index['url']}" if index.get("name") else index["url"]
    return "--default-index" if index.get("default") else "--index", named


def _values(value: Any) -> list[str]:
    if isinstance(value, list):
        return [each for item in value for each in _values(item)]
    if isinstance(value, dict):
        if value.keys() == {"timestamp", "span"}:
            return [value["span"]]
        return [f"{key}={each}" for key, item in value.items() for each in _values(item)]
    return [str(value).lower() if isinstance(value, bool) else str(value)]

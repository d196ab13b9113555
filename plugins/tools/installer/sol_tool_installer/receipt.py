"""uv's record of a tool: what it was told to install, and how."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from sol_solitaire import SolError
from sol_tool_installer.arguments import Option
from sol_tool_installer.uv_options import from_receipt

_LISTS = {
    "constraints": "--constraints",
    "overrides": "--overrides",
    "excludes": "--excludes",
    "build-constraint-dependencies": "--build-constraints",
}


@dataclass(frozen=True)
class Recorded:
    """One requirement."""

    name: str
    extras: str
    """With their brackets."""
    spec: str
    """All of it, as it would be typed."""
    editable: bool = False
    place: Path | None = None
    """The file or folder that it came from."""


@dataclass(frozen=True)
class Receipt:
    """All that uv would forget if its next command did not say it again."""

    host: Recorded
    plugins: list[Recorded]
    lists: dict[str, list[str]]
    """Constraints and the like, by the option that takes a file of them."""
    options: list[Option]
    with_programs: list[str]
    """The other distributions whose programs are on the path."""
    programs_folder: Path | None


def read_receipt(path: Path) -> Receipt:
    """What uv has recorded of a tool. Raises SolError unless all of it is understood."""
    try:
        with path.open("rb") as file:
            tool = tomllib.load(file)["tool"]
        host, *plugins = map(_recorded, tool["requirements"])
        programs = tool.get("entrypoints", [])
        owners = {each.get("from", host.name) for each in programs}
        python = [("--python", tool["python"])] if "python" in tool else []
        return Receipt(
            host,
            plugins,
            {
                flag: [_recorded(each).spec for each in tool.get(key, ())]
                for key, flag in _LISTS.items()
            },
            [*from_receipt(tool.get("options", {})), *python],
            sorted(owners - {host.name}),
            Path(programs[0]["install-path"]).parent if programs else None,
        )
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise SolError(f"{path} cannot be read, so other plugins could be lost: {error}") from error


def _recorded(entry: dict[str, Any] | str) -> Recorded:
    if isinstance(entry, str):
        return Recorded(entry, "", entry)
    name = entry["name"]
    extras = f"[{','.join(entry['extras'])}]" if entry.get("extras") else ""
    if folder := entry.get("editable"):
        return Recorded(name, extras, folder + extras, True, Path(folder))
    place = entry.get("directory") or entry.get("path")
    if place:
        source = f" @ {Path(place).as_uri()}"
    elif "git" in entry:
        source = f" @ {_git_url(entry['git'])}"
    elif "url" in entry:
        source = f" @ {entry['url']}{_subdirectory(entry)}"
    else:
        source = entry.get("specifier", "")
    marker = f" ; {entry['marker']}" if "marker" in entry else ""
    return Recorded(name, extras, name + extras + source + marker, False, place and Path(place))


def _git_url(recorded: str) -> str:
    url, _, query = recorded.partition("#")[0].partition("?")
    fields = dict(parse_qsl(query))
    revision = fields.get("rev") or fields.get("tag") or fields.get("branch")
    return f"git+{url}{f'@{revision}' if revision else ''}{_subdirectory(fields)}"


def _subdirectory(fields: dict[str, str]) -> str:
    return f"#subdirectory={fields['subdirectory']}" if "subdirectory" in fields else ""

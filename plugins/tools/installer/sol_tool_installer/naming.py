"""Which distribution a word of pip's stands for, and the words in a requirements file."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

import webencodings
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_sdist_filename, parse_wheel_filename

from sol_solitaire import SolError

_COMMENT = re.compile(r"(^|\s)#.*|\s--hash[= ].*")
_LINE = re.compile(r"(?:(-r|--requirement|-e|--editable)[=\s]*)?(.+)")
_ARCHIVES = (".whl", ".tar.gz", ".zip")


def as_requirement(word: str) -> Requirement | None:
    """The word as a requirement, unless it is a file, a folder or a bare URL."""
    with suppress(ValueError):
        requirement = Requirement(word)
        return None if requirement.name.endswith(_ARCHIVES) else requirement
    return None


def name_of(word: str) -> str | None:
    """The distribution's name, if it can be told without building or fetching anything."""
    if requirement := as_requirement(word):
        return canonicalize_name(requirement.name)
    place = Path(re.sub(r"\[[^]]*\]$", "", word))
    with suppress(OSError, ValueError, KeyError, TypeError):
        if (file := unquote(place.name)).endswith(".whl"):
            return parse_wheel_filename(file)[0]
        if file.endswith(".tar.gz") and place.is_file():
            return parse_sdist_filename(file)[0]
        with (place / "pyproject.toml").open("rb") as project:
            return canonicalize_name(tomllib.load(project)["project"]["name"])
    return None


def listed_in(file: Path, within: tuple[Path, ...] = ()) -> Iterator[str]:
    """What a requirements file names, with the files that it includes and without its options."""
    if file.resolve() in within:
        raise SolError(f"{file} includes itself.")
    try:
        text, _ = webencodings.decode(file.read_bytes(), "utf-8")
    except OSError as error:
        raise SolError(f"{file}: Cannot read it: {error.strerror}.") from error
    for line in re.sub(r"\\\r?\n", " ", text).splitlines():
        if match := _LINE.fullmatch(_COMMENT.sub("", line).strip()):
            option, word = match.groups()
            if option in ("-r", "--requirement"):
                if "://" not in word:
                    yield from listed_in(file.parent / word, (*within, file.resolve()))
            elif not word.startswith("-"):
                yield word

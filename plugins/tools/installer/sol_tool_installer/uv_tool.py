"""`uv tool`, which keeps only what its last command named, so each command repeats the receipt."""

import os
import re
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from sol_solitaire import SolError
from sol_solitaire.tools import say
from sol_tool_installer.arguments import Option, as_words, each_after, parse
from sol_tool_installer.base import HOST, NO_DOWNGRADE, Command, Installer, everything_named
from sol_tool_installer.naming import as_requirement, name_of
from sol_tool_installer.receipt import Receipt, Recorded, read_receipt
from sol_tool_installer.uv_options import from_pip, merged

_FINDING = ("--index", "--default-index", "--index-url", "--extra-index-url", "--find-links")
_FINDING_SWITCHES = ("--no-index", "--offline", "--no-build-isolation")
_EARLIER_GUARD = re.compile(rf"{HOST}>=[\w.]+")


class UvTool(Installer):
    """An environment of `uv tool install`."""

    def install(self, words: Sequence[str]) -> list[Command]:
        asked, receipt = parse(words), self._receipt()
        finding = merged(receipt.options, asked.options)
        names = {
            word: name_of(word) or self._name_by_uv(word, finding)
            for word in everything_named(asked)
        }
        options = list(from_pip(asked.options, [name for name in names.values() if name]))
        # As under pip, a bare name is content with the copy that is there.
        upgrading = asked.has("--upgrade")
        replaced = {name for word, name in names.items() if upgrading or not _is_bare(word)}
        host = None
        for word in [*asked.packages, *asked.editables]:
            if names[word] == HOST and HOST in replaced:
                host = Recorded(HOST, "", word, word in asked.editables)
        others = [word for word in asked.packages if not host or word != host.spec]
        editables = [word for word in asked.editables if not host or word != host.spec]
        if host and receipt.host.extras:
            others.append(HOST + receipt.host.extras)
        options += [("--with", word) for word in others]
        options += [("--with-editable", word) for word in editables]
        options += [("--with-requirements", file) for file in asked.requirement_files]
        options += [("--constraints", file) for file in asked.constraint_files]
        return [self._again(receipt, host, replaced - {HOST}, options)]

    def uninstall(self, names: Sequence[str], options: Sequence[Option]) -> Command:
        receipt = self._receipt()
        receipt.with_programs[:] = [each for each in receipt.with_programs if each not in names]
        return self._again(receipt, None, names, options)

    def _receipt(self) -> Receipt:
        return read_receipt(self.prefix / "uv-receipt.toml")

    def _again(
        self,
        receipt: Receipt,
        host: Recorded | None,
        without: Collection[str | None],
        typed: Sequence[Option],
    ) -> Command:
        host = host or self._at_hand(receipt.host)
        words = ["uv", "tool", "install", *(["--editable"] if host.editable else []), host.spec]
        for plugin in dict.fromkeys(receipt.plugins):
            if plugin.name not in without:
                plugin = self._at_hand(plugin)
                words += ["--with-editable" if plugin.editable else "--with", plugin.spec]
        words += as_words(merged(filter(_is_still_there, receipt.options), typed))
        words += each_after("--with-executables-from", receipt.with_programs)
        for option, recorded in receipt.lists.items():
            lines = list(dict.fromkeys(recorded))
            if option == "--constraints":
                lines = [
                    *(each for each in lines if not _EARLIER_GUARD.fullmatch(each)),
                    NO_DOWNGRADE,
                ]
            if lines:
                # uv ignores the variable once it is given the option.
                variable = f"UV_{option[2:].upper().replace('-', '_').removesuffix('S')}"
                files = [*os.environ.get(variable, "").split(), self._file_of(option[2:], lines)]
                words += each_after(option, files)
        # This shell may not have the settings that sol was installed with.
        variables = {"UV_TOOL_DIR": str(self.prefix.parent)}
        if receipt.programs_folder:
            variables["UV_TOOL_BIN_DIR"] = str(receipt.programs_folder)
        return Command(words, variables)

    def _at_hand(self, recorded: Recorded) -> Recorded:
        """uv refuses a file that has gone, but keeps a copy that is asked for by its version."""
        if not recorded.place or recorded.place.exists():
            return recorded
        gone = f"{recorded.name} came from {recorded.place}, which has gone."
        if not (version := self.version_of(recorded.name)):
            raise SolError(f"{gone} Put it back, or give sol install its new place.")
        say(f"{gone} The installed {version} is kept.")
        pinned = f"{recorded.name}{recorded.extras}=={version}"
        return Recorded(recorded.name, recorded.extras, pinned)

    def _name_by_uv(self, word: str, options: Sequence[Option]) -> str | None:
        finding = [each for each in options if each[0] in _FINDING + _FINDING_SWITCHES]
        line = ["uv", "pip", "compile", "-", "--no-deps", "--no-header", "--no-annotate"]
        line += ["--color", "never", "--python", sys.executable]
        # uv names a folder or a file only if it is given as a URL.
        place = Path(word.partition("[")[0])
        source = place.absolute().as_uri() if os.path.lexists(place) else word
        answer = Command([*line, *as_words(filter(_is_still_there, finding))]).output(source)
        return name_of(answer.decode().strip()) if answer.strip() else None


def _is_bare(word: str) -> bool:
    requirement = as_requirement(word)
    return bool(requirement and not requirement.url and not requirement.specifier)


def _is_still_there(option: Option) -> bool:
    """uv stops at a folder of wheels that has gone."""
    name, value = option
    if name != "--find-links" or not value or not value.startswith("file:"):
        return True
    return Path(url2pathname(urlsplit(value).path)).exists()

"""Compiles the kernel. A missing C compiler is forgiven, and any other failure is not."""

import os
import re
import runpy
import shutil
import tempfile
from contextlib import chdir, redirect_stderr
from io import StringIO
from itertools import chain
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

KERNEL = Path("sol_tool_solver/kernel")
JOINED = KERNEL / "joined.py"
DIRECTIVES = {
    "annotation_typing": False,  # The annotations are for mypy. The C types are in the .pxd files.
    "auto_pickle": False,
    "boundscheck": False,
    "cdivision": True,
    "infer_types": True,
    "initializedcheck": False,
    "language_level": 3,
    "wraparound": False,
}


class CompileKernel(BuildHookInterface[Any]):
    scratch: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        source = Path(self.root, KERNEL)
        if version == "editable":
            for stale in binaries_in(source):
                stale.unlink()
        self.scratch = Path(tempfile.mkdtemp())
        shutil.copytree(
            source, self.scratch / KERNEL, ignore=shutil.ignore_patterns("*.so", "*.pyd")
        )
        (self.scratch / KERNEL.parent / "__init__.py").touch()
        with chdir(self.scratch):
            if not has_compiler():
                self.app.display_warning("No C compiler: sol's solver will use its slower search.")
                return
            compile_kernel()
        for binary in binaries_in(self.scratch / KERNEL):
            if version == "editable":
                shutil.copy(binary, source)
            else:
                build_data["force_include"][str(binary)] = (KERNEL / binary.name).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch)


def binaries_in(folder: Path) -> list[Path]:
    return [*folder.glob("*.so"), *folder.glob("*.pyd")]


def has_compiler() -> bool:
    """Whether the smallest extension can be built, which takes Python's headers too."""
    from setuptools import Extension
    from setuptools.errors import BaseError, CCompilerError

    Path("probe.c").write_text(
        "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n"
    )
    try:
        build([Extension("probe", ["probe.c"])])
    except (BaseError, CCompilerError, OSError):
        return False
    return True


def compile_kernel() -> None:
    from Cython.Build import cythonize
    from Cython.Compiler.Errors import CompileError

    write_constants()
    origins = join_modules()
    try:
        with redirect_stderr(StringIO()) as report:
            extensions = cythonize([str(JOINED)], compiler_directives=DIRECTIVES, quiet=True)  # type: ignore[no-untyped-call]
    except CompileError:
        place = r"\S*joined\.(py|pxd):(\d+)"
        errors = re.sub(place, lambda at: origins[at[1]][int(at[2]) - 1], report.getvalue())
        raise SystemExit(errors) from None
    build(extensions)


def join_modules() -> dict[str, list[str]]:
    """Put in place of joined.py the text of the modules that it imports, and of their types.

    For each suffix, it gives the file and number that each line had.
    """
    names = re.findall(r"(?m)^from sol_tool_solver\.kernel\.([\w.]+) import", JOINED.read_text())
    among_them = re.compile(
        rf"(?m)^from sol_tool_solver\.kernel\.({'|'.join(names)}) import (\([^)]*\)|.*)"
    )
    origins = {}
    for suffix, head in ("py", ""), ("pxd", 'cimport cython\ninclude "codes.pxi"'):
        lines = {f"{JOINED}:{number}": line for number, line in enumerate(head.splitlines(), 1)}
        for file in (KERNEL / f"{name.replace('.', '/')}.{suffix}" for name in names):
            text = among_them.sub(lambda cut: "\n" * cut[0].count("\n"), file.read_text("utf-8"))
            lines |= {f"{file}:{number}": line for number, line in enumerate(text.splitlines(), 1)}
        JOINED.with_suffix(f".{suffix}").write_text("\n".join([*lines.values(), ""]), "utf-8")
        origins[suffix] = list(lines)
    return origins


def write_constants() -> None:
    """Give C each number in codes.py and features.py, so that no size or code is stated twice."""
    lines, files = [], (KERNEL / "codes.py", KERNEL / "evaluators/features.py")
    for name, value in chain.from_iterable(runpy.run_path(str(file)).items() for file in files):
        if name.isupper() and value < 2**31:
            lines.append(f"cdef enum:\n    {name} = {value}\n")
        elif name.isupper():
            lines.append(f'cdef extern from *:\n    const unsigned long long {name} "{value}ULL"\n')
    (KERNEL / "codes.pxi").write_text("".join(lines))


def build(extensions: list[Any]) -> None:
    from setuptools import Distribution

    for extension in extensions:
        chosen = os.name == "nt" or "-O" in os.environ.get("CFLAGS", "")
        extension.extra_compile_args = [] if chosen else ["-O3", "-g0"]
    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib = "."
    command.ensure_finalized()
    command.run()

"""Compiles the kernel. A missing C compiler is forgiven, and any other failure is not."""

import os
import re
import runpy
import shutil
import tempfile
from contextlib import chdir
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

    write_constants()
    join_modules()
    build(cythonize([str(JOINED)], compiler_directives=DIRECTIVES, quiet=True))  # type: ignore[no-untyped-call]


def join_modules() -> None:
    """Put in place of joined.py the text of the modules that it imports, and of their types."""
    names = re.findall(r"(?m)^from sol_tool_solver\.kernel\.(\w+) import", JOINED.read_text())
    among_them = rf"(?m)^from sol_tool_solver\.kernel\.({'|'.join(names)}) import .*$"
    code, types = (
        "\n".join((KERNEL / f"{name}.{suffix}").read_text(encoding="utf-8") for name in names)
        for suffix in ("py", "pxd")
    )
    JOINED.write_text(re.sub(among_them, "", code), encoding="utf-8")
    JOINED.with_suffix(".pxd").write_text(f'cimport cython\ninclude "codes.pxi"\n{types}')


def write_constants() -> None:
    """Give C each number in codes.py, so that no size or code is stated twice."""
    lines = []
    for name, value in runpy.run_path(str(KERNEL / "codes.py")).items():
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

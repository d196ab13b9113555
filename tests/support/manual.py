"""Following a page of the manual, as a reader would."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from support import ROOT
from support.wheels import install_into

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language=r"\w+"):
    return re.findall(rf"(?ms)^```({language})\n(.*?)^```$", Path(ROOT, page).read_text("utf-8"))


def follow(page, sol, terminal, monkeypatch):
    """Run its commands, move files and plugins, and compare what it shows with what sol prints."""
    site = Path("site").absolute()
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # Examples replace each other in a second.
    Path(os.environ["SOL_HOME"]).mkdir()
    Path(os.environ["SOL_HOME"], "settings.toml").write_text("symbols = false")
    shown, module = "", None
    saving = r"(?ms)Save this as `(.*?)`:\n\n```python\n(.*?)^```$"
    for name, source in re.findall(saving, Path(ROOT, page).read_text("utf-8")):
        Path(name).write_text(source)
    for language, text in blocks(page):
        if language == "console":
            for line in text.splitlines():
                command, _, file = line.removeprefix("$ sol ").partition(" > ")
                words = shlex.split(command)
                if words[0] == "install":
                    install_into(site, *words[1:])
                    monkeypatch.setenv("PYTHONPATH", words[-1], prepend=os.pathsep)
                    (module,) = Path(words[-1]).glob("sol_*.py")
                elif words[0] == "play":
                    shown = terminal(*words).text
                else:
                    shown = sol(*words).stdout
                    Path(file or os.devnull).write_text(shown, "utf-8")
                    if words[0] == "new" and words[1].endswith(".py"):
                        module = Path(words[1])
        elif language == "text" and shown:
            assert text.strip() in shown
        elif language == "sol":
            sol("run", "-", input=text)
        elif language == "python" and module and re.search(r"@hookimpl|@sol\.game", text):
            module.write_text(text)
        elif language == "python" and module and "def test_" in text:
            Path("test_example.py").write_text(text)
            subprocess.run([sys.executable, "-m", "pytest", "test_example.py"], check=True)

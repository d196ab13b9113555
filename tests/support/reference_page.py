"""docs/reference.md, made from the source of every public name. `make docs` runs this module."""

import re
from functools import cache

import griffe

from support import GAMES_WORDS, PUBLIC_MODULES, ROOT
from support.surface import MADE_ONLY_BY_SOL

PATH = ROOT / "docs/reference.md"
OPENING = """# Reference

<!-- `make docs` writes this page from the source. -->

This page gives the signature of every public name, and of every hook. [The API](api.md),
[Writing a game](writing-a-game.md) and [Writing a tool](writing-a-tool.md) explain how they go
together.
"""


@cache
def package():
    return griffe.load("sol_solitaire", search_paths=[ROOT / "core"], allow_inspection=False)


def games_word(folder, target):
    module, _, name = target.partition(":")
    modules = package().modules_collection  # It holds the word's bases.
    found = griffe.load(
        module, search_paths=[folder], allow_inspection=False, modules_collection=modules
    )
    return found[name]


def member(path):
    found = package()[path.removeprefix("sol_solitaire.")]
    return found.final_target if found.is_alias else found


def sections():
    """Each heading, with the things that go under it."""
    for name in PUBLIC_MODULES:
        module = package() if name == "sol_solitaire" else member(name)
        names = sorted(map(str, module.exports))
        yield f"`{name}`", [member(f"{name}.{each}") for each in names]
    yield (
        "Words that live beside a game",
        [games_word(*at) for _, at in sorted(GAMES_WORDS.items())],
    )
    hooks = member("sol_solitaire.plugins.hookspecs").functions.values()
    yield "Hooks", [hook for hook in hooks if hook.name.startswith("sol_")]


def summary(thing):
    """Its docstring on one line, less any example."""
    text = thing.docstring.value if thing.docstring else ""
    return " ".join(re.split(r">>>|```", text)[0].split())


def parameters(given):
    shown, is_after_star = [], False
    for each in given:
        stars = {"variadic positional": "*", "variadic keyword": "**"}.get(each.kind.value, "")
        if each.kind.value == "keyword-only" and not is_after_star:
            shown.append("*")
        is_after_star |= stars == "*" or each.kind.value == "keyword-only"
        typed = f": {each.annotation}" if each.annotation else ""
        default = f" = {each.default}" if each.default and not stars else ""
        shown += [f"{stars}{each.name}{typed}{default}"] * (each.name != "self")
    return ", ".join(shown).replace("(lambda: ", "").replace("))(),", "),")


def constructor(cls):
    """A kind of pile shows only what it changes, since it takes all the keywords of its base."""
    bases = [base.name for base in cls.mro()]
    if "NamedTuple" in map(str, cls.bases):
        fields = [each for each in cls.attributes.values() if "property" not in each.labels]
        return ", ".join(
            f"{signature(each)}{f' = {each.value}' if each.value else ''}" for each in fields
        )
    if cls.name in MADE_ONLY_BY_SOL or "__init__" not in cls.all_members:
        return None
    given = cls.all_members["__init__"].parameters
    if "PileKind" not in bases:
        return parameters(given)
    own = [each for each in given if each.name in (*cls.members, "count", "build")]
    return f"{parameters(own)}, ..."


def signature(thing):
    if thing.is_function:
        return f"{thing.name}({parameters(thing.parameters)}) -> {thing.returns}"
    if thing.is_class:
        arguments = constructor(thing)
        return f"class {thing.name}" + ("" if arguments is None else f"({arguments})")
    if str(thing.value).startswith(("Callable[", "Literal[", "tuple[")):
        return f"{thing.name} = {thing.value}"
    return f"{thing.name}: {thing.annotation}" if thing.annotation else thing.name


def entry(thing, indent=""):
    """A member that only overrides its base's is left out, and plain attributes share a line."""
    yield f"{indent}- `{signature(thing)}`{': ' if summary(thing) else ''}{summary(thing)}"
    inherited = {name for base in thing.mro() for name in base.members} if thing.is_class else ()
    plain = []
    for name, each in thing.members.items() if thing.is_class else ():
        if name.startswith("_") or (name in inherited and not each.docstring):
            continue
        if each.docstring or each.is_function:
            yield from entry(each, "  ")
        elif f"{name}:" not in signature(thing):
            plain.append(f"`{signature(each)}`")
    if plain:
        yield f"  - It has {', '.join(plain)}."


def page():
    parts = (
        f"\n## {heading}\n\n" + "".join(f"{line}\n" for each in things for line in entry(each))
        for heading, things in sections()
    )
    return OPENING + "".join(parts)


if __name__ == "__main__":
    PATH.write_text(page(), "utf-8", newline="\n")

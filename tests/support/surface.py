"""Everything that programs may rely on, as names with the facts that must stay true of each."""

import importlib
import inspect
import json
from enum import Enum

import typer

import sol_solitaire as sol
from sol_solitaire import vocabulary
from sol_solitaire.cli import app
from sol_solitaire.plugins import hookspecs
from sol_solitaire.primitives import ALWAYS, Condition, Effect, Measure
from sol_solitaire.repl.commands import BY_NAME
from sol_solitaire.repl.session import plugin_prompt_commands
from sol_solitaire.storage.settings import PREFERENCES
from sol_solitaire.testing import ConformanceError
from sol_solitaire.tools import Format, Play, find_game
from sol_solitaire.vocabulary import Word
from support import GAME_IDS, GAMES_WORDS, PUBLIC_MODULES

_BASES = {*sol.__all__, "AssertionError", "Exception", "int", "str", "tuple"}
_PROTOCOLS = {"__call__", "__contains__", "__getitem__", "__iter__", "__len__", "__lt__"}
MADE_ONLY_BY_SOL = {"FairView", "Game", "GameType", "Pile", "Piles", "Position", "Table"}
MADE_ONLY_BY_SOL |= {"ConformanceError", "InstalledPlugin", "Option", "Program", "Review"}
MADE_ONLY_BY_SOL |= {"Lobby", "Looks", "Offer", "PileSight", "Seat", "Sight"}
_SUBCLASSED = (sol.PileKind, sol.Rules, sol.Build, sol.Scoring, Word, Condition, Effect, Measure)


def python_api():
    """Each public name and member."""
    game = sol.load_game("klondike")
    errors = [sol.FileError("", 1, ""), sol.PositionError(""), sol.AmbiguousMoveError("")]
    errors.append(ConformanceError("", "", ""))
    samples = [game, game.rules, game.piles, game.piles["t1"], game.program, Play(game, 1), *errors]
    samples.append(Play(game, 1).fair_view)
    attributes = {type(sample): vars(sample) for sample in samples}
    things = {}
    for name in PUBLIC_MODULES:
        module = importlib.import_module(name)
        things |= {f"{name}.{each}": getattr(module, each) for each in module.__all__}
    things |= {f"{vocabulary.__name__}.{name}": getattr(vocabulary, name) for name in GAMES_WORDS}
    for name, thing in things.items():
        if inspect.isfunction(thing):
            yield name, _parameters(thing)
        elif inspect.isclass(thing) and thing.__module__.startswith("sol_"):
            yield name, _class_facts(thing)
            yield from _members(thing, attributes.get(thing, ()))
        else:
            yield name, []


def hooks():
    for name, spec in vars(hookspecs).items():
        if name.startswith("sol_"):
            yield name, list(inspect.signature(spec).parameters)


def commands():
    root = typer.main.get_command(app.application(""))
    yield from _command("sol", root)
    for name, command in BY_NAME.items():
        yield f"> {name}", ["in move files"] * command.in_files
    for name in plugin_prompt_commands("klondike"):
        yield f"> {name}", []
    for name, option in PREFERENCES.items():
        yield f"sol config {name}", _option_facts(option)


def games():
    for game in map(find_game, GAME_IDS):
        yield game.id, [f"called {name}" for name in (game.title, *game.aliases)]
        for name, option in game.options.items():
            yield f"{game.id} -o {name}", _option_facts(option)


SURFACES = {"api": python_api, "hooks": hooks, "commands": commands, "games": games}


def _parameters(function, *, skip=0):
    """`size #2 = 1` may be given third or by name, and is 1 unless it is given."""
    facts, required = [], []
    parameters = list(inspect.signature(function).parameters.values())[skip:]
    for place, each in enumerate(parameters):
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        where = f" #{place}" * (each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD))
        default = "" if each.default is each.empty else f" = {_value(each.default)}"
        facts.append(f"{stars}{each.name}{where}{default}")
        required += [each.name] * (not default and not stars)
    # What is optional may still be given.
    given = [fact.partition(" = ")[0] for fact in facts if " = " in fact]
    return [*facts, *given, *_enough(len(required), len(facts))]


def _enough(required, accepted):
    """Each number of arguments that will do, since needing fewer breaks no call."""
    return [f"needs {count}" for count in range(required, accepted + 1)]


def _value(value):
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if inspect.isclass(value):
        return value.__name__
    if isinstance(value, Condition | frozenset):  # Their reprs differ from run to run.
        is_whole = isinstance(value, frozenset) and value >= set(sol.pack())
        return "ALWAYS" if value is ALWAYS else "every card" if is_whole else None
    return {sol.pack(): "pack()", tuple(sol.Rank): "tuple(Rank)"}.get(value, repr(value))


def _class_facts(cls):
    bases = [f"is a {base.__name__}" for base in cls.__mro__[1:] if base.__name__ in _BASES]
    if issubclass(cls, Enum):
        valued = issubclass(cls, int | str)
        return bases + [each.name + f" = {each.value!r}" * valued for each in cls]
    if issubclass(cls, tuple):
        return [*bases, *_parameters(cls), f"unpacks as {len(cls._fields)}"]
    if inspect.isabstract(cls):
        return [f"a subclass must have {', '.join(sorted(cls.__abstractmethods__))}"]
    if cls is Format:
        return [f"has only {', '.join(sorted(name for name in vars(cls) if name[0] != '_'))}"]
    if cls.__name__ in MADE_ONLY_BY_SOL or not inspect.isfunction(_constructor(cls)):
        return bases
    return [*bases, *_parameters(_constructor(cls), skip=1)]


def _constructor(cls):
    return cls.__new__ if "__new__" in vars(cls) else cls.__init__


def _members(cls, attributes):
    own, *inherited = ({*vars(each), *inspect.get_annotations(each)} for each in cls.__mro__)
    names = {*own, *attributes}.difference(*inherited)
    for name in sorted(names - set(getattr(cls, "__members__", ()))):
        member = vars(cls).get(name)
        if name.startswith("_") and not (name in _PROTOCOLS and inspect.isfunction(member)):
            continue
        if isinstance(member, staticmethod):
            facts = _parameters(member.__func__)
        elif inspect.isfunction(member) and not name.startswith("_"):
            facts = _parameters(member, skip=1)
            if issubclass(cls, _SUBCLASSED) or cls is Format:
                # An override would not take a new argument, even an optional one.
                facts.append(f"takes only {len(inspect.signature(member).parameters) - 1}")
        else:
            facts = []
        yield f"{cls.__name__}.{name}", facts


def _command(name, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    needs = sum(each.required for each in command.params)
    places = [f"#{place}" for place in range(len(arguments))]
    places += [f"#{place}..." for place, each in enumerate(arguments) if each.nargs < 0]
    yield name, [*places, *_enough(needs, max(needs, len(arguments)))]
    for option in command.params:
        for flag in option.opts if option not in arguments else ():
            usual = (
                ",".join(option.default) if isinstance(option.default, tuple) else option.default
            )
            facts = ["a switch" if option.is_flag else f"takes a value, by default {usual}"]
            yield f"{name} {flag}", facts + ["may be repeated"] * option.multiple
    for word, under in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", under)


def _option_facts(option):
    choices = [f"takes {choice}" for choice in option.choices]
    return [f"by default {option.default}", *choices, *["takes numbers"] * option.takes_numbers]


def write_pins(path, pins):
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(pins[name])}" for name in sorted(pins))
    path.write_text(f"{{\n{lines}\n}}\n", "utf-8", newline="\n")

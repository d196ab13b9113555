"""Loading the enabled plugins one at a time, and calling them so that a fault costs one line."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from functools import cache, cached_property, partial
from itertools import groupby
from typing import Any, TypeVar

import pluggy

from sol_solitaire.console import warn
from sol_solitaire.model.errors import MisbehaviourError, SolError, did_you_mean
from sol_solitaire.plugins import hookspecs
from sol_solitaire.plugins.disabled import read_disabled
from sol_solitaire.plugins.discovery import TOOLS, Entry, Package, scan
from sol_solitaire.plugins.faults import PluginError, authors_mistake, cause_of, modules_in, trace
from sol_solitaire.plugins.makers import SOL, maker
from sol_solitaire.plugins.requirements import normalised, unmet_bounds
from sol_solitaire.plugins.wrapping import Arguments, call, is_wrapper, wrapped
from sol_solitaire.rules.game import GameType

T = TypeVar("T")


class Plugins:
    """The plugins of this process. Nothing is imported until it is needed."""

    def __init__(self) -> None:
        self.packages = list(scan())
        self.faults: list[PluginError] = []
        self.notes: dict[tuple[Package, str], None] = {}
        """What `sol plugins` says of each carried name that is replaced, once and in order."""
        self.quiet = False
        """Whether faults are only gathered, and not printed."""
        self._manager = pluggy.PluginManager(hookspecs.PROJECT)
        self._manager.add_hookspecs(hookspecs)
        self._owners: dict[object, Package] = {}
        self._silenced: set[tuple[pluggy.HookImpl, str | None]] = set()
        """Each implementation that has failed, with the id of the game that it failed on."""
        self._modules: dict[str, Package] = {}
        self._tools_loaded = False

    @cached_property
    def disabled(self) -> frozenset[str]:
        """The names of the distributions and entry points that the user has turned off."""
        return read_disabled(self.packages)

    def entries(self, group: str, name: str | None = None, *, off: bool = False) -> list[Entry]:
        """A group's entry points, by name, less hidden copies. `off` gives the disabled ones."""
        found = [
            Entry(package, point)
            for package in self.packages
            for point in package.entry_points or ()
            if point.group == group and name in (None, point.name)
        ]
        shown: list[Entry] = []
        for _, alike in groupby(sorted(found, key=_entry_name), key=_entry_name):
            rivals = list(alike)
            if len(rivals) > 1:  # Names are slow to read, and only matter here.
                first = {entry.package.name: entry for entry in reversed(rivals)}
                rivals = [first[name] for name in sorted(first)]
            shown += (entry for entry in rivals if self.is_off(entry) == off)
        return shown

    def maker(self, package: Package) -> str:
        """Who made a distribution's games."""
        return maker(package, self.packages)

    def is_off(self, entry: Entry) -> bool:
        """Whether the user has disabled the entry point, or its whole distribution."""
        package, name = entry.package, entry.point.name
        if not self.disabled:
            return False
        if f"{SOL}:{name}" in self.disabled and self.maker(package) == SOL:
            return True
        return not self.disabled.isdisjoint([package.name, name, normalised(name)])

    def load(self, entry: Entry) -> object:
        """What an entry point names, with its hooks registered. Raises PluginError."""
        package, point = entry
        try:
            # A carried plugin was built with this very sol.
            for reason in () if package.carried else unmet_bounds(package.requirements):
                raise SolError(reason)
            self._modules[point.module.partition(".")[0]] = package
            with redirect_stdout(sys.stderr):  # A stray print must not spoil a script's output.
                named: object = point.load()
            # A game's module may have hooks too, such as its own hints.
            plugin = sys.modules[point.module] if isinstance(named, GameType) else named
            self.register(plugin, package, point.value)
        except (Exception, SystemExit) as error:
            raise PluginError(package.name, cause_of(error)) from error
        return named

    def register(self, plugin: object, package: Package, name: str | None = None) -> None:
        """Take in a plugin's hooks, unless they are in already."""
        if plugin not in self._owners:
            self._manager.register(plugin, name)
            self._refuse_unknown_hooks(plugin)
            self._owners[plugin] = package
            self._modules.setdefault(getattr(plugin, "__name__", ""), package)

    def forget(self, plugin: object) -> None:
        """Take a plugin's hooks out, if they are in."""
        if self._owners.pop(plugin, None):
            self._manager.unregister(plugin)

    def games_of(self, plugin: object) -> list[GameType] | None:
        """What a plugin's `sol_games` gives, or None for no answer. Raises PluginError."""
        others = [other for other in self._owners if other is not plugin]
        try:
            answers = self._manager.subset_hook_caller("sol_games", others)()
            games = [instance_of(GameType)(game) for answer in answers for game in answer]
        except (Exception, SystemExit) as error:
            raise self._fault(plugin, "sol_games", error) from error
        return games if answers else None

    def answers(
        self, hook: str, convert: Callable[[Any], T], **given: object
    ) -> Iterator[tuple[Package, T]]:
        """Each answer in turn. One that fails is named once, and not asked of that game again."""
        return self.answers_to(hook, convert, lambda: given)

    def answers_to(
        self,
        hook: str,
        convert: Callable[[Any], T],
        given: Callable[[], Arguments | None],
        vital: str | None = None,
    ) -> Iterator[tuple[Package, T]]:
        """As `answers`, with the arguments made afresh for each. With None, it is not asked.

        Nor is one that does not name the `vital` argument.
        """
        impls = self.implementations(hook, _game_in(given()))
        impls = [each for each in impls if is_wrapper(each) or vital in (None, *each.argnames)]
        if any(map(is_wrapper, impls)):
            yield from self._wrapped_answers(impls, hook, convert, given)
            return
        for impl in impls:
            if answer := self._answer(impl, hook, convert, given()):
                yield self._owners[impl.plugin], answer[1]

    def first(self, hook: str, convert: Callable[[Any], T], **given: object) -> T | None:
        """The first answer that any plugin gives."""
        return next((answer for _, answer in self.answers(hook, convert, **given)), None)

    def tell(self, hook: str, **given: object) -> list[str]:
        """Call every observer, and gather the lines that they return."""
        return [line for _, lines in self.answers(hook, as_lines, **given) for line in lines]

    def implementations(self, hook: str, game: str | None = None) -> list[pluggy.HookImpl]:
        """A hook's implementations that work for a game, in the order in which they are asked."""
        self._load_tools()
        impls = reversed(getattr(self._manager.hook, hook).get_hookimpls())
        return [impl for impl in impls if (impl, game) not in self._silenced]

    def blame(self, error: BaseException) -> Package | None:
        """The plugin whose code ran last before an exception."""
        culprits = [self._modules.get(module) for module in modules_in(error)]
        return next(filter(None, reversed(culprits)), None)

    def report(self, error: PluginError) -> None:
        """Name a plugin's fault in one line, once, and carry on."""
        if any(error.args == known.args for known in self.faults):
            return
        self.faults.append(error)
        if self.quiet:
            return
        trace(error)
        warn(error)

    def note_replacement(self, what: str, carried: Package, installed: Package) -> None:
        """Note that an installed plugin has a name that a carried one has too."""
        remedy = f"To have sol's: sol plugins disable {installed.name}"
        self.notes[installed, f"It takes the place of sol's {what}. {remedy}"] = None
        self.notes[carried, f"Its {what} is replaced by {installed.name}."] = None

    def _answer(
        self, impl: pluggy.HookImpl, hook: str, convert: Callable[[Any], T], given: Arguments | None
    ) -> tuple[object, T] | None:
        """An implementation's answer as it was given, and as checked."""
        try:
            answer = None if given is None else call(impl, given)
            return None if answer is None else (answer, convert(answer))
        except (Exception, SystemExit) as error:
            self._silence([impl], hook, given, error)
            return None

    def _wrapped_answers(
        self,
        impls: list[pluggy.HookImpl],
        hook: str,
        convert: Callable[[Any], T],
        given: Callable[[], Arguments | None],
    ) -> list[tuple[Package, T]]:
        """As in pluggy, a wrapper gets the answers of all. If it fails, they stand as they were."""
        wrappers = list(filter(is_wrapper, impls))
        owners: dict[int, Package] = {}

        @cache
        def ask(impl: pluggy.HookImpl) -> object:
            answer, _ = self._answer(impl, hook, convert, given()) or (None, None)
            owners[id(answer)] = self._owners[impl.plugin]
            return answer

        def checked(answers: Iterable[object]) -> list[tuple[Package, T]]:
            outermost = self._owners[wrappers[0].plugin]
            given = (each for each in answers if each is not None)
            return [(owners.get(id(each), outermost), convert(each)) for each in given]

        askers = [partial(ask, impl) for impl in impls if not is_wrapper(impl)]
        try:
            return checked(wrapped(hook, wrappers, askers, given() or {}))
        except PluginError:
            raise
        except (Exception, SystemExit) as error:
            self._silence(wrappers, hook, given(), error)
            return checked(asker() for asker in askers)

    def _silence(
        self,
        suspects: list[pluggy.HookImpl],
        hook: str,
        given: Arguments | None,
        error: BaseException,
    ) -> None:
        fault = self._fault(suspects[0].plugin, hook, error)
        guilty = [impl for impl in suspects if self._owners[impl.plugin].name == fault.plugin]
        if not guilty:
            raise fault  # It is that of a game which the plugin was looking at.
        self._silenced.update((impl, _game_in(given)) for impl in guilty)
        self.report(fault)

    def _fault(self, plugin: object, hook: str, error: BaseException) -> PluginError:
        culprit = self.blame(error) or self._owners[plugin]
        fault = PluginError(culprit.name, f"in {hook}, {cause_of(error)}")
        fault.__cause__ = error
        return fault

    def _load_tools(self) -> None:
        if self._tools_loaded:
            return
        self._tools_loaded = True
        # pluggy asks the last registered first.
        for entry in reversed(self.entries(TOOLS)):
            try:
                self._refuse_to_wrap_games(entry, self.load(entry))
            except PluginError as error:
                self.report(error)

    def _refuse_to_wrap_games(self, entry: Entry, plugin: object) -> None:
        wrappers = filter(is_wrapper, self._manager.hook.sol_games.get_hookimpls())
        if any(impl.plugin is plugin for impl in wrappers):
            cause = "a tool cannot wrap sol_games, since a game is loaded before any tool is"
            raise PluginError(entry.package.name, cause)

    def _refuse_unknown_hooks(self, plugin: object) -> None:
        for caller in self._manager.get_hookcallers(plugin) or ():
            mine = [impl for impl in caller.get_hookimpls() if impl.plugin is plugin]
            if not caller.has_spec() and not all(impl.optionalhook for impl in mine):
                self._manager.unregister(plugin)
                known = [name for name in vars(hookspecs) if name.startswith("sol_")]
                raise SolError(f"sol has no hook {caller.name}.{did_you_mean(caller.name, known)}")


def _entry_name(entry: Entry) -> str:
    return entry.point.name


def _game_in(given: Arguments | None) -> str | None:
    """The id of the game that a hook is asked about, if it is about one."""
    given = given or {}
    return getattr(given.get("game") or getattr(given.get("play"), "game", None), "id", None)


def as_lines(answer: str | Iterable[object]) -> list[str]:
    """A plugin's text as lines."""
    return [answer] if isinstance(answer, str) else [str(line) for line in answer]


def as_function(answer: object) -> Callable[..., Any]:
    """A check that a plugin answered with a function."""
    if not callable(answer):
        raise TypeError("it must give a function")
    return answer


def instance_of(kind: type[T]) -> Callable[[object], T]:
    """A check that a plugin answered with the right kind of value."""

    def check(answer: object) -> T:
        if not isinstance(answer, kind):
            raise TypeError(f"it gave a {type(answer).__name__} where a {kind.__name__} belongs")
        return answer

    return check


@cache
def plugins() -> Plugins:
    """The plugins of this process."""
    return Plugins()


def explain(error: BaseException) -> SolError:
    """Any exception as one line, which names the plugin at fault if there is one."""
    if located := authors_mistake(error):
        return located
    if isinstance(error, SolError) and not isinstance(error, MisbehaviourError):
        return error
    if culprit := plugins().blame(error):
        return PluginError(culprit.name, cause_of(error))
    if isinstance(error, SolError):
        return error
    return SolError(f"sol failed: {cause_of(error)}. SOL_DEBUG=1 shows where.")

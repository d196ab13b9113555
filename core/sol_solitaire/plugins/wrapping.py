"""Running pluggy's wrappers round answers that are asked for one at a time."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import SimpleNamespace

import pluggy

from sol_solitaire.plugins.hookspecs import PROJECT

Arguments = Mapping[str, object]


def is_wrapper(impl: pluggy.HookImpl) -> bool:
    """Whether it is a wrapper, in pluggy's new style or its old one."""
    return impl.wrapper or impl.hookwrapper


def call(impl: pluggy.HookImpl, given: Arguments) -> object:
    """What one implementation returns, given the arguments that it names."""
    answer = impl.function(*(given[name] for name in impl.argnames))
    return list(answer) if isinstance(answer, Iterator) else answer  # It may be read twice.


def wrapped(
    hook: str,
    wrappers: Sequence[pluggy.HookImpl],
    askers: Sequence[Callable[[], object]],
    given: Arguments,
) -> Iterable[object]:
    """The answers, as the wrappers leave them. Both lists are in the order of calling."""
    relay = pluggy.PluginManager(PROJECT)
    for place, wrapper in enumerate(reversed(wrappers)):
        relay.register(SimpleNamespace(**{hook: wrapper.function}), name=str(place))
    answers = getattr(relay.hook, hook).call_extra(askers[::-1], given)
    if not isinstance(answers, list | tuple):
        raise TypeError("a wrapper must return the list of answers, as in `return (yield)`")
    return answers

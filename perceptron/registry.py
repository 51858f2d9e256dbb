"""The rules, by name."""

from collections.abc import Callable

from perceptron.errors import PerceptronError
from perceptron.strategy import Strategy

RULES: dict[str, type[Strategy]] = {}


def register[Rule: type[Strategy]](name: str) -> Callable[[Rule], Rule]:
    """Decorate a rule to make it `--algo name`."""
    if not isinstance(name, str):
        raise PerceptronError('register needs a name: write @register("mine")')

    def add(rule: Rule) -> Rule:
        if not (isinstance(rule, type) and issubclass(rule, Strategy)):
            raise PerceptronError(f"the rule {name!r} must be a subclass of Strategy")
        if missing := ", ".join(sorted(rule.__abstractmethods__)):
            raise PerceptronError(f"the rule {name!r} must define {missing}")
        # The same class may come again: a notebook's cell is often run twice.
        if name in RULES and _origin(RULES[name]) != _origin(rule):
            raise PerceptronError(
                f"the name {name!r} is already taken by {_origin(RULES[name])}: choose another"
            )
        RULES[name] = rule
        return rule

    return add


def _origin(rule: type) -> str:
    return f"{rule.__module__}.{rule.__qualname__}"

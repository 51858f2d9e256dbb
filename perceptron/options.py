"""The conventions in which textbooks differ, checked and made exact."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Self

from perceptron.errors import PerceptronError, quoted
from perceptron.kernels import Kernel
from perceptron.matrix import as_list, number
from perceptron.vector import Vector

ORDERS = ("cycle", "restart", "shuffle")
# The label y for which a score of exactly 0 counts as right.
ZEROS = frozendict(mistake=0, positive=1, negative=-1)


class Options(NamedTuple):
    """
    >>> options = Options.parse(eta=0.3, order="2,3,1")
    >>> options.eta, options.order, options.changed()
    (Fraction(3, 10), [2, 3, 1], ['eta', 'order'])
    """

    algo: str | None = None
    eta: Fraction = Fraction(1)
    x0: Fraction = Fraction(1)
    init: Vector | None = None
    order: str | Sequence[int] = "cycle"
    zero: str = "mistake"
    epochs: int | None = None
    max_updates: int | None = None
    seed: int = 0
    kernel: Kernel | None = None
    param: Mapping[str, Any] | None = None
    standardize: bool = False
    trace: bool = False
    trace_visits: bool = False
    proof: bool = False

    @classmethod
    def parse(cls, **given: Any) -> Self:
        """Take each option as text or as a Python value. None leaves it at its default."""
        given = {name: value for name, value in given.items() if value is not None}
        return cls(**{name: _parse(name, value) for name, value in given.items()})

    def changed(self) -> list[str]:
        """The names of the options that are not at their defaults."""
        defaults = self._field_defaults
        return [name for name, value in zip(self._fields, self) if value != defaults[name]]


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def whole_number(value: object, option: str, least: int) -> int:
    count = number(value, option)
    if not count.is_integer() or count < least:
        raise PerceptronError(f"{option} takes whole numbers from {least}, not {quoted(value)}")
    return int(count)


def _parse(name: str, value: Any) -> Any:
    option = flag(name)
    match name:
        case "algo":
            return str(value)
        case "eta" if number(value, option) <= 0:
            raise PerceptronError(f"--eta must be above 0, not {quoted(value)}")
        case "eta" | "x0":
            return number(value, option)
        case "init":
            return [number(item, option) for item in _items(value, option)]
        case "order" if isinstance(value, str) and value.isalpha():
            return _choice(value, option, [*ORDERS, "rows such as 2,3,1"])
        case "order":
            return [whole_number(item, option, least=1) for item in _items(value, option)]
        case "zero":
            return _choice(value, option, list(ZEROS))
        case "epochs" | "max_updates":
            return whole_number(value, option, least=1)
        case "seed":
            return whole_number(value, option, least=0)
        case "kernel":
            return Kernel.parse(value)
        case "param" if not isinstance(value, Mapping):
            raise PerceptronError("param must be a dict, such as {'threshold': 2}")
        case "param":
            return dict(value) or None
        case "standardize" | "trace" | "trace_visits" | "proof":
            return bool(_choice(value, name, [True, False]))
    known = ", ".join(Options._fields)
    raise PerceptronError(f"there is no option {quoted(name)}: choose from {known}")


def _items(value: Any, option: str) -> list[Any]:
    try:
        return value.split(",") if isinstance(value, str) else as_list(value)
    except TypeError:
        raise PerceptronError(f"{option} must be a list of numbers, not {quoted(value)}") from None


def _choice(value: object, option: str, choices: Sequence[object]) -> object:
    if value not in choices:
        names = f"{', '.join(map(str, choices[:-1]))} or {choices[-1]}"
        raise PerceptronError(f"{option} must be {names}, not {quoted(value)}")
    return value

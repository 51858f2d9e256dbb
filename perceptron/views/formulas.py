"""A model, written as the textbook writes it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from perceptron.data import Dataset
from perceptron.models import KernelSum, Linear, Machine, Model, lines_of
from perceptron.vector import Number, Vector
from perceptron.views.text import MOST_TERMS, count, glued, is_rounded, name, show


def equation(line: Linear, names: Sequence[str], digits: int = 10) -> str:
    """The score, with its zero terms left out.

    >>> from perceptron.views.text import wrap
    >>> wrap(equation(Linear([-1, 0, 2], -3), ["x1", "x2", "x3"]))
    '-x1 + 2 x3 - 3'
    """
    terms = [(c, name(feature)) for c, feature in zip(line.w, names) if c]
    parts = [_term(c, feature, digits) for c, feature in terms[:MOST_TERMS]]
    if len(terms) > MOST_TERMS:
        parts.append(f"+ {len(terms) - MOST_TERMS:,} more terms")
    if line.b or not parts:
        parts.append(_term(line.b, "", digits))
    sign, _, first = parts[0].partition(" ")
    return " ".join(map(glued, [sign.strip("+") + first, *parts[1:]]))


def _term(c: Number, feature: str, digits: int) -> str:
    size = "" if feature and c in (1, -1) else show(c, digits).removeprefix("-")
    return " ".join(filter(None, ["-" if c < 0 else "+", size, feature]))


def boundary(model: Model, data: Dataset, heading: str = "Boundary") -> Iterator[tuple[str, str]]:
    numbers = [value for w, b in lines_of(model) for value in (*w, b)]
    digits = _digits_needed(model, data) if is_rounded(numbers) else 10
    rounded = " (rounded)" if is_rounded(numbers, digits) else ""
    match model:
        case Linear(w, b) if not any(w):
            yield heading, f"none: w is 0, so every point scores {show(b)}"
        case Linear():
            yield heading, equation(model, data.features, digits) + glued(" = 0") + rounded
        case Machine(lines):
            yield heading, f"where the highest two of these scores meet{rounded}"
            for label, line in zip(data.classes, lines):
                yield "", f"{name(label)}: {equation(line, data.features, digits)}"
        case KernelSum(weights, _, b):
            total = equation(Linear([1], b), ["sum alpha_j y_j K(x_j, x)"])
            yield heading, f"{total} = 0, over {count(len(weights), 'row')}"


def _digits_needed(model: Model, data: Dataset) -> int:
    """Enough for the equation as printed to be wrong on the same rows as the model is."""
    mistakes = model.scores(data.X).mistakes(data.targets)
    for digits in 10, 14, 20:
        printed = [[Fraction(show(v, digits)) for v in (*w, b)] for w, b in lines_of(model)]
        rounded = Machine([Linear(w, b) for *w, b in printed])
        if rounded.scores(data.X).mistakes(data.targets) == mistakes:
            return digits
    return 40


def augmented(line: Linear, x0: Number) -> Vector:
    return line.augmented(x0) if x0 else line.w

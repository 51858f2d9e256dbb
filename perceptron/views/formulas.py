"""A model, written as the textbook writes it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from perceptron.data import Dataset
from perceptron.models import KernelSum, Linear, Machine, Model
from perceptron.vector import Number, Vector
from perceptron.views.text import MOST_TERMS, count, glued, is_rounded, name, show


def equation(line: Linear, names: Sequence[str]) -> str:
    """The score, with its zero terms left out.

    >>> from perceptron.views.text import wrap
    >>> wrap(equation(Linear([-1, 0, 2], -3), ["x1", "x2", "x3"]))
    '-x1 + 2 x3 - 3'
    """
    terms = [(c, name(feature)) for c, feature in zip(line.w, names) if c]
    parts = [
        f"{'+-'[c < 0]} {f'{show(abs(c))} ' * (abs(c) != 1)}{x}" for c, x in terms[:MOST_TERMS]
    ]
    if len(terms) > MOST_TERMS:
        parts.append(f"+ {len(terms) - MOST_TERMS:,} more terms")
    if line.b or not parts:
        parts.append(f"{'+-'[line.b < 0]} {show(abs(line.b))}")
    parts[0] = parts[0].removeprefix("+ ").replace("- ", "-", parts[0][0] == "-")
    return " ".join(map(glued, parts))


def boundary(model: Model, data: Dataset, heading: str = "Boundary") -> Iterator[tuple[str, str]]:
    match model:
        case Linear(w, b) if not any(w):
            yield heading, f"none: w is 0, so every point scores {show(b)}"
        case Linear(w, b):
            yield (
                heading,
                equation(model, data.features) + glued(" = 0") + " (rounded)" * is_rounded([*w, b]),
            )
        case Machine(lines):
            rounded = is_rounded(value for w, b in lines for value in (*w, b))
            yield heading, "where the highest two of these scores meet" + " (rounded)" * rounded
            for label, line in zip(data.classes, lines):
                yield "", f"{name(label)}: {equation(line, data.features)}"
        case KernelSum(weights, _, b):
            total = equation(Linear([1], b), ["sum alpha_j y_j K(x_j, x)"])
            yield heading, f"{total} = 0, over {count(len(weights), 'row')}"


def augmented(line: Linear, x0: Number) -> Vector:
    return [Fraction(line.b, x0), *line.w] if x0 else line.w

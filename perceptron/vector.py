"""Vector math on plain lists of exact numbers."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import sumprod
from typing import cast

type Number = int | Fraction
type Vector = Sequence[Number]

# u.v = u1*v1 + u2*v2 + ...   It is exact on integers and fractions.
dot = cast("Callable[[Vector, Vector], Number]", sumprod)


def times(c: Number, v: Vector) -> Vector:
    """c*v

    >>> times(-1, [1, 3, 3])
    [-1, -3, -3]
    """
    return [c * vi for vi in v]


def add_multiple(u: Vector, c: Number, v: Vector) -> Vector:
    """u + c*v

    >>> add_multiple([3, 3], -1, [1, 1])
    [2, 2]
    """
    return [ui + c * vi for ui, vi in zip(u, v)]


def combine(coefficients: Vector, vectors: Iterable[Vector]) -> Vector:
    """c1*v1 + c2*v2 + ...

    >>> combine([2, -5], [[3, 3], [1, 1]])
    [1, 1]
    """
    return [dot(coefficients, column) for column in zip(*vectors)]

"""Kernels: inner products in a larger space, where a curved boundary is flat."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import exp, ldexp
from operator import sub
from typing import NamedTuple, Self

from perceptron.errors import PerceptronError, quoted
from perceptron.matrix import number
from perceptron.vector import Number, Vector, dot

MAX_DEGREE = 50

type InnerProduct = Callable[[Vector, Vector], Number]


class Kernel(NamedTuple):
    """poly:P is (u.v + 1)^P, and rbf:G is exp(-G |u - v|^2).

    >>> Kernel.parse("poly:2").exactly([1, 1], [1, 0])
    Fraction(4, 1)
    """

    name: str
    parameter: Fraction

    @classmethod
    def parse(cls, text: object) -> Self:
        name, _, value = str(text).partition(":")
        if name in ("poly", "rbf") and value:
            parameter = number(value, "--kernel")
            if parameter > 0 and (name == "rbf" or parameter in range(MAX_DEGREE + 1)):
                return cls(name, parameter)
        raise PerceptronError(
            f"--kernel must be poly:P, with a whole P from 1 to {MAX_DEGREE}, or rbf:G, with G"
            f" above 0, not {quoted(text)}"
        )

    def __str__(self) -> str:
        return f"{self.name}:{self.parameter}"

    def exactly(self, u: Vector, v: Vector) -> Fraction:
        product, unit = self.scaled(1)
        return Fraction(product(u, v), unit**2)

    def scaled(self, scale: int) -> tuple[InnerProduct, int]:
        """For points multiplied by `scale`: a function that gives K * unit^2, and that unit."""
        top, bottom = self.parameter.as_integer_ratio()
        if self.name == "poly":
            return partial(_poly, scale**2, top), scale**top
        return partial(_rbf, scale**2, top, bottom * scale**2), scale * 2**500


def _poly(one: int, degree: int, u: Vector, v: Vector) -> Number:
    power: Number = (dot(u, v) + one) ** degree
    return power


def _rbf(one: int, top: int, bottom: int, u: Vector, v: Vector) -> Number:
    gap = list(map(sub, u, v))
    distance = top * dot(gap, gap)
    # exp is the only rounding. Its float becomes an integer, so that sums cancel exactly.
    return one * int(ldexp(exp(-distance / bottom), 1000)) if distance < 700 * bottom else 0

"""Kernels: inner products in a larger space, where a curved boundary is flat."""

from collections.abc import Callable
from fractions import Fraction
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
        one, (top, bottom) = scale**2, self.parameter.as_integer_ratio()

        def poly(u: Vector, v: Vector) -> Number:
            power: Number = (dot(u, v) + one) ** top
            return power

        def rbf(u: Vector, v: Vector) -> Number:
            gap = list(map(sub, u, v))
            above, below = top * dot(gap, gap), bottom * one
            # exp is the only rounding. Its float becomes an integer, so that sums cancel exactly.
            return one * int(ldexp(exp(-above / below), 1000)) if above < 700 * below else 0

        return (poly, scale**top) if self.name == "poly" else (rbf, scale * 2**500)

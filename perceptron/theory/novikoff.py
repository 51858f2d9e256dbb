"""Novikoff's theorem: from a zero start, the perceptron makes at most (R/gamma)^2 updates."""

from collections.abc import Sequence
from decimal import Context
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from perceptron.exact import magnitude, over_common_denominator
from perceptron.models import Model
from perceptron.theory.margin import largest_margin
from perceptron.theory.space import Space
from perceptron.theory.verdict import separates
from perceptron.vector import Vector, combine, dot
from perceptron.work import Budget, OutOfWork, Progress, product_cost


class Guarantee(NamedTuple):
    radius_squared: Fraction
    margin_squared: Fraction
    is_largest: bool  # or else the margin is a lower bound, and the bound true but loose
    separator: Model | None  # checked exactly; a kernel's has no w to show

    @property
    def radius(self) -> Fraction:
        return _root(self.radius_squared)

    @property
    def margin(self) -> Fraction:
        return _root(self.margin_squared)

    @property
    def bound(self) -> Fraction:
        return self.radius_squared / self.margin_squared


def guarantee(space: Space, known: Vector | None, progress: Progress) -> Guarantee | None:
    """For separable data. A direction `known` to separate stands in if the search runs short."""
    try:
        Z = [] if space.kernel else space.vectors
    except OutOfWork:
        return None
    every = range(len(Z) or len(space.X))
    radius_squared = int(max(space.inner(k, k) for k in every))
    budget = Budget("Finding the largest margin", progress)
    half = radius_squared.bit_length() // 2
    each = 20 + (len(Z[0]) if Z else 10 + space.X.width) * product_cost(half, half)

    def gram_row(j: int) -> Vector:
        budget.spend(len(every) * each)
        return [space.inner(j, k) for k in every]

    squared, c, is_largest = largest_margin(gram_row, radius_squared, budget)
    direction = combine(list(c.values()), [Z[k] for k in c]) if c and Z else None
    if known and not is_largest and (other := _margin_squared(known, Z)) > squared:
        squared, direction = other, known
    rounded = space.kernel and space.kernel.name == "rbf"
    if not squared or (rounded and squared * 10**9 < space.unit**2):  # lost in exp's rounding
        return None
    separator = space.model(_shortened(direction, Z, space.unit)) if direction else None
    return Guarantee(
        Fraction(radius_squared, space.unit**2), squared / space.unit**2, is_largest, separator
    )


def _margin_squared(direction: Vector, Z: Sequence[Vector]) -> Fraction:
    a, _ = over_common_denominator(direction)
    lowest = min(dot(a, z) for z in Z)
    return Fraction(lowest**2, dot(a, a)) if lowest > 0 else Fraction(0)


def _shortened(direction: Vector, Z: Sequence[Vector], unit: int) -> Vector:
    """Scale the direction to a smallest score of 1, and keep only the digits that it needs."""
    whole, _ = over_common_denominator(direction)
    lowest = min(dot(whole, z) for z in Z)
    a = [Fraction(value * unit, lowest) for value in whole]
    first = 2 - magnitude(max(map(abs, a)))
    roundings = ([round(value, places) for value in a] for places in count(first))
    return next(rounded for rounded in roundings if separates(rounded, Z))


def _root(value: Fraction) -> Fraction:
    context = Context(prec=30)
    return Fraction(context.sqrt(context.divide(*value.as_integer_ratio())))

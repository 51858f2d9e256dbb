"""The largest margin is the distance from the origin to the convex hull of the vectors z.

Wolfe's method finds the nearest point p = sum c z from inner products alone. It steers with
long decimals, but each c that it tries is judged exactly: the margin of p itself is a lower
bound on the largest, and the length of p an upper bound.
"""

from collections.abc import Callable
from contextlib import suppress
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from math import sumprod
from typing import NamedTuple, cast

from perceptron.vector import Vector, combine, dot
from perceptron.work import Budget, OutOfWork, product_cost

AGREEMENT = 1 - Fraction(1, 10**24)  # bounds this close are equal to any float

_dot = cast("Callable[[list[Decimal], list[Decimal]], Decimal]", sumprod)


class Margin(NamedTuple):
    squared: Fraction = Fraction(0)  # 0 until a separating p is found
    coefficients: dict[int, int] | None = None  # p, up to a positive factor
    is_largest: bool = False


def largest_margin(
    gram_row: Callable[[int], Vector], radius_squared: int, budget: Budget
) -> Margin:
    """
    >>> Z = [(1, 3, 3), (1, 4, 3), (-1, -1, -1)]
    >>> margin = largest_margin(lambda i: [dot(Z[i], z) for z in Z], 26, Budget("example"))
    >>> float(margin.squared), margin.is_largest
    (0.2222222222222222, True)
    """
    best = Margin()
    digits = 40 + 2 * radius_squared.bit_length() * 3 // 10  # long z may be nearly parallel
    hull = _Corral(radius_squared, product_cost(digits, digits) // 2 + 6)
    entering = 0
    # Where the digits are too few, the arithmetic fails, and the best bound so far stands.
    with localcontext(Context(prec=digits)), suppress(OutOfWork, ArithmeticError):
        while not best.is_largest and entering not in hull.members:
            hull.add(entering, gram_row(entering), budget)
            c = [int(weight.scaleb(digits)) for weight in hull.weights]
            each = 12 + len(c) * product_cost(4 * digits, radius_squared.bit_length())
            budget.spend(len(hull.rows[0]) * each)
            products = combine(c, hull.rows)  # p.z for every z
            length_squared = dot(c, [products[i] for i in hull.members])
            entering = products.index(lowest := min(products))
            if lowest > 0:
                squared = Fraction(lowest**2, length_squared)
                tight = lowest * sum(c) >= AGREEMENT * length_squared
                if tight or squared > best.squared:
                    best = Margin(squared, dict(zip(hull.members, c)), tight)
    return best


class _Corral:
    """Wolfe's name for a few vectors whose own hull has its nearest point strictly inside."""

    def __init__(self, radius_squared: int, cost: int) -> None:
        self.cost = cost  # of one multiplication
        self.lift = Decimal(radius_squared)  # added to the Gram matrix, to make it invertible
        self.members: list[int] = []
        self.rows: list[Vector] = []
        self.weights: list[Decimal] = []
        self.cholesky: list[list[Decimal]] = []

    def add(self, i: int, gram_row: Vector, budget: Budget) -> None:
        self.members.append(i)
        self.rows.append(gram_row)
        self.weights.append(Decimal(0))
        while min(target := self._nearest_in_span(budget)) < 0:
            # Walk towards the target until a weight reaches zero, and drop that member.
            pairs = list(zip(self.weights, target))
            step, k = min((now / (now - to), k) for k, (now, to) in enumerate(pairs) if to < 0)
            self.weights = [now + step * (to - now) for now, to in pairs]
            del self.members[k], self.rows[k], self.weights[k], self.cholesky[k:]
        self.weights = target

    def _nearest_in_span(self, budget: Budget) -> list[Decimal]:
        """Solve (Gram + lift) u = 1, and scale u to add up to 1."""
        L, m = self.cholesky, len(self.members)
        budget.spend(self.cost * m * (m + 20) * (m - len(L) + 2))
        for row in self.rows[len(L) :]:
            entries = [int(row[j]) + self.lift for j in self.members[: len(L) + 1]]
            new = _substitute(L, entries)
            L.append([*new, (entries[-1] - _dot(new, new)).sqrt()])
        # The transpose of L is lower triangular too, when read from the last member back.
        transpose = [[L[r][j] for r in reversed(range(j, m))] for j in reversed(range(m))]
        u = _substitute(transpose, _substitute(L, [Decimal(1)] * m)[::-1])[::-1]
        total = sum(u)
        return [entry / total for entry in u]


def _substitute(lower: list[list[Decimal]], right: list[Decimal]) -> list[Decimal]:
    solution: list[Decimal] = []
    for row, value in zip(lower, right):
        solution.append((value - _dot(row[:-1], solution)) / row[-1])
    return solution

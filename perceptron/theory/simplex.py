"""Gordan's alternative, decided exactly. For vectors z_1 .. z_n, just one of these exists:

    a direction a        with a.z > 0 for every z, or
    coefficients c >= 0  with sum c = 1 and sum c z = 0.

Phase one of the revised simplex method looks for c. If it fails, its prices give a.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cmp_to_key
from heapq import nlargest
from math import gcd

from perceptron.vector import Vector, dot
from perceptron.work import Budget, bits, product_cost


def alternative(Z: Sequence[Sequence[int]], budget: Budget) -> Vector | dict[int, Fraction]:
    """The direction as a list, or the positive coefficients as a dict by row.

    >>> alternative([(1, 1), (-2, -2), (0, 5)], Budget("example"))
    {0: Fraction(2, 3), 1: Fraction(1, 3)}
    """
    m = len(Z[0]) + 1
    budget.spend(m**3 + 5 * m * len(Z))
    divisors = [gcd(*column) or 1 for column in zip(*Z)]  # smaller numbers, same question
    if set(divisors) != {1}:
        Z = list(zip(*([value // g for value in column] for column, g in zip(zip(*Z), divisors))))

    # Row r is (its basic variable, row r of the basis inverse), times the basis determinant.
    table = [[int(r == m - 1)] + [int(r == j) for j in range(m)] for r in range(m)]
    basis: list[int | None] = [None] * m  # None is an artificial variable, to be driven to zero
    determinant, z_bits = 1, bits(map(max, (map(abs, z) for z in Z[:: len(Z) // 100 + 1])))
    pool = list(range(0, len(Z), len(Z) // (10 * m) + 1))  # most rows never matter
    while True:
        artificial = [row for row, variable in zip(table, basis) if variable is None]
        if not any(row[0] for row in artificial):
            solution = {i: row[0] for row, i in zip(table, basis) if i is not None and row[0]}
            return {i: Fraction(solution[i], determinant) for i in sorted(solution)}

        prices = [sum(column) for column in zip(*artificial)][1:-1]
        size = bits(prices)
        pricing = 12 + m * product_cost(size, z_bits)
        budget.spend((len(pool) + m) * pricing + 4 * m * m * product_cost(size, size))
        entering = max(pool, key=lambda i: dot(prices, Z[i]))
        if dot(prices, Z[entering]) < 0:
            budget.spend(len(Z) * pricing)
            gains = [dot(prices, z) for z in Z]
            pool += (best := nlargest(2 * m, range(len(Z)), key=gains.__getitem__))
            if gains[entering := best[0]] < 0:
                return [Fraction(-price, g) for price, g in zip(prices, divisors)]

        column = [int(dot(row[1:], (*Z[entering], 1))) for row in table]
        leaving = _leaving_row(table, column)
        _pivot(table, column, leaving, determinant)
        basis[leaving], determinant = entering, column[leaving]


def _leaving_row(table: list[list[int]], column: list[int]) -> int:
    """The smallest row/column in dictionary order, which rules out cycling."""

    def compare(r: int, s: int) -> int:
        return next(
            filter(None, (a * column[s] - b * column[r] for a, b in zip(table[r], table[s])))
        )

    return min((r for r, entry in enumerate(column) if entry > 0), key=cmp_to_key(compare))


def _pivot(table: list[list[int]], column: list[int], leaving: int, determinant: int) -> None:
    """Eliminate without fractions: the last determinant divides every entry (Bareiss)."""
    pivot, pivot_row = column[leaving], table[leaving]
    for r, entry in enumerate(column):
        if r != leaving:
            table[r] = [(a * pivot - entry * b) // determinant for a, b in zip(table[r], pivot_row)]

"""Is the data separable? Each answer carries a certificate that has been checked exactly."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from perceptron.exact import over_common_denominator
from perceptron.vector import Vector, combine, dot
from perceptron.work import BUDGET, Budget, OutOfWork, Progress, quiet
lazy from perceptron.theory.simplex import alternative
lazy from perceptron.theory.space import Space


class Verdict(NamedTuple):
    separable: bool | None = None  # None: not decided
    # If not separable: c by (row, rival class), all positive, with sum c z = 0. Rows count from 0.
    coefficients: dict[tuple[int, int], Fraction] | None = None
    # If separable: a with a.z > 0 for every z, which is (w0, w1 .. wd) for two classes.
    direction: Vector | None = None
    out_of_work: bool = False


def decide(space: Space, progress: Progress = quiet) -> Verdict:
    if twins := _twins(space):
        return Verdict(False, dict.fromkeys(twins, Fraction(1, 2)))
    if space.kernel and space.kernel.name == "rbf":
        return Verdict(True)  # its Gram matrix of distinct points is invertible
    try:
        Z = space.vectors
        budget = Budget("Deciding separability", progress, size=2 * BUDGET)
        answer = _alternative(Z, space.classes, budget)
    except OutOfWork:
        return Verdict(out_of_work=True)
    if isinstance(answer, dict) and cancels(answer, Z):
        return Verdict(False, {space.contest(k): c for k, c in answer.items()})
    if not isinstance(answer, dict) and separates(answer, Z):
        return Verdict(True, direction=None if space.kernel else answer)
    raise AssertionError("a certificate failed its check, which is a bug in this package")


def _alternative(Z: list[list[int]], classes: int, budget: Budget) -> Vector | dict[int, Fraction]:
    """The simplex method pays dearly for each coordinate, so give it as few as will do."""
    n, width = len(Z), len(Z[0])
    if 2 * n < width:  # then look for a among the sums of the z, by their inner products
        budget.spend(3 * n * n * width + n**3)
        answer = alternative([[int(dot(u, v)) for v in Z] for u in Z], budget)
        if isinstance(answer, dict):
            return answer
        return combine(over_common_denominator(answer)[0], Z)
    spare = 0 if classes == 2 else width // classes  # Kesler's last block follows from the others
    answer = alternative([z[:-spare] for z in Z] if spare else Z, budget)
    return answer if isinstance(answer, dict) else [*answer, *[0] * spare]


def separates(direction: Vector, Z: Sequence[Vector]) -> bool:
    whole, _ = over_common_denominator(direction)
    return all(dot(whole, z) > 0 for z in Z)


def cancels(coefficients: dict[int, Fraction], Z: Sequence[Vector]) -> bool:
    c = list(coefficients.values())
    return min(c, default=0) > 0 and not any(combine(c, [Z[k] for k in coefficients]))


def _twins(space: Space) -> list[tuple[int, int]]:
    """One point with two labels: the shortest proof, and good for any kernel."""
    first: dict[tuple[int, ...], int] = {}
    for j, x in enumerate(space.X.rows):
        i = first.setdefault(tuple(x), j)
        if space.targets[i] != space.targets[j]:
            return [(i, space.targets[j]), (j, space.targets[i])]
    return []

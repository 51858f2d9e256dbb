"""The proofs, in words."""

from collections.abc import Iterator
from fractions import Fraction
from math import floor

from perceptron.exact import fraction_text
from perceptron.outcome import Outcome
from perceptron.vector import Vector, combine, times
from perceptron.views.formulas import boundary
from perceptron.views.text import count, glued, is_rounded, name, show, vector

MOST_ROWS = 6
WHOLE = "It was checked exactly, and --json has it whole."


def inseparability(result: Outcome) -> str:
    data, options = result.task.data, result.task.options
    proof = result.verdict.coefficients or {}
    coefficients = {row: c for (row, _), c in proof.items()}
    involved = sorted({data.targets[row] for row in coefficients} | {rival for _, rival in proof})
    if len(involved) > 2:
        return (
            f"Each row asks that its own class outscore another. A weighted sum of {len(proof)} of"
            f" these demands, on {count(len(coefficients), 'row')}, reads 0 > 0. {WHOLE}"
        )

    sides = [{r: c for r, c in coefficients.items() if data.targets[r] == k} for k in involved]
    groups = [
        f"{_rows(side)} (class {name(data.classes[k])})" for k, side in zip(involved, sides) if side
    ]
    points = [_average(side, result) for side in sides if side]
    whole = (
        f" {WHOLE}"
        if len(proof) > MOST_ROWS or is_rounded([*coefficients.values(), *points[0]])
        else ""
    )
    if len(proof) == 2 == len(points) and points[0] == points[1]:
        return f"One point, {vector(points[0], 6)}, has two labels: {' and '.join(groups)}."
    if not options.x0 and not options.kernel:
        terms = [f"{fraction_text(c)} of row {row + 1}" for row, c in coefficients.items()]
        parts = f": take {', '.join(terms)}" if not whole else ""
        return (
            f"The vectors y x of {_rows(coefficients)} average to 0{parts}. So no w gives them all"
            f" a positive y w.x.{whole}"
        )
    shares = ["" if whole else _shares(side) for side in sides]
    even = not whole and not any(shares)
    space = ", and to one point in the kernel's space too" if options.kernel else ""
    return (
        f"The {'' if even else 'weighted '}average of {groups[0]}{shares[0]} and that of"
        f" {groups[1]}{shares[1]} are the same point, {vector(points[0], 6)}{space}. A boundary that"
        f" separated the classes would have that point on both of its sides.{whole}"
    )


def _rows(coefficients: dict[int, Fraction]) -> str:
    numbers = [str(row + 1) for row in sorted(coefficients)]
    if len(numbers) > MOST_ROWS:
        return count(len(numbers), "row")
    *others, last = numbers
    return f"rows {', '.join(others)} and {last}" if others else f"row {last}"


def _shares(side: dict[int, Fraction]) -> str:
    if len(set(side.values())) == 1:
        return ""
    return f" in the shares {', '.join(show(c / sum(side.values())) for c in side.values())}"


def _average(side: dict[int, Fraction], result: Outcome) -> Vector:
    total = combine(list(side.values()), [result.task.data.X[row] for row in side])
    return times(1 / Fraction(sum(side.values())), total)


def novikoff(result: Outcome) -> Iterator[tuple[str, str]]:
    task, proof = result.task, result.proof
    if not proof:
        yield "Margin", "not found: it would take too much work"
        return
    if proof.separator:
        yield from boundary(proof.separator, task.data, "Separator")
        yield "", "was checked on every row in exact arithmetic"
    samples = "standardized sample" if task.standard else "sample"
    space = "in the kernel's space" if task.options.kernel else "with x0 included"
    space = "in Kesler's construction" if len(task.data.classes) > 2 else space
    yield "Radius", f"R = {show(proof.radius, 6)}, the length of the longest {samples}, {space}"
    if proof.is_largest:
        yield "Margin", f"gamma = {show(proof.margin, 6)}, the largest possible"
    else:
        yield (
            "Margin",
            f"gamma >= {show(proof.margin, 6)}, a lower bound: the largest was not found within the work budget",
        )
    bound = glued(f"(R/gamma)^2 {'=' if proof.is_largest else '<='} {show(proof.bound, 6)}")
    made = f"this run made {result.updates:,}"
    if doubt := exemption(result):
        yield "Bound", f"{bound}, but Novikoff's theorem does not apply {doubt}; {made}"
    else:
        yield "Bound", f"{bound}, so at most {show(floor(proof.bound))} updates (Novikoff); {made}"


def exemption(result: Outcome) -> str:
    """Why Novikoff's bound says nothing of this run, if it does not."""
    if not result.task.rule.novikoff:
        return f"to {name(result.task.algo)}, whose update is not the single-sample one"
    return "to a start other than 0" if any(result.task.problem.init) else ""

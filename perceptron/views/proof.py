"""The proofs, in words."""

from collections.abc import Iterator
from fractions import Fraction

from perceptron.data import Dataset
from perceptron.outcome import Outcome
from perceptron.vector import Vector, combine, times
from perceptron.views.formulas import boundary
from perceptron.views.text import count, glued, is_rounded, name, show, vector

MOST_ROWS = 6
SUMMARIZED = " It was checked exactly, and --json has it whole."

type Shares = dict[int, Fraction]  # by row


def inseparability(result: Outcome) -> str:
    data, options = result.task.data, result.task.options
    proof = result.verdict.coefficients or {}
    shares = {row: c for (row, _), c in proof.items()}
    involved = sorted({data.targets[row] for row in shares} | {rival for _, rival in proof})
    if len(involved) > 2:
        return (
            f"Each row asks that its own class outscore another. A weighted sum of {len(proof)} of"
            f" these demands, on {count(len(shares), 'row')}, reads 0 > 0.{SUMMARIZED}"
        )

    sides = [{r: c for r, c in shares.items() if data.targets[r] == k} for k in involved]
    points = [_average(side, data) for side in sides if side]
    short = len(shares) <= MOST_ROWS and not is_rounded([*shares.values(), *points[0]])
    ending = "" if short else SUMMARIZED
    if len(points) == 1 or points[0] != points[1]:  # as can happen only with no bias
        vectors = f"The vectors y x of {_rows(shares)}{_weighing(shares) if short else ''}"
        return f"{vectors} average to 0, so no w makes every y w.x positive.{ending}"

    first, second = (
        f"{_rows(side)} (class {name(data.classes[k])}){_weighing(side) if short else ''}"
        for k, side in zip(involved, sides)
    )
    point = vector(points[0], most=6)
    if len(shares) == 2:
        return f"One point, {point}, has two labels: {first} and {second}."
    space = ", in the kernel's space too" if options.kernel else ""
    return (
        f"The {'' if short else 'weighted '}average of {first} and that of {second} are the same"
        f" point, {point}{space}. A boundary that separated the classes would have that point on"
        f" both of its sides.{ending}"
    )


def _rows(shares: Shares) -> str:
    if len(shares) > MOST_ROWS:
        return count(len(shares), "row")
    *others, last = (str(row + 1) for row in sorted(shares))
    return f"rows {', '.join(others)} and {last}" if others else f"row {last}"


def _weighing(shares: Shares) -> str:
    if len(set(shares.values())) == 1:
        return ""
    total = sum(shares.values())
    return f", in the shares {', '.join(show(shares[row] / total) for row in sorted(shares))},"


def _average(shares: Shares, data: Dataset) -> Vector:
    weights = times(Fraction(1, sum(shares.values())), list(shares.values()))
    return combine(weights, [data.X[row] for row in shares])


def novikoff(result: Outcome) -> Iterator[tuple[str, str]]:
    task, proof = result.task, result.proof
    if not proof:
        yield "Margin", "not found within the limits on work and precision"
        return
    if proof.separator:
        yield from boundary(proof.separator, task.data, "Separator")
        yield "", "checked on every row in exact arithmetic"
    sample = "standardized sample" if task.standard else "sample"
    space = "in the kernel's space" if task.options.kernel else "with x0 included"
    if len(task.data.classes) > 2:
        space = "in Kesler's construction"
    yield "Radius", f"R = {show(proof.radius, 6)}, the length of the longest {sample}, {space}"

    margin, bound = show(proof.margin, 6), show(proof.bound, 6)
    if proof.is_largest:
        yield "Margin", f"gamma = {margin}, the largest possible"
    else:
        yield "Margin", f"gamma >= {margin}, a lower bound: the largest was out of reach"
    ratio = glued(f"(R/gamma)^2 {'=' if proof.is_largest else '<='} {bound}")
    made = f"this run made {result.updates:,}"
    if doubt := exemption(result):
        yield "Bound", f"{ratio}, but Novikoff's theorem does not apply {doubt}; {made}"
    else:
        yield "Bound", f"{ratio}, which the updates cannot exceed (Novikoff); {made}"


def exemption(result: Outcome) -> str:
    """Why Novikoff's bound says nothing of this run, if it does not."""
    if not result.task.rule.novikoff:
        return f"as it stands to the update of {name(result.task.algo)}"
    w0, *w = result.task.problem.init
    return "to a start other than 0" if any(w) or w0 * result.task.options.x0 else ""

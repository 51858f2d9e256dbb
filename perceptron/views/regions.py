"""Each class's region as polygons, and the boundary as their sides."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from math import isqrt

from perceptron.models import KernelSum, Model, scoring_cost
from perceptron.vector import Vector, combine
from perceptron.views.geometry import Scene

# Shares of the way across and up, then the score of each class there.
type Corner = Vector
type Polygon = Sequence[Corner]
type Piece = tuple[int, Polygon, Sequence[Polygon]]


def regions(scene: Scene, model: Model, margin: Fraction) -> Iterator[Piece]:
    """Yield a class, a polygon of its region, and those sides of it that are on the boundary.

    Scores are taken to change evenly within each cell of a grid. For a flat boundary that is
    exact, and one cell will do unless there are very many classes to clip against each other.
    """
    size = 1
    if (isinstance(model, KernelSum) or len(scene.data.classes) > 20) and not scene.by_score:
        size = max(24, min(80, isqrt(4_000_000 // scoring_cost(model))))
    shares = [Fraction(k, size) * (1 + 2 * margin) - margin for k in range(size + 1)]
    scores = scene.field(model, shares, shares)
    spots = [(x, y) for y in shares for x in shares]
    values, winners = scores.by_class(), scores.winners(scene.tie)

    def around(first: int, last: int) -> list[int]:
        """The corners of a run of cells. A cell has the number of its bottom left corner."""
        return [first, last + 1, last + size + 2, first + size + 1]

    def sole_winner(cell: int) -> int | None:
        present = {winners[k] for k in around(cell, cell)}
        return present.pop() if len(present) == 1 else None

    for row in range(0, size * (size + 1), size + 1):
        for winner, run in groupby(range(row, row + size), sole_winner):
            cells = list(run)
            if winner is not None:
                yield winner, [spots[k] for k in around(cells[0], cells[-1])], []
                continue
            for cell in cells:
                ends = around(cell, cell)
                present = sorted({winners[k] for k in ends} if size > 1 else range(len(values[0])))
                square = [(*spots[k], *(values[k][c] for c in present)) for k in ends]
                yield from ((c, *_part(own, square)) for own, c in enumerate(present))


def _part(own: int, square: Polygon) -> tuple[Polygon, Sequence[Polygon]]:
    """Cut away where each rival is ahead (Sutherland and Hodgman's clipping)."""
    mine = own + 2
    level = [k for k in range(2, len(square[0])) if all(c[k] == c[mine] for c in square)]
    rivals = [k for k in range(2, len(square[0])) if k not in level]
    polygon = square if mine == level[0] else []  # a draw everywhere goes to the first class
    for rival in rivals:
        kept = []
        for p, q in pairwise([*polygon, *polygon[:1]]):
            lead, next_lead = p[mine] - p[rival], q[mine] - q[rival]
            if lead >= 0:
                kept.append(p)
            if lead * next_lead < 0:
                t = Fraction(lead, lead - next_lead)
                kept.append(combine([1 - t, t], [p, q]))
        polygon = kept
    sides = pairwise([*polygon, *polygon[:1]])
    border = [side for side in sides if any(all(c[k] == c[mine] for c in side) for k in rivals)]
    return polygon, border

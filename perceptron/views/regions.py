"""Each class's region as polygons, and the boundary as segments, in the unit square."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise

from perceptron.models import KernelSum, Model
from perceptron.vector import Number
from perceptron.views.geometry import Scene

# x and y, then the score of each class there. A mix of two corners is a corner between them.
type Corner = Sequence[Number]


def regions(
    scene: Scene, model: Model, tie: int, margin: Fraction
) -> Iterator[tuple[int, list[Corner], list[Sequence[Corner]]]]:
    """Yield a class, a polygon of its region, and those sides of it that are on the boundary.

    Scores are taken to change evenly within each cell of a grid. For a flat boundary that is
    exact, and one cell will do.
    """
    curved = isinstance(model, KernelSum) and not scene.by_score
    size = max(24, min(80, int((3e6 / (len(model[0]) + 1)) ** 0.5))) if curved else 1
    shares = [Fraction(k, size) * (1 + 2 * margin) - margin for k in range(size + 1)]
    scores = scene.field(model, shares, shares)
    columns = (
        scores.columns if len(scores.columns) > 1 else [[0] * len(shares) ** 2, *scores.columns]
    )
    spots = [(x, y) for y in shares for x in shares]
    corners = [(*spot, *values) for spot, values in zip(spots, zip(*columns))]
    winners = scores.winners(tie)

    def around(first: int, last: int) -> list[int]:
        return [first, last + 1, last + size + 2, first + size + 1]

    def sole_winner(cell: int) -> int | None:
        present = {winners[k] for k in around(cell, cell)}
        return present.pop() if len(present) == 1 else None

    for row in range(0, size * (size + 1), size + 1):
        for winner, run in groupby(range(row, row + size), sole_winner):
            cells = list(run)
            if winner is not None:
                yield winner, [corners[k] for k in around(cells[0], cells[-1])], []
                continue
            for cell in cells:
                for own in range(len(columns)):
                    yield own, *_share(own, [corners[k] for k in around(cell, cell)])


def _share(own: int, polygon: list[Corner]) -> tuple[list[Corner], list[Sequence[Corner]]]:
    """Cut away where each rival is ahead (Sutherland and Hodgman's clipping)."""
    mine = own + 2
    rivals = [k for k in range(2, len(polygon[0])) if k != mine]
    rivals = [k for k in rivals if k < mine or any(corner[k] != corner[mine] for corner in polygon)]
    for rival in rivals:
        kept: list[Corner] = []
        if all(corner[rival] == corner[mine] for corner in polygon):
            return [], []  # a draw everywhere goes to the first class
        for p, q in pairwise([*polygon, polygon[0]]):
            lead, next_lead = p[mine] - p[rival], q[mine] - q[rival]
            if lead >= 0:
                kept.append(p)
            if lead * next_lead < 0:
                t = Fraction(lead, lead - next_lead)
                kept.append([a + t * (b - a) for a, b in zip(p, q)])
        polygon = kept
    sides = pairwise([*polygon, *polygon[:1]])
    return polygon, [
        (p, q) for p, q in sides if any(p[k] == p[mine] and q[k] == q[mine] for k in rivals)
    ]

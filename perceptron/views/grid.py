"""Where the boundary falls on a grid of characters."""

from fractions import Fraction

from perceptron.models import Model
from perceptron.views.geometry import Scene

type Cell = tuple[int, int]  # column, and row from the bottom


class Grid:
    """The scores at the centre of every cell, and of one more ring of cells outside the frame.

    Only scores are looked at, so kernels, vertical lines and w = 0 need no cases of their own.
    """

    def __init__(self, scene: Scene, model: Model, width: int, height: int, margin: int) -> None:
        xs, ys = range(-margin - 1, width + margin + 2), range(-1, height + 2)
        across, up = [Fraction(x, width) for x in xs], [Fraction(y, height) for y in ys]
        scores = scene.field(model, across, up)
        cells = [(x, y) for y in ys for x in xs]
        self.xs, self.ys = xs[1:-1], ys[1:-1]
        self.winner = dict(zip(cells, scores.winners(scene.tie)))
        self.scores = dict(zip(cells, scores.by_class()))

    def shaded(self) -> list[Cell]:
        """A sparse pattern on the positive side."""
        return [(x, y) for y in self.ys for x in self.xs[y % 2 * 3 :: 6] if self.winner[x, y]]

    def boundary(self) -> dict[Cell, str]:
        winner = self.winner
        strokes: dict[Cell, str] = {}
        for (x, y), own in winner.items():
            for neighbour in (x + 1, y), (x, y + 1):
                if winner.get(neighbour, own) != own:
                    strokes |= self._stroke((x, y), neighbour)
        return strokes

    def _stroke(self, first: Cell, second: Cell) -> dict[Cell, str]:
        """Of two neighbours in different classes, mark the one that is nearer to a draw."""

        def lead(x: int, y: int) -> int:
            scores = self.scores[x, y]
            return int(scores[self.winner[first]] - scores[self.winner[second]])

        x, y = first if lead(*first) <= -lead(*second) else second
        if x not in self.xs or y not in self.ys:
            return {}
        # The boundary runs across the direction in which the lead changes.
        dx, dy = lead(x + 1, y) - lead(x - 1, y), lead(x, y + 1) - lead(x, y - 1)
        if abs(dx) > 2 * abs(dy):
            return {(x, y): "|"}
        return {(x, y): "-" if abs(dy) > 2 * abs(dx) else "\\" if dx * dy > 0 else "/"}

from itertools import islice

from perceptron.models import Linear
from perceptron.registry import register
from perceptron.strategies.random import RandomMistake
from perceptron.vector import Vector


@register("pocket")
class Pocket(RandomMistake):
    """Like random, but returns the best weights; for inseparable data.

        after each update:   if errors(w, b) < errors(pocket):   pocket <- (w, b)

    Abu-Mostafa, Magdon-Ismail and Lin, Learning From Data, 3.1.1.

    >>> from perceptron import fit
    >>> fit([[1], [2], [3]], [-1, 1, -1], algo="pocket").errors
    1
    """

    scale_free = novikoff = True
    persists = 1000

    def start(self, init: Vector) -> None:
        super().start(init)
        self.pocket, self.fewest = self.model(), self.errors(up_to=len(self.X))

    def update(self, i: int) -> None:
        super().update(i)
        errors = self.errors(up_to=self.fewest)
        if errors < self.fewest:
            self.pocket, self.fewest = self.model(), errors

    def answer(self) -> Linear:
        return self.pocket

    def errors(self, up_to: int) -> int:
        """Count the mistakes, but no further than it takes to lose."""
        self.scanned += len(self.X)
        return len(list(islice(filter(self.is_mistake, range(len(self.X))), up_to)))

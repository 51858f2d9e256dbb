from collections.abc import Iterator
from itertools import islice

from perceptron.registry import register
from perceptron.strategies.primal import Primal
from perceptron.strategy import shuffled


@register("random")
class RandomMistake(Primal):
    """Each update takes a misclassified sample at random.

        while some sample is misclassified:   pick one, and update as in primal

    The first mistake in a fresh random order is uniform among all mistakes, so no full scan is
    needed. Abu-Mostafa, Magdon-Ismail and Lin, Learning From Data, 1.1.2.

    >>> from perceptron import fit
    >>> result = fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1], algo="random", seed=1)
    >>> result.w, result.b, result.passes
    ([1.0, 1.0], -3.0, None)
    """

    honours = Primal.honours - {"order", "epochs"}
    scale_free = novikoff = True

    def rows(self) -> Iterator[int]:
        return shuffled(self.order, self.rng)

    def corrections(self, mistakes: Iterator[int]) -> Iterator[list[int]]:
        for first in islice(mistakes, 1):
            yield [first]

"""The base class of every learning rule."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from perceptron.models import Model
from perceptron.problem import Problem
from perceptron.vector import Number, Vector


class Strategy(ABC):
    """A rule says when a sample is a mistake, how to update, and what model it has.

    It never loops or stops by itself: `training.fit` does that for every rule.
    """

    # What a rule may say about itself. docs/plugins.md explains each.
    honours = frozenset({"eta", "x0", "init", "order", "zero", "epochs"})
    param: Mapping[str, Any] = {}  # its own parameters, with their defaults
    multiclass = False  # y is 0, 1, 2, ... in place of +1 or -1
    augmented = False  # show the weights as one vector a
    persists = 0  # how many updates are worth making even on inseparable data
    own_stop = ""  # what it means when `rows` holds no mistake, if not convergence
    scale_free = False  # it may be run on integers: see scaling.py
    novikoff = False  # Novikoff's bound holds for it

    alpha: list[Number] | None = None  # kept by a dual form

    def __init_subclass__(cls) -> None:
        # A subclass changes the mathematics, so it does not inherit these two promises.
        cls.scale_free = vars(cls).get("scale_free", False)
        cls.novikoff = vars(cls).get("novikoff", False)

    def __init__(self, problem: Problem, rng: Random) -> None:
        self.problem, self.rng, self.param = problem, rng, problem.param
        self.X, self.y, self.eta, self.x0 = problem.X, problem.y, problem.eta, problem.x0
        self.order = list(problem.order)
        self.visits = 0  # counted by `fit`
        self.scanned = 0  # samples that the rule scores by itself: work that `fit` cannot see
        self.start(list(problem.init))

    @abstractmethod
    def start(self, init: Vector) -> None:
        """Set the weights to the starting vector (w0, w1 .. wd)."""

    @abstractmethod
    def is_mistake(self, i: int) -> bool:
        """Whether sample i calls for an update."""

    @abstractmethod
    def update(self, i: int) -> None:
        """Learn from sample i."""

    @abstractmethod
    def model(self) -> Model:
        """The weights as they stand."""

    def answer(self) -> Model:
        """The model to return when training ends."""
        return self.model()

    def rows(self) -> Iterable[int]:
        """The samples to visit in the next pass."""
        return self.order

    def corrections(self, mistakes: Iterator[int]) -> Iterator[Sequence[int]]:
        """The samples of each update in a pass. Mistakes are looked for only as they are drawn."""
        for i in mistakes:
            yield [i]
            if self.problem.restart:
                return

    def forgives(self, margin: Number, y: int) -> bool:
        """Whether the sample is on the boundary, in a book that counts this as right."""
        return margin == 0 and y == self.problem.tie


def shuffled(rows: list[int], rng: Random) -> Iterator[int]:
    """Shuffle in place (Fisher and Yates), but only as far as the caller reads."""
    for k in range(n := len(rows)):
        j = k + int(rng.random() * (n - k))  # only random() is the same in every Python
        rows[k], rows[j] = rows[j], rows[k]
        yield rows[k]

"""The record of a run, kept only when it is asked for."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from perceptron.models import Model
from perceptron.strategy import Strategy
from perceptron.task import Task
from perceptron.vector import Vector


class Step(NamedTuple):
    """An update, or with `trace_visits` a visit that brought none."""

    update: int | None  # its number, from 1
    passes: int
    rows: Sequence[int]  # from 1
    mistake: bool
    before: Model
    after: Model
    alpha: Vector = ()  # of those rows afterwards, in a dual form


class History:
    def __init__(self, task: Task, only: Container[int] | None = None) -> None:
        """Keep every update, or `only` those with the given numbers."""
        self.task, self.only = task, only
        self.steps: list[Step] = []
        self.mistakes: Counter[int] = Counter()  # by pass

    def begin(self, rule: Strategy) -> None:
        self.rule, self.model = rule, self.task.restore(rule.model())

    def visit(self, passes: int, i: int, mistake: bool) -> None:
        self.steps.append(Step(None, passes, [i + 1], mistake, self.model, self.model))

    def update(self, updates: int, passes: int, rows: Sequence[int]) -> None:
        self.mistakes[passes] += len(rows)
        before, wanted = self.model, self.only is None or updates in self.only
        if wanted or updates + 1 in (self.only or ()):
            self.model = self.task.restore(self.rule.model())
        if wanted:
            numbers, alpha = [i + 1 for i in rows], self.rule.alpha
            if self.steps and self.steps[-1][:3] == (None, passes, numbers):
                self.steps.pop()  # a visit and its update are one step
            changed = self.task.scale.true_alpha([alpha[i] for i in rows]) if alpha else ()
            self.steps.append(Step(updates, passes, numbers, True, before, self.model, changed))

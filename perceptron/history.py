"""The record of a run, kept only when it is asked for."""

from collections.abc import Callable, Container, Sequence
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
        self.mistakes: list[int] = []  # one count a pass

    def watch(self, rule: Strategy) -> Callable[[int], bool]:
        """Begin, and return the rule's test for a mistake, made to record if visits are wanted."""
        self.rule, self.model = rule, self.task.restore(rule.model())
        return self._visit if self.task.options.trace_visits else rule.is_mistake

    def _visit(self, i: int) -> bool:
        mistake = bool(self.rule.is_mistake(i))
        self.steps.append(Step(None, len(self.mistakes), [i + 1], mistake, self.model, self.model))
        return mistake

    def new_pass(self) -> None:
        self.mistakes.append(0)

    def record(self, update: int, rows: Sequence[int]) -> None:
        self.mistakes[-1] += len(rows)
        before, wanted = self.model, self.only is None or update in self.only
        if wanted or update + 1 in (self.only or ()):
            self.model = self.task.restore(self.rule.model())
        if wanted:
            passes, numbers, alpha = len(self.mistakes), [i + 1 for i in rows], self.rule.alpha
            if self.steps and self.steps[-1].update is None and self.steps[-1].rows == numbers:
                self.steps.pop()  # a visit and its update are one step
            changed = self.task.scale.true_alpha([alpha[i] for i in rows]) if alpha else ()
            self.steps.append(Step(update, passes, numbers, True, before, self.model, changed))

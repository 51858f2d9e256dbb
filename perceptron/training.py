"""The one training loop. It repeats, counts, stops and records for every rule."""

from collections.abc import Callable, Iterator

from perceptron.limits import Limits, Reason
from perceptron.outcome import Outcome, conclude
from perceptron.plugins import blaming
from perceptron.strategy import Strategy
from perceptron.task import Task
lazy from perceptron.history import History


def fit(task: Task, history: History | None = None) -> Outcome:
    """Make passes over the samples until one has no mistake, or a limit is reached."""
    if task.options.trace or task.options.trace_visits:
        history = History(task)

    with blaming(task.algo):
        rule = task.start()
        limits = Limits(task, rule)
        is_mistake = history.watch(rule) if history else rule.is_mistake

        updates = passes = 0
        reason = None
        while reason is None:
            passes += 1
            if history:
                history.new_pass()
            reason = Reason.NO_MISTAKES
            for rows in rule.corrections(_mistakes(rule, is_mistake)):
                for i in rows:
                    rule.update(i)
                updates += 1
                if history:
                    history.record(updates, rows)
                if reason := limits.reached(updates, len(rows)):
                    break
            if reason is None and passes == task.options.epochs:
                reason = Reason.EPOCHS

        return conclude(task, rule, reason, updates, passes, history)


def _mistakes(rule: Strategy, is_mistake: Callable[[int], bool]) -> Iterator[int]:
    """One pass. Each sample is judged by the weights as they stand when its turn comes."""
    for i in rule.rows():
        rule.visits += 1
        if is_mistake(i):
            yield i

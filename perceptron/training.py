"""The one training loop. It repeats, counts, stops and records for every rule."""

from collections.abc import Iterator

from perceptron.limits import Limits, Reason
from perceptron.outcome import Outcome, conclude
from perceptron.plugins import blaming
from perceptron.task import Task
lazy from perceptron.history import History


def fit(task: Task, seed: int | None = None, history: History | None = None) -> Outcome:
    """Make passes over the samples until one has no mistake, or a limit is reached."""
    options = task.options
    seed = options.seed if seed is None else seed
    if options.trace or options.trace_visits:
        history = History(task)

    def mistakes() -> Iterator[int]:
        watcher = history if options.trace_visits else None
        for i in rule.rows():
            rule.visits += 1
            mistake = rule.is_mistake(i)
            if watcher:
                watcher.visit(passes, i, mistake)
            if mistake:
                yield i

    with blaming(task.algo):
        rule = task.start(seed)
        limits = Limits(task, rule)
        if history:
            history.begin(rule)

        updates = passes = 0
        reason = None
        while reason is None:
            passes += 1
            reason = Reason.NO_MISTAKES
            for rows in rule.corrections(mistakes()):
                for i in rows:
                    rule.update(i)
                updates += 1
                if history:
                    history.update(updates, passes, rows)
                if reason := limits.after_update(updates, len(rows)):
                    break
            if reason is None and passes == options.epochs:
                reason = Reason.EPOCHS

        return conclude(
            task, seed, rule, reason, updates, passes, history.steps if history else None
        )

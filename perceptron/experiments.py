"""More than one run: many seeds, every rule, or the same run again to watch it."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple
lazy from statistics import fmean, median

from perceptron.classifier import Test
from perceptron.data import Dataset
from perceptron.errors import PerceptronError
from perceptron.history import History
from perceptron.options import Options
from perceptron.outcome import Outcome
from perceptron.plugins import rules
from perceptron.task import Task, objection
from perceptron.training import fit
from perceptron.work import Progress, quiet

MAX_RUNS = 1_000_000
CURVE_POINTS = 200


class Summary(NamedTuple):
    mean: float
    median: float
    min: float
    max: float


class Runs(NamedTuple):
    first: Outcome
    first_test: Test | None
    updates: list[int]
    train_errors: list[int]
    test_errors: list[int]
    stops: Counter[str]

    def summaries(self) -> dict[str, Summary]:
        """Errors are given as fractions of the samples."""
        series = {
            "updates": (self.updates, 1),
            "train_error": (self.train_errors, len(self.first.task.X)),
        }
        if self.first_test:
            series["test_error"] = (self.test_errors, self.first_test.samples)
        return {
            name: Summary(fmean(values) / n, median(values) / n, min(values) / n, max(values) / n)
            for name, (values, n) in series.items()
        }


def repeat(task: Task, count: int, test: Dataset | None = None) -> Runs:
    """Run with `count` seeds, from the task's own. The data is prepared once."""
    if count > MAX_RUNS:
        raise PerceptronError(f"--runs is past the limit of {MAX_RUNS:,}")
    task, progress = copy(task), task.progress
    task.progress = lambda message: progress(f"Run {done + 1:,} of {count:,}. {message}")
    for done in range(count):
        result = fit(task, task.options.seed + done)
        tested = result.classifier.test(test) if test else None
        if not done:
            runs = Runs(result, tested, [], [], [], Counter())
        runs.updates.append(result.updates)
        runs.train_errors.append(result.errors)
        runs.test_errors.extend([tested.errors] if tested else [])
        runs.stops[result.stop] += 1
    return runs


class Comparison(NamedTuple):
    results: Sequence[tuple[Outcome, Test | None]]
    skipped: dict[str, str]  # why, by rule


def compare(
    data: Dataset, options: Options, test: Dataset | None = None, progress: Progress = quiet
) -> Comparison:
    """Run every rule that can take the data and honour the options."""
    results: list[tuple[Outcome, Test | None]] = []
    skipped, shared = {}, {}
    for algo in rules():
        if reason := objection(algo, data, options):
            skipped[algo] = reason
            continue
        task = Task(data, options._replace(algo=algo), progress)
        vars(task).update(shared)  # the verdict is the data's, so it is decided only once
        try:
            result = fit(task)
        except PerceptronError as error:  # one broken plugin must not spoil the table
            skipped[algo] = f"{algo} failed: {error}"
            continue
        shared = {name: value for name, value in vars(task).items() if name == "verdict"}
        results.append((result, result.classifier.test(test) if test else None))
    if not results:
        raise PerceptronError(
            f"no rule applies; for one, {skipped['multiclass' if len(data.classes) > 2 else 'primal']}"
        )
    return Comparison(results, skipped)


def replay(result: Outcome, most: int) -> History:
    """Run again, keeping up to `most` evenly spaced updates. So a plain run need keep none."""
    task, last = copy(result.task), result.updates
    task.options = task.options._replace(
        max_updates=last, trace=False, trace_visits=False, proof=False
    )
    history = History(task, only={1 + (last - 1) * k // (most - 1) for k in range(most)})
    fit(task, result.seed, history)
    return history


def learning_curve(result: Outcome) -> tuple[str, str, dict[int, int]]:
    """Two titles and a curve: mistakes by pass or, with no full passes, errors by update."""
    task, data = result.task, result.task.data
    if result.passes is None or task.problem.restart:
        steps = replay(result, max(10, min(CURVE_POINTS, 2_000_000 // len(data.X)))).steps
        models = {0: steps[0].before if steps else result.model} | {
            step.update or 0: step.after for step in steps
        }
        errors = {
            k: len(model.scores(data.X).mistakes(data.targets, task.problem.tie))
            for k, model in models.items()
        }
        return "update", "errors", errors
    mistakes = replay(result, 2).mistakes
    passes = [*range(1, result.passes, result.passes // CURVE_POINTS + 1), result.passes]
    return "pass", "mistakes", {number: mistakes[number] for number in passes}

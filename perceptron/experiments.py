"""More than one run: many seeds, every rule, or the same run again to watch it."""

from collections import Counter
from typing import NamedTuple
lazy from statistics import fmean, median

from perceptron.data import Dataset
from perceptron.errors import PerceptronError
from perceptron.history import History
from perceptron.options import Options
from perceptron.outcome import Outcome
from perceptron.plugins import rules
from perceptron.task import Task
from perceptron.theory.verdict import Verdict
from perceptron.training import fit
from perceptron.work import Progress, quiet

MAX_RUNS = 1_000_000
CURVE_POINTS = 200


class Summary(NamedTuple):
    mean: float
    median: float
    min: float
    max: float


class Runs:
    """One task with `count` seeds, from its own. The data is prepared once."""

    def __init__(self, task: Task, count: int, test: Dataset | None = None) -> None:
        if count > MAX_RUNS:
            raise PerceptronError(f"--runs is past the limit of {MAX_RUNS:,}")
        self.test = test
        self.updates: list[int] = []
        self.train_errors: list[int] = []
        self.test_errors: list[int] = []
        self.stops: Counter[str] = Counter()

        def progress(message: str) -> None:
            task.progress(f"Run {len(self.updates) + 1:,} of {count:,}. {message}")

        for k in range(count):
            seeded = task.but(seed=task.options.seed + k)
            seeded.progress = progress
            result = fit(seeded)
            if k == 0:
                self.first = result
            self.updates.append(result.updates)
            self.train_errors.append(result.errors)
            self.stops[result.stop] += 1
            if test:
                self.test_errors.append(result.classifier.errors(test))

    def summaries(self) -> dict[str, Summary]:
        """Errors are given as fractions of the samples."""
        series = {"updates": (self.updates, 1)}
        series["train_error"] = self.train_errors, len(self.first.task.X)
        if self.test:
            series["test_error"] = self.test_errors, len(self.test.X)
        return {
            name: Summary(fmean(values) / n, median(values) / n, min(values) / n, max(values) / n)
            for name, (values, n) in series.items()
        }


def compare(
    data: Dataset, options: Options, progress: Progress = quiet
) -> tuple[list[Outcome], dict[str, str]]:
    """Run every rule. Returns the results, and by rule the reason for any that has none."""
    results, skipped = [], {}
    verdicts: list[Verdict] = []
    for algo in rules():
        try:
            task = Task(data, options._replace(algo=algo), progress)
            task.verdicts = verdicts
            results.append(fit(task))
        except PerceptronError as error:
            skipped[algo] = str(error)
    if not results:
        usual = "multiclass" if len(data.classes) > 2 else "dual"
        raise PerceptronError(f"no rule applies. For one, {skipped[usual]}")
    return results, skipped


def replay(result: Outcome, most: int) -> History:
    """Run again, keeping up to `most` evenly spaced updates. So a plain run need keep none."""
    last = result.updates
    task = result.task.but(max_updates=last, trace=False, trace_visits=False, proof=False)
    history = History(task, only={1 + (last - 1) * k // (most - 1) for k in range(most)})
    fit(task, history)
    return history


def learning_curve(result: Outcome) -> tuple[str, str, dict[int, int]]:
    """Two titles and a curve: mistakes by pass or, with no full passes, errors by update."""
    data, problem = result.task.data, result.task.problem
    if result.passes and not problem.restart:
        mistakes = [*replay(result, 2).mistakes, 0]  # a replay ends before the clean pass
        passes = [*range(1, result.passes, result.passes // CURVE_POINTS + 1), result.passes]
        return "pass", "mistakes", {k: mistakes[k - 1] for k in passes}
    cost = len(data.X) * (len(data.X) if problem.kernel else 1)
    steps = replay(result, max(10, min(CURVE_POINTS, 2_000_000 // cost))).steps
    models = {0: steps[0].before if steps else result.model}
    models |= {step.update: step.after for step in steps if step.update}
    scores = ((update, model.scores(data.X)) for update, model in models.items())
    return "update", "errors", {k: len(s.mistakes(data.targets, problem.tie)) for k, s in scores}

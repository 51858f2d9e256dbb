"""More than one run: many seeds, or every rule."""

from collections import Counter
from typing import NamedTuple
lazy from statistics import fmean, median

from perceptron.data import Dataset
from perceptron.errors import PerceptronError
from perceptron.options import Options
from perceptron.outcome import Outcome
from perceptron.plugins import rules
from perceptron.task import Task
from perceptron.theory.verdict import Verdict
from perceptron.training import fit
from perceptron.work import Progress, quiet

MAX_RUNS = 1_000_000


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

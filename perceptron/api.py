"""The functions that Python programs call. docs/python.md describes them."""

from typing import Any

from perceptron import training
from perceptron.data import Dataset
from perceptron.errors import PerceptronError
from perceptron.options import Options, whole_number
from perceptron.outcome import Outcome
from perceptron.task import Task
from perceptron.theory.verdict import Verdict
lazy from perceptron import experiments
lazy from perceptron.experiments import Runs
lazy from perceptron.files.output import check_outputs
lazy from perceptron.files.stored import save
lazy from perceptron.files.text import Source
lazy from perceptron.views.report import report
lazy from perceptron.views.svg import svg


class Result(Outcome):
    """The outcome of `fit`, which can also show and store itself."""

    def __str__(self) -> str:
        return report(self)

    def __repr__(self) -> str:
        figures = f"updates={self.updates}, errors={self.errors}"
        return f"<Result of {self.task.algo}: {self.stop}, {figures}>"

    def _repr_svg_(self) -> str:
        return svg(self)

    def save(self, path: Source) -> None:
        """Store the model, for `perceptron.load` or --model."""
        check_outputs([path], inputs=self.task.data.sources)
        save(self.classifier, path)


def fit(X: Any, y: Any = None, **options: Any) -> Result:
    """Train on rows X with labels y, or on what `read` returned.

    The keywords are the command line's: algo, eta, x0, init, order, zero, epochs, max_updates,
    seed, kernel, param, standardize, trace, trace_visits and proof.

    >>> result = fit([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1], eta=0.1)
    >>> result.w, result.b, result.updates, result.predict([[1, 1]])
    ([0.3, 0.2], -0.4, 18, [1])
    """
    return Result(*training.fit(_task(X, y, options)))


def decide(X: Any, y: Any = None, *, x0: Any = 1, kernel: str | None = None) -> Verdict:
    """Whether the data is separable, with a certificate, and without training.

    >>> decide([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]).separable
    False
    """
    return _task(X, y, {"x0": x0, "kernel": kernel, "algo": "dual" if kernel else None}).verdict


def runs(X: Any, y: Any = None, *, count: int, test: Any = None, **options: Any) -> Runs:
    """Train with `count` seeds. `test` is a pair (X, y), or what `read_test` returned."""
    task = _task(X, y, options)
    if test is not None and not isinstance(test, Dataset):
        if not isinstance(test, tuple) or len(test) != 2:
            raise PerceptronError("test must be a pair (X, y), or what read_test returned")
        test = Dataset.of(test[0], test[1], task.data.classes)
    return Runs(task, whole_number(count, "count", least=1), test)


def compare(X: Any, y: Any = None, **options: Any) -> dict[str, Result]:
    """Train with every rule that applies."""
    if "algo" in options:
        raise PerceptronError("compare runs every rule: leave out algo")
    results, _ = experiments.compare(Dataset.of(X, y), Options.parse(**options))
    return {result.task.algo: Result(*result) for result in results}


def _task(X: Any, y: Any, options: dict[str, Any]) -> Task:
    return Task(Dataset.of(X, y), Options.parse(**options))

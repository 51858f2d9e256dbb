"""The scikit-learn face. It needs neither scikit-learn nor NumPy."""

import sys
from dataclasses import dataclass, fields
from fractions import Fraction
from importlib import import_module
from typing import Any, Self

from perceptron.api import Result, fit
from perceptron.data import Dataset, label_list
from perceptron.errors import PerceptronError
from perceptron.exact import nearest_float
from perceptron.labels import indices
from perceptron.matrix import Matrix
from perceptron.models import lines_of
from perceptron.plugins import find_rule
from perceptron.vector import Vector


@dataclass(eq=False, kw_only=True)
class Perceptron:
    """The parameters are those of `fit`. A two-class rule takes more classes one against the rest.

    >>> model = Perceptron().fit([[3, 3], [4, 3], [1, 1]], ["yes", "yes", "no"])
    >>> print(*model.predict([[0, 0], [5, 5]]), *model.coef_[0], *model.intercept_)
    no yes 1.0 1.0 -3.0
    """

    algo: str | None = None
    eta: Any = 1
    x0: Any = 1
    init: Any = None
    order: Any = "cycle"
    zero: str = "mistake"
    epochs: int | None = None
    max_updates: int | None = None
    seed: int = 0
    kernel: str | None = None
    param: dict[str, Any] | None = None
    standardize: bool = False

    def fit(self, X: Any, y: Any) -> Self:
        data = Dataset.of(X, y)
        if len({type(label) is str for label in data.classes}) == 1:
            data = Dataset.of(data.X, y, sorted(data.classes))._replace(layout=data.layout)  # type: ignore[type-var]
        problems = [data]
        if len(data.classes) > 2 and self.algo and not find_rule(self.algo).multiclass:
            problems = [
                data._replace(
                    targets=[int(target == k) for target in data.targets],
                    classes=[f"not {label}", label],
                )
                for k, label in enumerate(data.classes)
            ]
        self.results_: list[Result] = [fit(problem, **self.get_params()) for problem in problems]
        self._classes = data.classes
        self.classes_ = _array(data.classes)
        self.n_features_in_ = data.X.width
        return self

    @property
    def coef_(self) -> Any:
        """One row for two classes, or else one a class."""
        if self._fitted()[0].w is None:
            raise AttributeError("with a kernel there is no coef_")
        return _array([[nearest_float(v) for v in w] for *w, _ in self._lines()])

    @property
    def intercept_(self) -> Any:
        return _array(
            [nearest_float(b) for *_, b in self._lines()] or [result.b for result in self._fitted()]
        )

    def decision_function(self, X: Any) -> Any:
        """One score a row for two classes, or else one a row and class."""
        rows = [[nearest_float(score) for score in row] for row in self._scores(X)]
        return _array(rows if len(self._classes) > 2 else [row[-1] - sum(row[:-1]) for row in rows])

    def predict(self, X: Any) -> Any:
        return _array(self._labels(X))

    def score(self, X: Any, y: Any) -> float:
        """The share of the rows that are labelled rightly."""
        predicted = indices(self._labels(X), self._classes)
        actual = indices(label_list(y, len(predicted)), self._classes)
        return sum(a == b for a, b in zip(predicted, actual)) / len(actual)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def set_params(self, **params: Any) -> Self:
        if unknown := params.keys() - self.get_params():
            raise PerceptronError(f"Perceptron has no parameter {min(unknown)!r}")
        vars(self).update(params)
        return self

    def __repr__(self) -> str:
        defaults = {field.name: repr(field.default) for field in fields(self)}
        given = [
            f"{name}={value!r}"
            for name, value in self.get_params().items()
            if repr(value) != defaults[name]
        ]
        return f"Perceptron({', '.join(given)})"

    def __sklearn_tags__(self) -> Any:
        tags = import_module("sklearn.utils")  # only scikit-learn calls this
        return tags.Tags(
            "classifier", tags.TargetTags(required=True), classifier_tags=tags.ClassifierTags()
        )

    def _fitted(self) -> list[Result]:
        if not hasattr(self, "results_"):
            raise NotFittedError("this Perceptron is not trained yet: call fit first")
        return self.results_

    def _lines(self) -> list[Vector]:
        lines: list[Vector] = [
            [*w, b] for result in self._fitted() for w, b in lines_of(result.model)
        ]
        return [[b - a for a, b in zip(*lines)]] if len(lines) == 2 else lines

    def _scores(self, X: Any) -> list[tuple[Fraction, ...]]:
        matrix: Matrix = self._fitted()[0].classifier.rows(X)
        scores = [result.model.scores(matrix) for result in self.results_]
        return list(
            zip(
                *(
                    [Fraction(s, unit) for s in column]
                    for columns, unit in scores
                    for column in columns
                )
            )
        )

    def _labels(self, X: Any) -> list[Any]:
        if len(self._fitted()) == 1:
            return self.results_[0].predict(X)
        return [self._classes[row.index(max(row))] for row in self._scores(X)]


class NotFittedError(PerceptronError, AttributeError):
    """As in scikit-learn, so that hasattr(model, "coef_") is False before training."""


def _array(values: Any) -> Any:
    """A NumPy array if the program is using NumPy, or else a list."""
    numpy = sys.modules.get("numpy")
    return numpy.array(values) if numpy else list(values)

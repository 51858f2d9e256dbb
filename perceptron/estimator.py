"""The scikit-learn face. It needs neither scikit-learn nor NumPy."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields
from fractions import Fraction
from importlib import import_module
from typing import Any, Self

from perceptron.api import Result, fit
from perceptron.data import Dataset, label_list
from perceptron.errors import PerceptronError
from perceptron.exact import each, nearest_float
from perceptron.labels import indices
from perceptron.models import Machine
from perceptron.plugins import find_rule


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

    def fit(self, X: Any, y: Any = None) -> Self:
        data = Dataset.of(X, y)
        if y is not None and all(isinstance(label, str) for label in data.classes):
            # scikit-learn's metrics expect text in code-point order.
            data = Dataset.of(data.X, y, sorted(data.classes, key=str))._replace(layout=data.layout)
        problems = [data]
        if len(data.classes) > 2 and self.algo and not find_rule(self.algo).multiclass:
            problems = [_against_the_rest(data, k) for k in range(len(data.classes))]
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
        return _array(each(nearest_float, [model.w for model in self._models()]))

    @property
    def intercept_(self) -> Any:
        return _array(each(nearest_float, [model.b for model in self._models()]))

    def decision_function(self, X: Any) -> Any:
        """One score a row for two classes, or else one a row and class."""
        rows = each(nearest_float, self._scores(X))
        return _array(rows if len(self._classes) > 2 else [score for [score] in rows])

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
        pairs = zip(self.get_params().items(), fields(self))
        given = [f"{k}={value!r}" for (k, value), f in pairs if repr(value) != repr(f.default)]
        return f"Perceptron({', '.join(given)})"

    def __sklearn_tags__(self) -> Any:
        utils = import_module("sklearn.utils")  # only scikit-learn calls this
        targets = utils.TargetTags(required=True)
        return utils.Tags("classifier", targets, classifier_tags=utils.ClassifierTags())

    def _fitted(self) -> list[Result]:
        if not hasattr(self, "results_"):
            raise NotFittedError("this Perceptron is not trained yet: call fit first")
        return self.results_

    def _models(self) -> Sequence[Any]:
        """One for each column of `decision_function`."""
        match self._fitted()[0].model:
            case Machine([first, second]):
                return [second.less(first)]
            case Machine(lines):
                return lines
        return [result.model for result in self.results_]

    def _scores(self, X: Any) -> list[tuple[Fraction, ...]]:
        matrix = self._fitted()[0].classifier.rows(X)
        scores = (model.scores(matrix) for model in self._models())
        return list(zip(*([Fraction(s, unit) for s in column] for [column], unit in scores)))

    def _labels(self, X: Any) -> list[Any]:
        if len(self._fitted()) == 1:
            return self.results_[0].predict(X)
        return [self._classes[row.index(max(row))] for row in self._scores(X)]


class NotFittedError(PerceptronError, AttributeError):
    """As in scikit-learn, so that hasattr(model, "coef_") is False before training."""


def _against_the_rest(data: Dataset, k: int) -> Dataset:
    targets = [int(target == k) for target in data.targets]
    return data._replace(targets=targets, classes=[f"not {data.classes[k]}", data.classes[k]])


def _array(values: Any) -> Any:
    """A NumPy array if the program is using NumPy, or else a list."""
    numpy = sys.modules.get("numpy")
    mixed = len({isinstance(value, str) for value in values}) > 1  # NumPy would make all text
    return numpy.array(values, object if mixed else None) if numpy else list(values)

"""A model with all that it takes to label new rows."""

from collections.abc import Sequence
from itertools import batched
from typing import Any, NamedTuple

from perceptron.data import Dataset, Layout, column_names
from perceptron.errors import PerceptronError
from perceptron.labels import Label, indices, listing
from perceptron.matrix import Matrix
from perceptron.models import Model
from perceptron.options import ZEROS


class Classifier(NamedTuple):
    algo: str
    model: Model
    classes: Sequence[Label]
    zero: str
    layout: Layout

    def rows(self, X: Any) -> Matrix:
        """Convert X. Its columns are matched by name, if it and the training data have names."""
        features, names = list(self.layout.features), column_names(X)
        by_name = names and self.layout.named and names != features
        if by_name and (missing := [name for name in features if name not in names]):
            raise PerceptronError(f"X lacks the columns {listing(missing)}")
        if isinstance(X, Dataset):
            matrix = X.X.select([names.index(name) for name in features]) if by_name else X.X
        else:
            matrix = Matrix.of(X[features] if by_name else X)
        if matrix.width != len(features):
            raise PerceptronError(
                f"the rows of X have length {matrix.width}, and the model needs {len(features)}"
            )
        return matrix

    def winners(self, X: Any) -> list[int]:
        matrix, tie = self.rows(X), ZEROS[self.zero]
        parts = batched(matrix.rows, 1_000_000 // len(self.classes))  # each has a score a class
        return [
            k for rows in parts for k in self.model.scores(Matrix(rows, matrix.scale)).winners(tie)
        ]

    def predict(self, X: Any) -> list[Label]:
        """The label of each row."""
        return [self.classes[winner] for winner in self.winners(X)]

    def errors(self, data: Dataset) -> int:
        """Count the rows whose predicted label is not their own."""
        places = indices(data.classes, self.classes)
        if unknown := [data.classes[k] for k in set(data.targets) if places[k] < 0]:
            raise PerceptronError(f"the model has no class {listing(unknown)}")
        return sum(winner != places[k] for winner, k in zip(self.winners(data), data.targets))

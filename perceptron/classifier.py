"""A model with all that it takes to label new rows."""

from collections.abc import Sequence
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
        """Convert X. A data frame's columns are matched by name, if training had names."""
        features, names = list(self.layout.features), column_names(X)
        if names and self.layout.named and names != features:
            if missing := [name for name in features if name not in names]:
                raise PerceptronError(f"X lacks the columns {listing(missing)}")
            X = X[features]
        matrix = Matrix.of(X)
        if matrix.width != len(features):
            raise PerceptronError(
                f"the rows of X have length {matrix.width}, and the model needs {len(features)}"
            )
        return matrix

    def winners(self, X: Any) -> list[int]:
        return self.model.scores(self.rows(X)).winners(ZEROS[self.zero])

    def predict(self, X: Any) -> list[Label]:
        """The label of each row."""
        return [self.classes[winner] for winner in self.winners(X)]

    def errors(self, data: Dataset) -> int:
        """Count the rows whose predicted label is not their own."""
        places = indices(data.classes, self.classes)
        return sum(winner != places[k] for winner, k in zip(self.winners(data.X), data.targets))

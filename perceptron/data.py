"""Labelled samples, ready to train on."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from perceptron.errors import PerceptronError, quoted
from perceptron.labels import Label, classes_of, indices, listing
from perceptron.matrix import Matrix, as_list


class Layout(NamedTuple):
    """Where the samples stood in their table, so that another table can be read alike."""

    features: Sequence[str]
    named: bool  # whether those names are the user's own
    columns: Sequence[int]  # of the features, from 0
    label_column: int
    label_name: str
    width: int
    skips: bool = False  # whether rows of other classes are left out
    rest: Sequence[str] = ()  # labels that all count as the negative class


class Dataset(NamedTuple):
    """
    >>> data = Dataset.of([[3, 3], [4, 3], [1, 1]], ["yes", "yes", "no"])
    >>> data.classes, data.targets, signs(data.targets)
    (['no', 'yes'], [1, 1, 0], [1, 1, -1])
    """

    X: Matrix
    targets: Sequence[int]  # each row's place among the classes
    classes: Sequence[Label]  # of two, the negative comes first
    layout: Layout
    name: str = "Data"
    notes: Sequence[str] = ()  # what the reader left out
    doubt: str = ""  # what it kept, but the user should look at
    sources: Sequence[str] = ()  # files that no output may overwrite

    @property
    def y(self) -> list[Label]:
        return [self.classes[target] for target in self.targets]

    @property
    def features(self) -> Sequence[str]:
        return self.layout.features

    @classmethod
    def of(cls, X: Any, y: Any = None, classes: Sequence[Label] = ()) -> Self:
        """Convert rows and their labels. A Dataset alone is returned as it is."""
        if isinstance(X, cls) and y is None:
            return X
        matrix = Matrix.of(X)
        labels = label_list(y, len(matrix))
        classes = classes or classes_of(labels)
        if -1 in (targets := indices(labels, classes)):
            stranger = quoted(labels[targets.index(-1)])
            raise PerceptronError(f"the label {stranger} is not among {listing(classes)}")
        d, names = matrix.width, column_names(X)
        features = names or [f"x{j + 1}" for j in range(d)]
        layout = Layout(features, bool(names), range(d), d, "", d + 1)
        return cls(matrix, targets, classes, layout)


def signs(targets: Sequence[int]) -> list[int]:
    """The textbook's y: +1 or -1."""
    return [2 * target - 1 for target in targets]


def column_names(X: Any) -> list[str]:
    if isinstance(X, Dataset):
        return list(X.features) if X.layout.named else []
    names = list(getattr(X, "columns", ()))
    return names if all(isinstance(name, str) for name in names) else []


def label_list(y: Any, rows: int) -> list[Label]:
    try:
        labels = as_list(y)
        distinct = set(labels)
    except TypeError:
        raise PerceptronError("y must be a flat list of labels, such as [-1, 1]") from None
    if len(labels) != rows:
        raise PerceptronError(f"X has length {rows} and y {len(labels)}: give one label a row")
    for label in distinct:
        if label is None or str(label).strip() in ("", "nan", "NaN", "<NA>"):
            raise PerceptronError(f"y holds the missing label {quoted(label)}: leave its row out")
    return labels

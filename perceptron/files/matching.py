"""Finding, in a new table, the columns that a model was trained on."""

from collections.abc import Sequence

from perceptron.data import Layout
from perceptron.errors import PerceptronError
from perceptron.files.cells import at, is_missing, looks_numeric
from perceptron.files.columns import by_name
from perceptron.files.table import Table
from perceptron.labels import Label, indices, listing
from perceptron.matrix import check_size

# The columns of the features, and of the label if there is one.
type Reading = tuple[Sequence[int], int | None]


def widened(table: Table, layout: Layout) -> Table:
    """LIBSVM does not write the features that are zero in every row."""
    if not (table.sparse and table.header):
        return table
    present = set(table.header)
    absent = [f for f in layout.features if f not in present and f[:1] == "x" and f[1:].isdigit()]
    check_size(len(table.lines), len(present) + len(absent))
    zeros = [["0"] * len(table.lines)] * len(absent)
    return table._replace(header=[*table.header, *absent], columns=[*table.columns, *zeros])


def match(table: Table, layout: Layout, classes: Sequence[Label]) -> Reading:
    if table.header and (layout.named or table.sparse or set(layout.features) <= set(table.header)):
        return _by_names(table, table.header, layout)
    readings = _by_position(table, layout)
    if len(readings) > 1:
        readings = [r for r in readings if r[1] is None or _has_label(table.columns[r[1]], classes)]
    if len(readings) != 1:
        raise at(
            table.lines[0],
            f"it is not clear which of these {len(table.columns)} columns are the model's features"
            f" ({listing(layout.features)}): add a header with those names",
        )
    return readings[0]


def _by_names(table: Table, header: Sequence[str], layout: Layout) -> Reading:
    unique = {name: j for j, name in enumerate(header)} if len({*header}) == len(header) else {}
    places = [unique[name] if name in unique else by_name(table, name) for name in layout.features]
    if missing := [name for name, place in zip(layout.features, places) if place is None]:
        raise PerceptronError(f"the header lacks the model's {listing(missing)}: add or rename")
    features = [place for place in places if place is not None]
    label = by_name(table, layout.label_name) if layout.label_name else None
    rest = [j for j in set(range(len(header))) - set(features) if not table.is_id(j)]
    return features, rest[0] if label is None and len(rest) == 1 else label


def _by_position(table: Table, layout: Layout) -> list[Reading]:
    """Laid out as in training or with the features alone, each with or without the label."""
    d, label = len(layout.features), layout.label_column
    kept = [j for j in range(len(table.columns)) if not table.is_id(j)]
    readings: dict[tuple[int, ...], int | None] = {}
    if len(kept) == layout.width:
        readings[tuple(kept[j] for j in layout.columns)] = kept[label]
    elif len(kept) == d + 1:
        readings[tuple(kept[:d])] = kept[d]
    if len(kept) == layout.width - 1:
        readings.setdefault(tuple(kept[j - (j > label)] for j in layout.columns), None)
    elif len(kept) == d:
        readings[tuple(kept)] = None
    if len(readings) == 1:
        return list(readings.items())
    numeric = [looks_numeric(column[0]) or is_missing(column[0]) for column in table.columns]
    return [reading for reading in readings.items() if all(numeric[j] for j in reading[0])]


def _has_label(column: Sequence[str], classes: Sequence[Label]) -> bool:
    return max(indices(column, classes)) >= 0

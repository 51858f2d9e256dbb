"""Which column is the label, and which are the features."""

import re
from collections.abc import Iterable, Sequence

from perceptron.data import Layout
from perceptron.errors import PerceptronError, quoted
from perceptron.files.cells import looks_numeric
from perceptron.files.table import LABEL_NAMES, Table, is_missing
from perceptron.labels import Label, indices, listing

type Columns = str | int | Iterable[str | int]


def choose(table: Table, label: str | int | None, features: Columns | None) -> Layout:
    """The columns asked for; or else the last as label, and all the others but ids."""
    every = range(len(table.columns))
    chosen = None if features is None else find_all(table, features, "--features")
    if label is not None:
        place = find(table, label, "--label")
    else:
        place = every[-1]
        if place and table.header and table.header[place] and table.is_id(place):
            place -= 1
    if chosen is None:
        chosen = [j for j in every if j != place and not table.is_id(j)]
    if place in chosen:
        raise PerceptronError(
            f"{table.title(place)} is the label, so it cannot be among --features: leave it out,"
            " or choose another --label"
        )
    if not chosen:
        raise PerceptronError(
            f"line {table.lines[0]}: there are no features beside the label: put spaces, commas,"
            " tabs or semicolons between the cells, or keep an id column with --features"
        )
    header = table.header or [""] * len(every)
    names = [header[j] or f"x{j + (j < place)}" for j in chosen]
    return Layout(names, bool(table.header), chosen, place, header[place], len(every))


def find(table: Table, column: str | int, option: str) -> int:
    text, width = str(column).strip(), len(table.columns)
    if re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= width:
        return int(text) - 1
    if (place := _by_name(table, text)) is not None:
        return place
    names = f", or a name from {listing(table.header)}" if table.header else " (there is no header)"
    raise PerceptronError(f"{option}: there is no column {quoted(text)}: give 1 to {width}{names}")


def find_all(table: Table, columns: Columns, option: str) -> list[int]:
    """Names, numbers and ranges such as 3-32."""
    places: list[int] = []
    for item in items_of(columns):
        if (ends := re.fullmatch(r"(\d+) *- *(\d+)", item)) and item not in (table.header or ()):
            first, last = (find(table, end, option) for end in ends.groups())
            places += range(first, last + 1) if first <= last else range(first, last - 1, -1)
        else:
            places.append(find(table, item, option))
    if len(set(places)) < len(places):
        raise PerceptronError(f"{option} names a column twice: name each once")
    return places


def items_of(values: object) -> list[str]:
    listed = isinstance(values, Iterable) and not isinstance(values, str)
    return [str(item).strip() for item in (values if listed else str(values).split(","))]  # type: ignore[attr-defined]


def _by_name(table: Table, name: str) -> int | None:
    header = table.header or ()
    places = [j for j, other in enumerate(header) if other == name]
    places = places or [j for j, other in enumerate(header) if other.casefold() == name.casefold()]
    if len(places) > 1:
        raise PerceptronError(f"{len(places)} columns are named {quoted(name)}: rename all but one")
    return places[0] if places else None


def check_default_label(table: Table, layout: Layout) -> None:
    """Refuse a last column that is plainly no label, and name a likelier one."""
    place, names = layout.label_column, [name.casefold() for name in table.header or ()]
    values = {cell for cell in table.columns[place] if not is_missing(cell)}
    numeric = all(map(looks_numeric, values))
    fractional = numeric and any(re.search(r"[.,]0*[1-9]", value) for value in values)
    few = 2 if fractional else 5
    mostly_distinct = len(values) > max(few, len(table.lines) / 2)
    headed = [j for j, name in enumerate(names) if name in LABEL_NAMES]
    if names and re.fullmatch(r"x\d+", names[place]):
        headed += [j for j, name in enumerate(names) if name == "y"]
    if headed and place not in headed:
        cause, likely = f"{table.title(headed[0])} is headed like one", headed[:1]
    elif mostly_distinct or (numeric and len(values) > (10 if fractional else 30)):
        cause = f"it has {len(values):,} different values in {len(table.lines):,} rows"
        counts = [len(set(column)) for column in table.columns]
        likely = [j for j, count in enumerate(counts) if 1 < count <= min(len(values) / 2, 30)]
        likely = sorted(likely, key=counts.__getitem__)[:1]
    else:
        return
    remedy = f"try --label {option_for(table, likely[0])}" if likely else "name one with --label"
    raise PerceptronError(
        f"{table.title(place)} does not look like a label, as {cause}: {remedy}"
        f" (or --label {place + 1}, if it is one)"
    )


def option_for(table: Table, j: int) -> str:
    """How to name a column on the command line."""
    name = table.header[j] if table.header else ""
    return name if name.isidentifier() else str(j + 1)


def match(table: Table, layout: Layout, classes: Sequence[Label]) -> tuple[list[int], int | None]:
    """The features, and the label if there is one, of a table meant for a trained model."""
    header, d = table.header, len(layout.features)
    if header and layout.named and list(header) != _names_in_place(layout, header):
        places = [_by_name(table, name) for name in layout.features]
        if missing := [name for name, place in zip(layout.features, places) if place is None]:
            raise PerceptronError(
                f"the header lacks {listing(missing)}, which the model needs: rename the columns,"
                " or name them with --features"
            )
        features = [place for place in places if place is not None]
        label = _by_name(table, layout.label_name) if layout.label_name else None
        rest = [j for j in range(len(header)) if j not in features and not table.is_id(j)]
        return features, rest[0] if label is None and len(rest) == 1 else label
    if header and layout.named:
        return list(layout.columns), layout.label_column

    # By position: as in training or with the features alone, each with or without the label.
    kept = [j for j in range(len(table.columns)) if not table.is_id(j)]
    unlabelled = [j - (j > layout.label_column) for j in layout.columns]
    readings: list[tuple[int, Sequence[int], int | None]] = [
        (layout.width, layout.columns, layout.label_column),
        (layout.width - 1, unlabelled, None),
        (d, range(d), None),
        (d + 1, range(d), d),
    ]
    fitting: dict[tuple[int, ...], int | None] = {}
    for width, columns, label in readings[: 3 if layout.width == d + 1 else 4]:
        if width == len(kept) and all(
            is_missing(c := table.columns[kept[j]][0]) or looks_numeric(c) for j in columns
        ):
            fitting.setdefault(
                tuple(kept[j] for j in columns), None if label is None else kept[label]
            )
    if len(fitting) > 1:
        fitting = {
            features: label
            for features, label in fitting.items()
            if label is None or max(indices(table.columns[label], classes)) >= 0
        }
    if len(fitting) != 1:
        raise PerceptronError(
            f"line {table.lines[0]}: it is not clear which of these {len(table.columns)} columns"
            f" are the model's {d} features ({listing(layout.features)}): add a header, or name them"
            " with --features"
        )
    [(found, label)] = fitting.items()
    return list(found), label


def _names_in_place(layout: Layout, header: Sequence[str]) -> list[str]:
    """What the header would be if this table were laid out just as in training."""
    known = dict(zip(layout.columns, layout.features)) | {layout.label_column: layout.label_name}
    return (
        [name and known.get(j, name) for j, name in enumerate(header)]
        if len(header) == layout.width
        else []
    )

"""Which column is the label, and which are the features."""

import re
from collections.abc import Iterable

from perceptron.data import Layout
from perceptron.errors import PerceptronError, quoted
from perceptron.files.cells import is_missing, looks_numeric
from perceptron.files.header import LABEL_NAMES
from perceptron.files.table import Table
from perceptron.labels import listing

type Columns = str | int | Iterable[str | int]


def choose(table: Table, label: str | int | None, features: Columns | None) -> Layout:
    """The columns asked for; or else the last as label, and all the others but ids."""
    every = range(len(table.columns))
    chosen = None if features is None else find_all(table, features, "--features")
    if label is not None:
        place = find(table, label, "--label")
    else:
        place = every[-1]
        if place and table.name(place) and table.is_id(place):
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
    names = [table.name(j) or f"x{j + (j < place)}" for j in chosen]
    return Layout(names, bool(table.header), chosen, place, table.name(place), len(every))


def find(table: Table, column: str | int, option: str) -> int:
    text, width = str(column).strip(), len(table.columns)
    if re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= width:
        return int(text) - 1
    if (place := by_name(table, text)) is not None:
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
    """From a list, or from text with commas."""
    if isinstance(values, Iterable) and not isinstance(values, str):
        return [str(value) for value in values]
    return [item.strip() for item in str(values).split(",")]


def by_name(table: Table, name: str) -> int | None:
    header = table.header or ()
    places = [j for j, other in enumerate(header) if other == name]
    places = places or [j for j, other in enumerate(header) if other.casefold() == name.casefold()]
    if len(places) > 1:
        raise PerceptronError(f"{len(places)} columns are named {quoted(name)}: rename all but one")
    return places[0] if places else None


def check_default_label(table: Table, place: int) -> None:
    """Refuse a last column that is plainly no label, and name a likelier one."""
    every, n = range(len(table.columns)), len(table.lines)
    values = {cell for cell in set(table.columns[place]) if not is_missing(cell)}
    numeric = all(map(looks_numeric, values))
    fractional = numeric and any(re.search(r"[.,]0*[1-9]", value) for value in values)
    few, many = (2, 10) if fractional else (5, 30)
    names = [table.name(j).casefold() for j in every]
    likely = [j for j in every if names[j] in LABEL_NAMES]
    if "y" in names and "x" not in names and (names[0] == "y" or re.match(r"x\d", names[place])):
        likely.append(names.index("y"))

    if likely and place not in likely:
        cause = f"{table.title(likely[0])} is headed like one"
    elif len(values) > max(few, n / 2) or (numeric and len(values) > many):
        cause = f"it has {len(values):,} different values in {n:,} rows"
    elif len(set(table.columns[place])) == 1 and not numeric:
        cause = f"its only value is {quoted(min(values))}"
    else:
        return
    counts = {j: len(set(table.columns[j])) for j in every if j != place}
    likely += sorted((j for j in counts if 1 < counts[j] <= min(n / 2, 30)), key=counts.__getitem__)
    likely = [j for j in likely if j != place]
    remedy = f"try --label {option_for(table, likely[0])}" if likely else "name one with --label"
    raise PerceptronError(
        f"{table.title(place)} does not look like a label, as {cause}: {remedy}"
        f" (or --label {place + 1}, if it is one)"
    )


def option_for(table: Table, j: int) -> str:
    """How to name a column on the command line."""
    return table.name(j) if table.name(j).isidentifier() else str(j + 1)

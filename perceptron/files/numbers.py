"""Columns of cells to exact numbers, or to a message about the first cell that is not one."""

import re
from collections.abc import Iterator, Sequence

from perceptron.bulk import integers
from perceptron.errors import PerceptronError, quoted
from perceptron.exact import exact
from perceptron.files.cells import at, is_missing, looks_numeric
from perceptron.files.columns import option_for
from perceptron.files.table import Table
from perceptron.matrix import Matrix


def matrix_of(table: Table, features: Sequence[int]) -> Matrix:
    for j in features:
        _check_points(table, j)
    try:
        return Matrix.from_columns([integers(table.columns[j]) for j in features])
    except PerceptronError:
        faults = [fault for j in features if (fault := next(_faults(table, j), None))]
    if faults:
        raise at(*min(faults, key=lambda fault: fault[0]))
    _check_decimal_commas(table, features)
    pointed = ([cell.replace(",", ".") for cell in table.columns[j]] for j in features)
    return Matrix.from_columns([integers(column) for column in pointed])


def complete_rows(table: Table, columns: Sequence[int]) -> Table:
    """Leave out the rows that lack a value in one of these columns."""
    lacking = {i for j in columns for i, cell in enumerate(table.columns[j]) if is_missing(cell)}
    rows = [i for i in range(len(table.lines)) if i not in lacking]
    return table.keep(rows, "with a missing value")


def missing_value(table: Table, j: int, cell: str) -> str:
    shown = f" ({quoted(cell)})" if cell else ""
    remedy = "fill it in, or skip such rows with --drop-missing"
    return f"{table.title(j)} has a missing value{shown}: {remedy}"


def _faults(table: Table, j: int) -> Iterator[tuple[int, str]]:
    column, title = table.columns[j], table.title(j)
    for line, cell in zip(table.lines, column):
        if looks_numeric(cell):
            try:
                if len(cell) > 15 or "e" in cell or "E" in cell:  # no other can pass the limits
                    exact(cell.replace(",", "."))
            except PerceptronError as error:
                yield line, f"{error}: round or rescale {title}"
        elif is_missing(cell):
            yield line, missing_value(table, j, cell)
        elif any(map(looks_numeric, column)) or re.match(r"\W*\d", cell):
            remedy = "write it like -1234.5, or start the line with # to skip it"
            yield line, f"{quoted(cell)} in {title} is not a number: {remedy}"
        else:
            remedy = f"leave it out with --features, or make it the --label {option_for(table, j)}"
            yield line, f"{title} holds text such as {quoted(cell)}, not numbers: {remedy}"


def _check_points(table: Table, j: int) -> None:
    """In a column such as 950, 1.200, 1.350 the points may be grouping thousands."""
    column = table.columns[j]
    if "." not in "".join(column[:100]):
        return
    grouped = all(re.fullmatch(r"-?(\d{1,3}|[1-9]\d{0,2}\.\d{3})", cell) for cell in column)
    if grouped and any(len(cell) == 3 and cell.isdigit() for cell in column):
        line, cell = next(pair for pair in zip(table.lines, column) if "." in pair[1])
        either = f"{cell}0 or {cell.replace('.', '')}"
        raise at(line, f"{quoted(cell)} may mean {either}: write the one that you mean")


def _check_decimal_commas(table: Table, features: Sequence[int]) -> None:
    """A comma is a decimal mark if no cell has a point, and it cannot be grouping thousands."""

    def cells_with(mark: str) -> Iterator[tuple[int, str]]:
        cells = (pair for j in features for pair in zip(table.lines, table.columns[j]))
        return ((line, cell) for line, cell in cells if mark in cell)

    if not (comma := min(cells_with(","), default=None)):
        return
    line, cell = comma
    if point := min(cells_with("."), default=None):
        raise at(
            line,
            f"{quoted(cell)} has a comma, and {quoted(point[1])} on line {point[0]} a point: use"
            " one decimal mark throughout, and no thousands separator",
        )
    if all(re.fullmatch(r"\D?[1-9]\d{0,2},\d{3}", other) for _, other in cells_with(",")):
        either = f"{cell.replace(',', '.')} or {cell.replace(',', '')}"
        raise at(line, f"{quoted(cell)} may mean {either}: write the one that you mean")

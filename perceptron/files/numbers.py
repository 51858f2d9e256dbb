"""Columns of cells to exact numbers, or to a message about the first cell that is not one."""

import re
from collections.abc import Iterator, Sequence

from perceptron.errors import PerceptronError, quoted
from perceptron.exact import exact, integers, is_number
from perceptron.files.cells import at, looks_numeric
from perceptron.files.columns import option_for
from perceptron.files.table import Table, is_missing
from perceptron.matrix import Matrix


def matrix_of(table: Table, features: Sequence[int]) -> Matrix:
    columns = [list(table.columns[j]) for j in features]
    if any("," in "".join(column) for column in columns):
        _check_decimal_commas(table, features)
        columns = [[cell.replace(",", ".") for cell in column] for column in columns]
    converted, faults = [], []
    for j, column in zip(features, columns):
        try:
            converted.append(integers(column))
        except PerceptronError as error:
            faults.append(next(_faults(table, j), (table.lines[0], f"{table.title(j)}: {error}")))
    if faults:
        raise at(*min(faults, key=lambda fault: fault[0]))
    return Matrix.from_columns(converted)


def complete_rows(table: Table, columns: Sequence[int]) -> Table:
    """Leave out the rows that lack a value in one of these columns."""
    lacking = {i for j in columns for i, cell in enumerate(table.columns[j]) if is_missing(cell)}
    return table.keep(
        [i for i in range(len(table.lines)) if i not in lacking], "with a missing value"
    )


def missing_message(table: Table, j: int, cell: str) -> str:
    shown = f" ({quoted(cell)})" if cell else ""
    return f"{table.title(j)} has a missing value{shown}: fill it in, or skip such rows with --drop-missing"


def _faults(table: Table, j: int) -> Iterator[tuple[int, str]]:
    for line, cell in zip(table.lines, table.columns[j]):
        if is_missing(cell):
            yield line, missing_message(table, j, cell)
        elif looks_numeric(cell):
            try:
                exact(cell.replace(",", "."))
            except PerceptronError as error:
                yield line, f"{error}: round or rescale {table.title(j)}"
        elif any(map(looks_numeric, table.columns[j])) or re.match(r"\W*\d", cell):
            skip = " (a title or header needs a # before it)" if line == table.lines[0] else ""
            yield (
                line,
                f"{quoted(cell)} in {table.title(j)} is not a number: write it like -1234.5{skip}",
            )
        else:
            yield (
                line,
                (
                    f"{table.title(j)} holds text such as {quoted(cell)}, and features must be numbers:"
                    f" choose others with --features, or use --label {option_for(table, j)} if it is the label"
                ),
            )


def _check_decimal_commas(table: Table, features: Sequence[int]) -> None:
    """A comma is a decimal mark only if no cell has a point, and it cannot be grouping thousands."""
    cells = [(line, cell) for j in features for line, cell in zip(table.lines, table.columns[j])]
    commas = [(line, cell) for line, cell in cells if "," in cell and looks_numeric(cell)]
    if not commas:
        return
    line, cell = min(commas)
    if point := next(((n, other) for n, other in cells if "." in other and is_number(other)), None):
        raise at(
            line,
            f"{quoted(cell)} has a comma, and {quoted(point[1])} on line {point[0]} a point: use one"
            " decimal mark throughout, and no thousands separator",
        )
    if all(re.fullmatch(r"\D?[1-9]\d{0,2},\d{3}", other) for _, other in commas):
        either = f"{cell.replace(',', '.')} or {cell.replace(',', '')}"
        raise at(line, f"{quoted(cell)} may mean {either}: write the one that you mean")

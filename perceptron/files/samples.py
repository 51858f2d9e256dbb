"""A table to samples."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os.path import realpath

from perceptron.classifier import Classifier
from perceptron.data import Dataset, Layout
from perceptron.errors import PerceptronError, quoted
from perceptron.exact import is_number
from perceptron.files.cells import at, is_missing, looks_numeric
from perceptron.files.columns import Columns, check_default_label, choose, find_all, items_of
from perceptron.files.header import counts_up
from perceptron.files.numbers import complete_rows, matrix_of, missing_value
from perceptron.files.table import Table, parse
from perceptron.files.text import Source, name_of, read_text
from perceptron.labels import Label, classes_of, indices, key, listing
from perceptron.matrix import Matrix
lazy from perceptron.files.matching import match, widened

UTF8 = "utf-8-sig"


def read(
    source: Source,
    *,
    label: str | int | None = None,
    features: Columns | None = None,
    classes: str | Sequence[Label] | None = None,
    positive: Label | None = None,
    encoding: str = UTF8,
    drop_missing: bool = False,
) -> Dataset:
    """Read labelled samples from a file, or from standard input if `source` is "-"."""
    if classes is not None and positive is not None:
        raise PerceptronError("--classes and --positive each choose the classes: give only one")
    with _table(source, encoding) as table:
        layout = choose(table, label, features)
        if label is None:
            check_default_label(table, layout.label_column)
        table = _labelled(table, layout.label_column, drop_missing)
        labels = table.columns[layout.label_column]
        if classes is not None:
            kept = _named(classes, labels, "--classes")
            if not 1 < len(set(kept)) == len(kept):
                raise PerceptronError("--classes needs two or more different labels, as in NEG,POS")
            layout = layout._replace(skips=True)
        elif positive is not None:
            [one] = _named([positive], labels, "--positive")
            others = [str(other) for other in classes_of(labels) if other != one]
            kept = [others[0] if len(others) == 1 else f"not {one}", one]
            layout = layout._replace(rest=others)
        else:
            kept = classes_of(labels)
            _refuse_stray_label(table, labels, kept)
        data = _dataset(table, layout, kept, source, drop_missing)
        return _with_ids_noted(data, table) if features is None else data


def read_test(
    source: Source, like: Classifier | Dataset, *, encoding: str = UTF8, drop_missing: bool = False
) -> Dataset:
    """Read labelled samples with the features and classes of earlier data, or of a model."""
    with _table(source, encoding) as table:
        table = widened(table, like.layout)
        columns, label = match(table, like.layout, like.classes)
        if label is None:
            raise PerceptronError("a test file needs its label column, to count errors against")
        layout = like.layout._replace(columns=columns, label_column=label, width=len(table.columns))
        table = _labelled(table, label, drop_missing)
        return _dataset(table, layout, like.classes, source, drop_missing)


def read_rows(
    source: Source,
    like: Classifier,
    *,
    features: Columns | None = None,
    encoding: str = UTF8,
    drop_missing: bool = False,
) -> tuple[Matrix, Sequence[str]]:
    """Read the rows for a model to label, and say what was left out. Any labels are not read."""
    with _table(source, encoding) as table:
        table = widened(table, like.layout)
        if features is None:
            columns, _ = match(table, like.layout, like.classes)
        else:
            columns = find_all(table, features, "--features")
        table = complete_rows(table, columns) if drop_missing else table
        return matrix_of(table, columns), table.notes


@contextmanager
def _table(source: Source, encoding: str) -> Iterator[Table]:
    """The file as a table. An error in making or using it gets the file's name."""
    text = read_text(source, encoding)
    try:
        yield parse(text)
    except PerceptronError as error:
        joint = "," if str(error).startswith("line ") else ":"
        raise PerceptronError(f"{name_of(source)}{joint} {error}") from None


def _labelled(table: Table, j: int, drop_missing: bool) -> Table:
    """The table with a sound label in every row."""
    table = complete_rows(table, [j]) if drop_missing else table
    column, spellings = table.columns[j], {}
    for cell in dict.fromkeys(column):
        spellings[cell] = cell.replace(",", ".") if looks_numeric(cell) else " ".join(cell.split())
        try:
            if is_missing(cell):
                raise PerceptronError(missing_value(table, j, cell))
            key(spellings[cell])  # refuses a number past the limits
        except PerceptronError as error:
            raise at(table.lines[column.index(cell)], str(error)) from None
    labels = [spellings[cell] for cell in column]
    return table._replace(columns=[*table.columns[:j], labels, *table.columns[j + 1 :]])


def _named(wanted: object, labels: Sequence[str], option: str) -> list[Label]:
    """The classes that an option names, in the file's own spelling."""
    present = {key(label): label for label in reversed(dict.fromkeys(labels))}
    names = items_of(wanted)
    if unknown := [name for name in names if key(name) not in present]:
        choices = listing(sorted(present.values()))
        raise PerceptronError(f"{option}: no row has {quoted(unknown[0])}: choose from {choices}")
    return [present[key(name)] for name in names]


def _refuse_stray_label(table: Table, labels: Sequence[str], classes: Sequence[Label]) -> None:
    """Text among numbers, or one odd text beside two classes, is likelier a slip than a class."""
    texts = [k for k, label in enumerate(classes) if not is_number(str(label))]
    if not texts or len(classes) == 2:
        return
    targets = indices(labels, classes)
    sizes = Counter(targets)
    stray = min(texts, key=sizes.__getitem__)
    if len(classes) - len(texts) >= 2:
        cause = "is not a number, as others are"
    elif len(classes) == 3 and sizes[stray] == 1 and sorted(sizes.values())[1] >= 3:
        cause = "is on no other line"
    else:
        return
    remedy = "mend it, or list the classes with --classes"
    raise at(
        table.lines[targets.index(stray)], f"the label {quoted(classes[stray])} {cause}: {remedy}"
    )


def _dataset(
    table: Table, layout: Layout, classes: Sequence[Label], source: Source, drop_missing: bool
) -> Dataset:
    if layout.skips:
        places = indices(table.columns[layout.label_column], classes)
        table = table.keep([i for i, place in enumerate(places) if place >= 0], "of other classes")
    table = complete_rows(table, layout.columns) if drop_missing else table
    X, labels = matrix_of(table, layout.columns), table.columns[layout.label_column]
    known = [*classes, *layout.rest]
    targets = indices(labels, known)
    if -1 in targets:
        i = targets.index(-1)
        choices = listing([*layout.rest, classes[1]] if layout.rest else classes)
        raise at(table.lines[i], f"the label {quoted(labels[i])} is not among {choices}: mend it")
    if layout.rest:
        targets = [int(target == 1) for target in targets]
    sources = ["-" if source == "-" else realpath(source)]
    return Dataset(X, targets, classes, layout, name_of(source), table.notes, sources=sources)


def _with_ids_noted(data: Dataset, table: Table) -> Dataset:
    used = {*data.layout.columns, data.layout.label_column}
    ids = [f"the id {table.title(j)}" for j in range(len(table.columns)) if j not in used]
    first = table.columns[data.layout.columns[0]]
    if len(first) >= 10 and len(data.features) > 1 and counts_up(first):
        doubt = f"{data.features[0]} counts the rows. If it is an id, leave it out with --features."
        data = data._replace(doubt=doubt)
    return data._replace(notes=[*ids, *data.notes])

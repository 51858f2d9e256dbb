"""Labels: which of them are the same class, and which class is positive."""

from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
lazy from unicodedata import normalize

from perceptron.errors import PerceptronError, quoted
from perceptron.exact import exact, is_number

MAX_CLASSES = 1000

type Label = Hashable
type Key = tuple[Fraction | int, str]


def key(label: Label) -> Key:
    """Equal for two spellings of one class, and ordered so that the positive class comes last.

    >>> key("+1") == key(1.0), key("Yes") == key("yes "), key("-") < key("+")
    (True, True, True)
    """
    text = " ".join(str(label).split())
    if is_number(text):
        return exact(text), ""
    if not text.isascii():
        text = normalize("NFKC", text).replace("\u2212", "-")
    return int(text == "+"), text.casefold()


def classes_of(labels: Iterable[Label]) -> list[Label]:
    """Each class in its first spelling, in order.

    >>> classes_of(["Yes", "no", "yes"]), classes_of([1, 1])
    (['no', 'Yes'], [-1, 1])
    """
    first: dict[Key, Label] = {}
    for label in dict.fromkeys(labels):
        first.setdefault(key(label), label)
        if len(first) > MAX_CLASSES:
            raise PerceptronError(f"the labels are past the limit of {MAX_CLASSES:,} classes")
    classes = [first[k] for k in sorted(first, key=lambda k: (bool(k[1]), k))]
    if len(classes) > 1:
        return classes
    [((value, text), only)] = first.items()
    if text:
        raise PerceptronError(
            f"every label is {quoted(only)}: add rows of a second class, or label them 1 or -1"
        )
    absent = -1 if value > 0 else 1
    other = str(absent) if isinstance(only, str) else absent
    return [other, only] if value > 0 else [only, other]


def indices(labels: Sequence[Label], classes: Sequence[Label]) -> list[int]:
    """The place of each label among the classes, or -1 if it has none."""
    places = {key(label): place for place, label in enumerate(classes)}
    by_spelling = {label: places.get(key(label), -1) for label in set(labels)}
    return [by_spelling[label] for label in labels]


def listing(values: Sequence[object], most: int = 8) -> str:
    """
    >>> listing(["a", "b", "c"], most=2)
    "'a', 'b' and 1 more"
    """
    rest = f" and {len(values) - most:,} more" if len(values) > most else ""
    return ", ".join(map(quoted, values[:most])) + rest

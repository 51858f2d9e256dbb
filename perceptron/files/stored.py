"""Stored models: versioned JSON with exact numbers as text. See docs/models.md for the format."""

import json
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from perceptron.classifier import Classifier
from perceptron.data import Layout
from perceptron.errors import PerceptronError
from perceptron.exact import each, exact_text
from perceptron.files.output import write_text
from perceptron.files.text import Source, name_of, read_bytes
from perceptron.kernels import Kernel
from perceptron.labels import key
from perceptron.models import KernelSum, Linear, Machine, Model, weights_of
from perceptron.options import ZEROS
from perceptron.standardize import Standard
from perceptron.vector import Vector

FORMAT = "perceptron-model"
VERSION = 1
MAX_LENGTH = 20_000  # of a number


def save(classifier: Classifier, target: Source) -> None:
    algo, model, classes, zero, layout = classifier
    table = layout._asdict() | {"columns": list(layout.columns), "rest": list(layout.rest)}
    record = {"format": FORMAT, "version": VERSION, "algo": algo, "classes": list(classes)}
    record |= {"features": list(layout.features), "zero": zero}
    del table["features"]
    if isinstance(model, KernelSum):
        standard = model.standard and model.standard._asdict()
        numbers = {"weights": model.weights, "points": model.points, "b": model.b}
        record |= {"kind": "kernel", "kernel": str(model.kernel)}
        record |= each(exact_text, numbers | {"standard": standard})
    else:
        record["kind"] = "linear" if isinstance(model, Linear) else "machine"
        record |= each(exact_text, weights_of(model))
    record["table"] = table
    try:
        _classifier(record)  # never write what could not be read back
    except ValueError as error:
        raise PerceptronError(f"this model cannot be stored: {error}") from None
    lines = [f'  "{name}": {json.dumps(item, ensure_ascii=False)}' for name, item in record.items()]
    write_text(target, "{\n" + ",\n".join(lines) + "\n}\n")


def load(source: Source) -> Classifier:
    """Open a stored model. It is only data: no code is run, and its rule need not be present."""
    content, name = read_bytes(source), name_of(source)
    try:
        record = json.loads(content)
    except ValueError, RecursionError:
        record = None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise PerceptronError(f"{name} is not a stored model, or is damaged: make one with --save")
    if isinstance(version := record.get("version"), int) and version > VERSION:
        raise PerceptronError(f"{name} is in a newer format ({version}): upgrade this program")
    try:
        return _classifier(record)
    except (LookupError, TypeError, ValueError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise PerceptronError(f"{name} is damaged ({cause}): save the model again") from None


def _classifier(record: dict[str, Any]) -> Classifier:
    algo, classes, zero = record["algo"], record["classes"], record["zero"]
    layout = Layout(record["features"], **record["table"])
    places = [*layout.columns, layout.label_column]
    _need(record["version"] == VERSION and zero in ZEROS, "its version or zero rule is unknown")
    _need(_all(classes, str, int, float, bool), "labels must be text or numbers")
    _need(len(set(map(key, classes))) == len(classes) > 1, "it needs two different classes")
    _need(_all(layout.features, str) and _all([algo, layout.label_name], str), "names must be text")
    _need(
        _all([*places, layout.width], int)
        and len(set(places)) == len(places) == len(layout.features) + 1 > 1
        and 0 <= min(places) <= max(places) < layout.width
        and _all(layout.rest, str),
        "its table does not match its features",
    )
    model = _model(record, len(layout.features), len(classes))
    return Classifier(algo, model, classes, zero, layout)


def _model(record: dict[str, Any], d: int, classes: int) -> Model:
    match record["kind"]:
        case "linear" if classes == 2:
            return Linear(_numbers(record["w"], d), _number(record["b"]))
        case "machine" if len(record["w"]) == classes:
            biases = _numbers(record["b"], classes)
            return Machine([Linear(_numbers(w, d), b) for w, b in zip(record["w"], biases)])
        case "kernel" if classes == 2:
            points = [_numbers(point, d) for point in record["points"]]
            weights, b = _numbers(record["weights"], len(points)), _number(record["b"])
            if (standard := record["standard"]) is not None:
                standard = Standard(*(_numbers(standard[name], d) for name in Standard._fields))
            return KernelSum(weights, points, b, Kernel.parse(record["kernel"]), standard)
    raise ValueError("its kind is unknown, or does not match its classes")


def _numbers(texts: Any, length: int) -> Vector:
    _need(_all(texts, str) and len(texts) == length, f"a list should hold {length} numbers as text")
    return [_number(text) for text in texts]


def _number(text: Any) -> Fraction:
    # No exponents, so that a short file cannot ask for a huge number.
    sound = isinstance(text, str) and re.fullmatch(r"-?[0-9]+(\.[0-9]+|/[1-9][0-9]*)?", text)
    _need(sound, 'a number is not like "-0.3" or "1/3"')
    _need(len(text) <= MAX_LENGTH, f"a number is past the limit of {MAX_LENGTH:,} digits")
    top, _, bottom = text.partition("/")
    return Fraction(Decimal(top)) / Fraction(Decimal(bottom or 1))  # int() stops at 4,300 digits


def _all(values: object, *kinds: type) -> bool:
    return isinstance(values, list) and all(type(value) in kinds for value in values)


def _need(condition: object, cause: str) -> None:
    if not condition:
        raise ValueError(cause)

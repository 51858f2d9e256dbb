"""Stored models: versioned JSON with exact numbers as text. See docs/models.md for the format."""

import json
import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from perceptron.classifier import Classifier
from perceptron.data import Layout
from perceptron.errors import PerceptronError
from perceptron.exact import exact_text
from perceptron.files.output import write_text
from perceptron.files.text import Source, name_of, read_bytes
from perceptron.kernels import Kernel
from perceptron.labels import key
from perceptron.models import KernelSum, Linear, Machine, Model
from perceptron.options import ZEROS
from perceptron.standardize import Standard
from perceptron.vector import Vector

FORMAT = "perceptron-model"
VERSION = 1
MAX_NUMBER_LENGTH = 20_000


def save(classifier: Classifier, target: Source) -> None:
    layout = classifier.layout
    record = {
        "format": FORMAT,
        "version": VERSION,
        "algo": classifier.algo,
        "classes": list(classifier.classes),
        "zero": classifier.zero,
        "features": list(layout.features),
        "table": {
            "named": layout.named,
            "columns": [j + 1 for j in layout.columns],
            "label_column": layout.label_column + 1,
            "label_name": layout.label_name,
            "width": layout.width,
            "other_labels": layout.other_labels,
        },
        **_model_record(classifier.model),
    }
    try:
        _classifier(record)  # never write what could not be read back
    except (TypeError, ValueError) as error:
        raise PerceptronError(f"this model cannot be stored: {error}") from None
    lines = [
        f'  "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in record.items()
    ]
    write_text(target, "{\n" + ",\n".join(lines) + "\n}\n")


def load(source: Source) -> Classifier:
    """Open a stored model. It is only data: no code is run, and its rule need not be present."""
    content, name = read_bytes(source), name_of(source)
    try:
        record = json.loads(content)
    except ValueError, RecursionError:
        raise PerceptronError(
            f"{name} is not a stored model, or is damaged: make one with --save"
        ) from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise PerceptronError(f"{name} is not a model stored by this program: make one with --save")
    if isinstance(version := record.get("version"), int) and version > VERSION:
        raise PerceptronError(f"{name} is in a newer format ({version}): upgrade this program")
    try:
        return _classifier(record)
    except (LookupError, TypeError, ValueError, ArithmeticError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise PerceptronError(f"{name} is damaged ({cause}): save the model again") from None


def _model_record(model: Model) -> dict[str, Any]:
    def texts(values: Vector) -> list[str]:
        return [exact_text(value) for value in values]

    match model:
        case Linear(w, b):
            return {"kind": "linear", "w": texts(w), "b": exact_text(b)}
        case Machine(lines):
            return {
                "kind": "machine",
                "w": [texts(w) for w, _ in lines],
                "b": texts([b for _, b in lines]),
            }
        case KernelSum(weights, points, b, kernel, standard):
            return {
                "kind": "kernel",
                "kernel": str(kernel),
                "standard": standard
                and {"centres": texts(standard.centres), "factors": texts(standard.factors)},
                "weights": texts(weights),
                "points": [texts(point) for point in points],
                "b": exact_text(b),
            }


def _classifier(record: dict[str, Any]) -> Classifier:
    classes, features, table = record["classes"], record["features"], record["table"]
    _need(
        record["version"] == VERSION and record["zero"] in ZEROS,
        "the version or the zero rule is unknown",
    )
    _need(_all(classes, str, int, float, bool), "labels must be text or numbers")
    _need(len(set(map(key, classes))) == len(classes) > 1, "it needs two or more different classes")
    _need(
        _all(features, str) and _all([record["algo"], table["label_name"]], str),
        "names must be text",
    )
    places = [*table["columns"], table["label_column"]]
    _need(
        _all([*places, table["width"]], int)
        and len(set(places)) == len(places) == len(features) + 1 > 1
        and 1 <= min(places) <= max(places) <= table["width"]
        and table["other_labels"] in ("refuse", "skip", "negative"),
        "its table does not match its features",
    )
    *columns, label = [place - 1 for place in places]
    layout = Layout(
        features,
        bool(table["named"]),
        columns,
        label,
        table["label_name"],
        table["width"],
        table["other_labels"],
    )
    return Classifier(
        record["algo"], _model(record, len(features), len(classes)), classes, record["zero"], layout
    )


def _model(record: dict[str, Any], d: int, classes: int) -> Model:
    match record["kind"]:
        case "linear" if classes == 2:
            return Linear(_numbers(record["w"], d), _number(record["b"]))
        case "machine" if len(record["w"]) == classes:
            biases = _numbers(record["b"], classes)
            return Machine([Linear(_numbers(w, d), b) for w, b in zip(record["w"], biases)])
        case "kernel" if classes == 2:
            points = [_numbers(point, d) for point in record["points"]]
            given = record["standard"]
            standard = (
                None
                if given is None
                else Standard(_numbers(given["centres"], d), _numbers(given["factors"], d))
            )
            weights = _numbers(record["weights"], len(points))
            return KernelSum(
                weights, points, _number(record["b"]), Kernel.parse(record["kernel"]), standard
            )
    raise ValueError("its kind is unknown, or does not match its classes")


def _numbers(texts: Sequence[str], length: int) -> Vector:
    _need(_all(texts, str) and len(texts) == length, f"a list should hold {length} numbers as text")
    return [_number(text) for text in texts]


def _number(text: str) -> Fraction:
    # No exponents, so that a short file cannot ask for a huge number.
    _need(
        len(text) <= MAX_NUMBER_LENGTH,
        f"a number is past the limit of {MAX_NUMBER_LENGTH:,} digits",
    )
    _need(
        re.fullmatch(r"-?[0-9]+(\.[0-9]+|/0*[1-9][0-9]*)?", text),
        "a number is not like -0.3 or 1/3",
    )
    top, _, bottom = text.partition("/")
    return Fraction(Decimal(top)) / Fraction(Decimal(bottom or 1))  # int() stops at 4,300 digits


def _all(values: object, *kinds: type) -> bool:
    return isinstance(values, list) and all(type(value) in kinds for value in values)


def _need(condition: object, cause: str) -> None:
    if not condition:
        raise ValueError(cause)

"""The result as JSON. docs/cli.md lists the keys."""

import json
from collections.abc import Callable
from fractions import Fraction
from math import isfinite
from typing import Any

from perceptron.classifier import Test
from perceptron.exact import fraction_text, nearest_float
from perceptron.models import Model
from perceptron.outcome import Outcome, weights
from perceptron.vector import Number
from perceptron.views.proof import exemption
lazy from perceptron.experiments import Runs


def to_json(record: dict[str, Any]) -> str:
    return json.dumps(record, allow_nan=False)


def record(result: Outcome, test: Test | None = None) -> dict[str, Any]:
    data = result.task.data
    entries = {
        "algo": result.task.algo,
        "samples": len(data.X),
        "features": list(data.features),
        "classes": [str(label) for label in data.classes],
        "left_out": list(data.notes),
        "stop": result.stop,
        "separable": result.separable,
        "updates": result.updates,
        "passes": result.passes,
        "errors": result.errors,
        **_weights(result.model, _number),
    }
    if result.exact_alpha:
        entries["alpha"] = _each(result.exact_alpha, _number)
    if result.trace is not None:
        visits = result.task.options.trace_visits
        steps = [
            (
                step,
                {"rows": step.rows, **_weights(step.after, _number)}
                | ({"alpha": _each(step.alpha, _number)} if step.alpha else {}),
            )
            for step in result.trace
        ]
        entries["trace"] = [entry for step, entry in steps if step.update]
        if visits:
            entries["visits"] = [
                entry | {"mistake": step.mistake, "update": step.update} for step, entry in steps
            ]
    if proof := _proof(result):
        entries["proof"] = proof
    if test:
        entries["test"] = test._asdict()
    return entries


def runs_record(runs: Runs) -> dict[str, Any]:
    """The first run, and the figures of them all."""
    figures = {name: summary._asdict() for name, summary in runs.summaries().items()}
    return record(runs.first, runs.first_test) | {
        "runs": {"count": len(runs.updates), **figures, "stops": runs.stops}
    }


def _proof(result: Outcome) -> dict[str, Any] | None:
    classes = result.task.data.classes
    if coefficients := result.verdict.coefficients:
        return {
            "coefficients": {
                str(row + 1) + f":{classes[rival]}" * (len(classes) > 2): fraction_text(c)
                for (row, rival), c in coefficients.items()
            }
        }
    if not (proof := result.proof):
        return None
    return {
        **(_weights(proof.separator, fraction_text) if proof.separator else {"w": None, "b": None}),
        "radius": _number(proof.radius),
        "margin": _number(proof.margin),
        "margin_is_largest": proof.is_largest,
        "bound": _number(proof.bound),
        "bound_applies": not exemption(result),
    }


def _weights(model: Model, write: Callable[[Number], object]) -> dict[str, Any]:
    return dict(zip("wb", _each(weights(model), write)))


def _each(value: Any, write: Callable[[Number], object]) -> Any:
    if isinstance(value, int | Fraction):
        return write(value)
    return None if value is None else [_each(item, write) for item in value]


def _number(value: Number) -> float | int:
    """JSON has no infinity, but its integers may be of any size."""
    nearest = nearest_float(value)
    return nearest if isfinite(nearest) else round(value)

"""The result as JSON. docs/cli.md lists the keys."""

import json
from math import isfinite
from typing import Any

from perceptron.data import Dataset
from perceptron.exact import each, fraction_text, nearest_float
from perceptron.models import weights_of
from perceptron.outcome import Outcome
from perceptron.vector import Number
from perceptron.views.proof import exemption
lazy from perceptron.experiments import Runs
lazy from perceptron.history import Step

type Record = dict[str, Any]


def to_json(entries: Record) -> str:
    return json.dumps(entries, allow_nan=False)


def record(result: Outcome, test: Dataset | None = None) -> Record:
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
        **each(_number, weights_of(result.model)),
    }
    if result.exact_alpha:
        entries["alpha"] = each(_number, result.exact_alpha)
    if result.trace is not None:
        entries["trace"] = [_step(step) for step in result.trace if step.update]
        if result.task.options.trace_visits:
            entries["visits"] = [_step(step) | {"mistake": step.mistake} for step in result.trace]
    if proof := _proof(result):
        entries["proof"] = proof
    if test:
        entries["test"] = {"samples": len(test.X), "errors": result.classifier.errors(test)}
    return entries


def runs_record(runs: Runs) -> Record:
    """The first run, and the figures of them all."""
    figures = {name: summary._asdict() for name, summary in runs.summaries().items()}
    summary = {"count": len(runs.updates), **figures, "stops": runs.stops}
    return record(runs.first, runs.test) | {"runs": summary}


def _step(step: Step) -> Record:
    alpha = {"alpha": step.alpha} if step.alpha else {}
    return {"rows": step.rows, **each(_number, weights_of(step.after) | alpha)}


def _proof(result: Outcome) -> Record | None:
    classes, proof = result.task.data.classes, result.proof
    if coefficients := result.verdict.coefficients:
        many = len(classes) > 2
        keys = [f"{row + 1}:{classes[k]}" if many else f"{row + 1}" for row, k in coefficients]
        return {"coefficients": dict(zip(keys, map(fraction_text, coefficients.values())))}
    if not proof:
        return None
    plane = weights_of(proof.separator) if proof.separator else {"w": None, "b": None}
    return {
        **each(fraction_text, plane),
        **each(_number, {"radius": proof.radius, "margin": proof.margin, "bound": proof.bound}),
        "margin_is_largest": proof.is_largest,
        "bound_applies": not exemption(result),
    }


def _number(value: Number) -> float | str:
    """JSON has no infinity, so a number too large for a float is given exactly, as text."""
    nearest = nearest_float(value)
    return nearest if isfinite(nearest) else fraction_text(value)

"""The report: what was read, why training stopped, and what was learned."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from perceptron.classifier import Test
from perceptron.data import Dataset
from perceptron.limits import MAX_WEIGHT_DIGITS, Reason
from perceptron.models import Linear
from perceptron.outcome import Outcome
from perceptron.task import Task
from perceptron.views.formulas import augmented, boundary
from perceptron.views.text import count, fields, glued, name, plain, show, vector, wrap
lazy from perceptron.views.proof import inseparability, novikoff
lazy from perceptron.views.trace import trace_table

MOST_LISTED = 12


def report(result: Outcome, test: Test | None = None) -> str:
    task = result.task
    summary = [
        ("Rule", settings(task)),
        ("Result", _result(result)),
        ("Updates", f"{result.updates:,}"),
        *([] if result.passes is None else [("Passes", f"{result.passes:,}")]),
        ("Errors", _errors(result)),
        *(
            [
                (
                    "Test",
                    f"{count(test.errors, 'error')} in {count(test.samples, 'row')} ({test.errors / test.samples:.1%})",
                )
            ]
            if test
            else []
        ),
        *boundary(result.model, task.data),
        *_weights(result),
        *([("Proof", inseparability(result))] if result.verdict.coefficients else []),
        *([("Try", advice)] if (advice := _advice(result)) else []),
    ]
    parts = [
        reading(task.data),
        "" if result.trace is None else trace_table(result),
        fields(summary),
    ]
    if task.options.proof and result.separable:
        parts.append(fields(novikoff(result)))
    return "\n\n".join(filter(None, parts))


def reading(data: Dataset) -> str:
    sizes = Counter(data.targets)
    classes = [
        glued(
            f"{name(label)} ({count(sizes[k], 'row')}{', positive' * (k == 1 == len(data.classes) - 1)})"
        )
        for k, label in enumerate(data.classes)
    ]
    features = [name(feature) for feature in data.features]
    shown = features if len(features) <= 6 else [*features[:2], "...", features[-1]]
    lines = [
        f"{plain(data.name)}: {count(len(data.X), 'row')}, {count(len(features), 'feature')} ({', '.join(shown)})",
        f"Classes: {_some(classes)}",
        *([f"Left out: {plain('; '.join(data.notes))}"] if data.notes else []),
        *([plain(data.doubt)] if data.doubt else []),
    ]
    return "\n".join(wrap(line, indent=2) for line in lines)


def settings(task: Task) -> str:
    """The rule, and each convention that is not the default."""
    options, parts = task.options, []
    for option in options.changed():
        match option, getattr(options, option):
            case "eta" | "x0", value:
                parts.append(f"{option} = {show(value)}")
            case "init", value:
                parts.append(f"init = {vector(value, MOST_LISTED)}")
            case "order" | "zero" | "seed", value:
                parts.append(
                    f"{option} = {vector(value, MOST_LISTED) if isinstance(value, list) else value}"
                )
            case "kernel", kernel:
                parts.append(f"kernel = {kernel.name}:{show(kernel.parameter)}")
            case "standardize", _:
                parts.append("standardized (weights are in the data's units)")
    for key, value in task.problem.param.items():
        parts.append(f"{key} = {show(value) if isinstance(value, Fraction) else name(value)}")
    return ", ".join([name(task.algo), *parts])


def _result(result: Outcome) -> str:
    task, options = result.task, result.task.options
    how = " with this kernel" if options.kernel else "" if options.x0 else " through the origin"
    if result.stop == "converged":
        return "converged: no sample calls for an update"
    if result.stop == "not-separable":
        return f"not linearly separable{how}, so no run can be free of errors"
    limit = {
        Reason.EPOCHS: f"the limit of {count(options.epochs or 0, 'pass')}",
        Reason.MAX_UPDATES: f"the limit of {count(result.updates, 'update')}",
        Reason.WORK: "the default limit on work"
        + " (a trace counts as work)" * (result.trace is not None),
        Reason.DIGITS: f"the limit of {MAX_WEIGHT_DIGITS:,} digits in a weight",
        Reason.NO_MISTAKES: f"the rule's own limit ({task.rule.own_stop or 'it found no mistake'})",
    }[result.reason]
    if result.separable is None:
        why = "it would take too much work" if result.verdict.out_of_work else "--proof decides it"
        return f"stopped at {limit}. Separability is not decided: {why}."
    if not result.separable:
        return f"stopped at {limit}. The data is not linearly separable{how}."
    slow = ", but slow to learn" if result.errors and result.reason is Reason.WORK else ""
    return f"stopped at {limit}. The data is separable{how}{slow}."


def _errors(result: Outcome) -> str:
    text = f"{result.errors:,} of {len(result.task.data.X):,}"
    if result.errors and result.stop == "converged":
        return f"{text}, by the model returned; the last weights make none"
    return text


def _advice(result: Outcome) -> str:
    task, options = result.task, result.task.options
    if result.reason is Reason.DIGITS:
        return "rounding the rule's step, as in round(step, 12)"
    if result.reason is Reason.WORK and result.separable is not False:
        rescale = "" if options.standardize else "--standardize, which often helps, or "
        return f"{rescale}a longer run with --max-updates N"
    if result.separable is not False or task.rule.persists:
        return ""
    if len(task.data.classes) > 2:
        return "one class against the rest: --positive LABEL with --algo pocket or averaged"
    rules = f"{glued('--algo pocket')} or {glued('--algo averaged')}, which are made for such data"
    curve = (
        ""
        if options.kernel
        else f", or a curved boundary with {glued('--algo dual --kernel rbf:1')}"
    )
    return rules + curve + ("" if options.x0 else f", or a bias with {glued('--x0 1')}")


def _weights(result: Outcome) -> Iterator[tuple[str, str]]:
    model, task = result.model, result.task
    if isinstance(model, Linear) and task.rule.augmented:
        x0 = task.options.x0
        yield (
            "Vector",
            f"a = {vector(augmented(model, x0))}" + f", with x0 = {show(x0)} first" * bool(x0),
        )
    elif isinstance(model, Linear) and len(model.w) <= MOST_LISTED:
        yield "Weights", f"w = {vector(model.w)}, {glued(f'b = {show(model.b)}')}"
    if result.exact_alpha:
        used = [glued(f"row {i}: {show(a)}") for i, a in enumerate(result.exact_alpha, 1) if a]
        rest = "; the rest are 0" if len(used) < len(result.exact_alpha) else ""
        yield "Alpha", _some(used) + rest if used else "all 0"


def _some(items: list[str]) -> str:
    more = len(items) - MOST_LISTED
    return ", ".join(items[:MOST_LISTED]) + f" and {more:,} more" * (more > 0)

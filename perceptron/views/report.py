"""The report: what was read, why training stopped, and what was learned."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from perceptron.data import Dataset
from perceptron.limits import MAX_WEIGHT_DIGITS, Reason
from perceptron.models import Linear
from perceptron.outcome import Outcome
from perceptron.task import Task
from perceptron.views.formulas import augmented, boundary
from perceptron.views.text import count, fields, glued, name, plain, show, some, vector, wrap
lazy from perceptron.views.proof import inseparability, novikoff
lazy from perceptron.views.trace import trace_table

STOPS = frozendict({
    "converged": "converged",
    "not-separable": "not linearly separable",
    "limit": "stopped at a limit",
})  # fmt: skip


def report(result: Outcome, test: Dataset | None = None) -> str:
    parts = [reading(result.task.data, test)]
    if result.trace is not None:
        parts.append(trace_table(result))
    parts.append(fields(_summary(result, test)))
    if result.task.options.proof and result.separable:
        parts.append(fields(novikoff(result)))
    return "\n\n".join(parts)


def reading(data: Dataset, test: Dataset | None) -> str:
    sizes = Counter(data.targets)
    rows = [count(sizes[k], "row") for k in range(len(data.classes))]
    if len(rows) == 2:
        rows[1] += ", positive"
    classes = [glued(f"{name(label)} ({size})") for label, size in zip(data.classes, rows)]
    features = [name(feature) for feature in data.features]
    shown = ", ".join(features if len(features) <= 6 else [*features[:2], "...", features[-1]])
    shape = f"{count(len(data.X), 'row')}, {count(len(features), 'feature')} ({shown})"
    lines = [f"{plain(data.name)}: {shape}", f"Classes: {some(classes)}", plain(data.doubt)]
    if data.notes:
        lines.append(f"Left out: {plain('; '.join(data.notes))}")
    if test and test.notes:
        lines.append(f"Left out of the test: {plain('; '.join(test.notes))}")
    return "\n".join(wrap(line, indent=2) for line in lines if line)


def settings(task: Task) -> str:
    """The rule, and each convention that is not the default."""
    options, parts = task.options, [name(task.algo)]
    conventions = ("eta", "x0", "init", "order", "zero", "seed", "kernel")
    given = {key: getattr(options, key) for key in options.changed() if key in conventions}
    if options.kernel:
        given["kernel"] = f"{options.kernel.name}:{show(options.kernel.parameter)}"
    for key, value in [*given.items(), *task.problem.param.items()]:
        if isinstance(value, Fraction):
            parts.append(glued(f"{name(key)} = {show(value)}"))
        else:
            listed = key in ("init", "order") and isinstance(value, list)
            parts.append(f"{name(key)} = {vector(value, most=12) if listed else name(value)}")
    if options.standardize:
        parts.append("standardized (weights are in the data's units)")
    return ", ".join(parts)


def _summary(result: Outcome, test: Dataset | None) -> Iterator[tuple[str, str]]:
    task = result.task
    yield "Rule", settings(task)
    yield "Result", _ending(result)
    yield "Updates", f"{result.updates:,}"
    if result.passes is not None:
        yield "Passes", f"{result.passes:,}"
    yield "Errors", _errors(result)
    if test:
        errors, rows = result.classifier.errors(test), len(test.X)
        yield "Test", f"{count(errors, 'error')} in {count(rows, 'row')} ({errors / rows:.1%})"
    yield from boundary(result.model, task.data)
    yield from _weights(result)
    if result.verdict.coefficients:
        yield "Proof", inseparability(result)
    if advice := _advice(result):
        yield "Try", advice


def _ending(result: Outcome) -> str:
    task, options = result.task, result.task.options
    how = " with this kernel" if options.kernel else "" if options.x0 else " through the origin"
    if result.stop == "converged":
        touching = ", but some must lie on the boundary" if result.separable is False else ""
        return f"converged: no sample calls for an update{touching}"
    if result.stop == "not-separable":
        return f"not linearly separable{how}, so no run can be free of errors"
    traced = "" if result.trace is None else " (a trace counts as work)"
    limit = {
        Reason.EPOCHS: f"the limit of {count(options.epochs or 0, 'pass')}",
        Reason.MAX_UPDATES: f"the limit of {count(result.updates, 'update')}",
        Reason.WORK: f"the default limit on work{traced}",
        Reason.DIGITS: f"the limit of {MAX_WEIGHT_DIGITS:,} digits in a weight",
        Reason.NO_MISTAKES: f"the rule's own limit ({task.rule.own_stop or 'it saw no mistake'})",
    }[result.reason]
    if result.separable is None:
        why = "it would take too much work" if result.verdict.out_of_work else "--proof decides it"
        return f"stopped at {limit}. Separability is not decided: {why}."
    if not result.separable:
        return f"stopped at {limit}. The data is not linearly separable{how}."
    slow = ", but slow to learn" if result.reason is Reason.WORK else ""
    return f"stopped at {limit}. The data is separable{how}{slow}."


def _errors(result: Outcome) -> str:
    data, rows = result.task.data, result.mistakes
    text = f"{len(rows):,} of {len(data.X):,}"
    if rows and result.stop == "converged":
        return f"{text}, by the model returned; the last weights make none"
    if 0 < len(rows) <= 100:  # few enough for someone to count them by hand
        margins = result.model.scores(data.X.take(rows)).margins([data.targets[i] for i in rows])
        if ties := margins.count(0):
            return f"{text}, counting {ties} on the boundary"
    return text


def _weights(result: Outcome) -> Iterator[tuple[str, str]]:
    model, x0 = result.model, result.task.options.x0
    if isinstance(model, Linear) and result.task.rule.augmented:
        constant = f", where x0 = {show(x0)} comes first" if x0 else ""
        yield "Vector", f"a = {vector(augmented(model, x0))}{constant}"
    elif isinstance(model, Linear) and len(model.w) <= 6:  # more would only repeat the equation
        yield "Weights", f"w = {vector(model.w)}, " + glued(f"b = {show(model.b)}")
    if alpha := result.exact_alpha:
        used = [glued(f"row {i}: {show(a)}") for i, a in enumerate(alpha, 1) if a]
        rest = "; the rest are 0" if len(used) < len(alpha) else ""
        yield "Alpha", some(used) + rest if used else "all 0"


def _advice(result: Outcome) -> str:
    task, options = result.task, result.task.options
    if result.reason is Reason.DIGITS:
        return "rounding the rule's step, as in round(step, 12)"
    if result.reason is Reason.WORK and result.separable is not False:
        ideas = [] if options.standardize else ["--standardize, which often helps"]
        if options.kernel:
            ideas.append("a higher number in --kernel")
        elif result.exact_alpha:
            ideas.append(f"{glued('--algo primal')}, which makes the same updates for less work")
        return "; or ".join([*ideas, f"a longer run, with {glued('--max-updates N')}"])
    if result.separable is not False or result.stop == "converged":
        return ""
    tolerant = f"{glued('--algo pocket')} or {glued('--algo averaged')}, made for such data"
    if len(task.data.classes) > 2:
        return f"one class against the rest ({glued('--positive LABEL')}) with {tolerant}"
    ideas = [tolerant]
    if task.rule.persists and not task.rule.multiclass:
        ideas = [] if options.standardize else ["--standardize, which often finds a better line"]
    rows = [row for row, _ in result.verdict.coefficients or ()]
    if len(rows) == 2 and task.X[rows[0]] == task.X[rows[1]]:
        return "; or ".join(["checking the labels of those two rows", *ideas])
    if not options.kernel:
        ideas.append(f"a curved boundary, with {glued('--algo dual --kernel rbf:1')}")
    if not options.x0:
        ideas.append(f"a bias, with {glued('--x0 1')}")
    return "; or ".join(ideas)

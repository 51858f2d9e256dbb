"""The textbook's table, in the rule's own terms."""

from fractions import Fraction

from perceptron.history import Step
from perceptron.models import Linear, Machine, Model
from perceptron.outcome import Outcome
from perceptron.task import Task
from perceptron.vector import Number, dot, times
from perceptron.views.formulas import augmented
from perceptron.views.text import name, show, some, table, vector

SMALL = 12  # rows, for a Gram matrix and a whole alpha to fit


def trace_table(result: Outcome) -> str:
    task, steps = result.task, result.trace
    if not steps:
        return "No update was made."
    start = Step(0, 0, [], False, steps[0].before, steps[0].before)
    alpha: list[Number] = [0] * len(result.exact_alpha or ())
    several = any(len(step.rows) > 1 for step in steps)
    rows = []
    for step in [start, *steps]:
        cells = {"update": "-" if step.update is None else str(step.update or "start")}
        if result.passes is not None:
            cells["pass"] = str(step.passes or "")
        cells["rows" if several else "row"] = some([str(row) for row in step.rows], ",")
        if not several or task.options.trace_visits:
            cells |= _sample(task, step)
        if task.options.trace_visits:
            cells["mistake"] = ("yes" if step.mistake else "no") if step.rows else ""
        for row, value in zip(step.rows, step.alpha):
            alpha[row - 1] = value
        if len(alpha) > SMALL:
            cells["its alpha after"] = some([show(value) for value in step.alpha])
        elif alpha:
            cells["alpha after"] = vector(alpha)
        rows.append(cells | _weights(task, step.after, with_w=not alpha))

    parts = [table([list(rows[0]), *(list(cells.values()) for cells in rows)])]
    if task.standard:
        parts.append("Samples and weights are in the data's units; the steps were standardized.")
    elif 0 < len(alpha) <= SMALL:
        parts.insert(0, _gram(task))
    return "\n\n".join(parts)


def _sample(task: Task, step: Step) -> dict[str, str]:
    """The sample, and its score before the update."""
    data, x0 = task.data, task.options.x0
    headings = ["z", "a.z before"] if task.rule.augmented else ["x", "y", "score before"]
    headings = ["x", "class", "scores before"] if task.rule.multiclass else headings
    if len(step.rows) != 1:
        return dict.fromkeys(headings, "")
    i = step.rows[0] - 1
    x, target = data.X[i], data.targets[i]
    columns, unit = step.before.scores(data.X.take([i]))
    scores, y = [Fraction(score, unit) for [score] in columns], 2 * target - 1
    if task.rule.multiclass:
        cells = [vector(x, 4), name(data.classes[target]), vector(scores)]
    elif task.rule.augmented:
        cells = [vector(times(y, [x0, *x] if x0 else x), 5), show(y * scores[0])]
    else:
        cells = [vector(x, 4), f"{y:+}", show(scores[0])]
    return dict(zip(headings, cells))


def _weights(task: Task, model: Model, with_w: bool) -> dict[str, str]:
    x0 = task.options.x0
    match model:
        case Machine(lines):
            return {f"a{k} after": vector(augmented(line, x0)) for k, line in enumerate(lines, 1)}
        case Linear() if task.rule.augmented:
            return {"a after": vector(augmented(model, x0))}
        case Linear(w, b) if with_w:
            return {"w after": vector(w), "b after": show(b)}
    return {"b after": show(model.b)}


def _gram(task: Task) -> str:
    kernel, X = task.options.kernel, list(task.X)
    product = kernel.exactly if kernel else dot
    rows = [[str(i), *(show(product(u, v), 6) for v in X)] for i, u in enumerate(X, 1)]
    return table([["Gram", *(row[0] for row in rows)], *rows])

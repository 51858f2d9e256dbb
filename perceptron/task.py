"""Data and options, checked against the rule and prepared once for any number of runs."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any
lazy from copy import copy

from perceptron.data import Dataset, signs
from perceptron.errors import PerceptronError, quoted
from perceptron.labels import listing
from perceptron.matrix import MAX_CELLS, Matrix, number
from perceptron.models import KernelSum, Linear, Machine, Model
from perceptron.options import ZEROS, Options, flag
from perceptron.plugins import find_rule
from perceptron.problem import Problem
from perceptron.registry import RULES
from perceptron.scaling import in_integers, in_true_values
from perceptron.strategy import Strategy, shuffled
from perceptron.theory.verdict import Verdict, decide
from perceptron.vector import Vector, combine
from perceptron.work import Progress, bits, quiet
lazy from perceptron.standardize import Standard
lazy from perceptron.theory.space import Space

MAX_KERNEL_DIGITS = 2500


class Task:
    def __init__(
        self, data: Dataset, options: Options, progress: Progress = quiet, true_values: bool = False
    ) -> None:
        classes = len(data.classes)
        self.algo = options.algo or ("primal" if classes == 2 else "multiclass")
        self.rule = find_rule(self.algo)
        _refuse_what_cannot_be_honoured(self.algo, data, options)
        self.data, self.options, self.progress = data, options, progress
        self.verdicts: list[Verdict] = []  # at most one, which tasks on the same data share
        self.standard = Standard.of(data.X, bool(options.x0)) if options.standardize else None
        self.X = self.standard.apply(data.X) if self.standard else data.X
        _refuse_what_is_too_large(self.X, classes, options)
        problem = Problem(
            X=(),
            y=data.targets if self.rule.multiclass else signs(data.targets),
            classes=classes,
            eta=options.eta,
            x0=options.x0,
            init=self._init(),
            order=_order(options.order, len(data.X)),
            restart=options.order == "restart",
            tie=ZEROS[options.zero],
            kernel=None,
            param=_param(self.rule.param, options.param or {}),
        )
        express = in_integers if self.rule.scale_free and not true_values else in_true_values
        self.problem, self.scale = express(problem, self.X, options.kernel)

    def but(self, **changes: Any) -> Task:
        """The same preparation, with another seed, limit or trace."""
        task = copy(self)
        task.options = self.options._replace(**changes)
        return task

    def start(self) -> Strategy:
        rng, problem = Random(self.options.seed), self.problem
        if self.options.order == "shuffle":
            problem = problem._replace(order=list(shuffled(list(problem.order), rng)))
        return self.rule(problem, rng)

    def restore(self, model: Model) -> Model:
        """A rule's model in true values and in the units of the data."""
        return self.in_file_units(self.scale.true_model(model))

    def in_file_units(self, model: Model) -> Model:
        match model:
            case KernelSum(weights, points, b) if not self.options.kernel:
                return self.in_file_units(Linear(combine(weights, points) or [0] * self.X.width, b))
            case KernelSum():
                return model._replace(kernel=self.options.kernel, standard=self.standard)
            case Linear(w, b) if self.standard:
                return Linear(*self.standard.to_file_units(w, b))
            case Machine(lines) if self.standard:
                return Machine([Linear(*self.standard.to_file_units(w, b)) for w, b in lines])
        return model

    @cached_property
    def space(self) -> Space:
        data, options = self.data, self.options
        return Space(self.X, data.targets, len(data.classes), options.x0, options.kernel)

    @property
    def verdict(self) -> Verdict:
        """Decided when first asked for, so a run that converges quickly pays nothing."""
        if not self.verdicts:
            self.verdicts.append(decide(self.space, self.progress))
        return self.verdicts[0]

    def _init(self) -> Vector:
        d, x0, zero = self.X.width, self.options.x0, Fraction(0)
        init = [zero] * d if self.options.init is None else self.options.init
        if len(init) not in (d, d + 1):
            raise PerceptronError(
                f"--init needs {d + 1} numbers (w0 first), or {d} without w0, and has {len(init)}"
            )
        w0, *w = init if len(init) > d else [zero, *init]
        if self.options.kernel and (w0 or any(w)):
            raise PerceptronError("with --kernel there is no w for --init to set: leave one out")
        if self.standard:
            return Linear(*self.standard.from_file_units(w, w0 * x0)).augmented(x0)
        return [w0, *w]


def _refuse_what_cannot_be_honoured(algo: str, data: Dataset, options: Options) -> None:
    """No option is ever ignored."""
    rule = RULES[algo]
    if len(data.classes) > 2 and not rule.multiclass:
        raise PerceptronError(
            f"{algo} takes only two classes: there are {listing(data.classes)}. Keep two with"
            " --classes NEG,POS, set one against the rest with --positive LABEL, or use"
            " --algo multiclass"
        )
    for name in options.changed():
        if name in Strategy.honours | {"kernel"} and name not in rule.honours:
            able = ", ".join(other for other in RULES if name in RULES[other].honours)
            instead = "use --max-updates" if name == "epochs" else "leave it out"
            raise PerceptronError(
                f"{algo} cannot honour {flag(name)}: {instead}, or choose a rule that can ({able})"
            )
    for name in options.param or ():
        if name not in rule.param:
            able = ", ".join(other for other in RULES if name in RULES[other].param)
            own = f"it takes {listing(list(rule.param)) or 'none'}"
            hint = f", but {able} has it" if able else ""
            raise PerceptronError(f"{algo} has no --param {quoted(name)}: {own}{hint}")


def _refuse_what_is_too_large(X: Matrix, classes: int, options: Options) -> None:
    if classes > 2 and len(X) * classes > MAX_CELLS:
        raise PerceptronError(
            f"{len(X):,} rows times {classes:,} classes are past the limit of {MAX_CELLS:,} scores:"
            " use a part of the data"
        )
    if options.kernel and options.kernel.name == "poly":
        size = bits([X.scale, *map(max, X.rows), *map(min, X.rows)])
        if 2 * options.kernel.parameter * size > MAX_KERNEL_DIGITS * 10 // 3:
            raise PerceptronError(
                f"this kernel's exact values would be past the limit of {MAX_KERNEL_DIGITS:,}"
                " digits: lower the degree, or round the data"
            )


def _order(order: str | Sequence[int], n: int) -> Sequence[int]:
    if isinstance(order, str):
        return range(n)
    if beyond := [row for row in order if row > n]:
        raise PerceptronError(f"--order names row {beyond[0]}, and there are only {n}")
    if missing := sorted(set(range(1, n + 1)) - set(order)):
        raise PerceptronError(f"--order must hold every row, and lacks {listing(missing)}")
    return [row - 1 for row in order]


def _param(defaults: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """A parameter whose default is a number arrives as an exact number."""
    param = {**defaults, **given}
    for name, default in defaults.items():
        if type(default) in (int, float, Fraction):
            param[name] = number(param[name], f"--param {name}")
    return param

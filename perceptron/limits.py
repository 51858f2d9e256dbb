"""When a run that has not converged must stop."""

from enum import Enum, auto
from fractions import Fraction

from perceptron.models import lines_of
from perceptron.strategy import Strategy
from perceptron.task import Task
from perceptron.work import BUDGET, bits, product_cost

PATIENCE = 20  # passes before asking whether the data is separable at all
MAX_WEIGHT_DIGITS = 2000
FRACTION_COST = 70  # against an integer's 1


class Reason(Enum):
    NO_MISTAKES = auto()
    NOT_SEPARABLE = auto()
    EPOCHS = auto()
    MAX_UPDATES = auto()
    WORK = auto()
    DIGITS = auto()


class Limits:
    """The user's limits if there are any; or else the verdict on the data, and a work budget."""

    def __init__(self, task: Task, rule: Strategy) -> None:
        self.task, self.rule, options = task, rule, task.options
        self.max_updates = options.max_updates
        self.by_default = options.epochs is None and options.max_updates is None
        n, d = len(task.X), task.X.width
        self.patience = PATIENCE * n + d**3  # in visits; deciding takes longer in more dimensions
        self.asked = False
        self.visit_cost, self.update_cost = _costs(task)
        self.slowdown = 1
        self.work = self.visits = self.next_report = 0

    def after_update(self, updates: int, samples: int) -> Reason | None:
        if updates == self.max_updates:
            return Reason.MAX_UPDATES
        rule = self.rule
        fresh = (rule.visits - self.visits) * self.visit_cost + samples * self.update_cost
        self.work = work = self.work + fresh * self.slowdown
        self.visits = rule.visits
        if work > self.next_report:
            self.next_report = work + BUDGET // 200
            self.task.progress(f"Training: {updates:,} updates")
        if not self.by_default:
            return None
        slow = rule.visits > self.patience and updates >= rule.persists
        if (slow or work > BUDGET) and not self.asked:
            self.asked = True
            if self.hopeless():
                return Reason.NOT_SEPARABLE
        if not rule.scale_free and self.outgrown():
            return Reason.DIGITS
        return Reason.WORK if work > BUDGET else None

    def hopeless(self) -> bool:
        """Whether no weights can be right on every row.

        A proof made only of rows that may lie on the boundary (see --zero) does not show that.
        """
        proof, problem = self.task.verdict.coefficients or {}, self.task.problem
        return any(not problem.tie or problem.y[row] != problem.tie for row, _ in proof)

    def outgrown(self) -> bool:
        """A rule that divides makes ever longer fractions, and each visit ever slower."""
        weights = [value for w, b in lines_of(self.rule.model()) for value in (*w, b)]
        size = bits([1, *(value for value in weights if isinstance(value, Fraction))])
        self.slowdown = 1 + size // 300 + (size // 1000) ** 2
        return size > MAX_WEIGHT_DIGITS * 10 // 3


def _costs(task: Task) -> tuple[int, int]:
    """The work of a visit and of an update, fitted to measured times."""
    problem, options, n = task.problem, task.options, len(task.X)
    sample = problem.X[:: n // 20 + 1]
    size = bits([problem.x0, *(max(map(abs, x)) for x in sample)])
    terms = (task.X.width + 1) * (problem.classes if task.rule.multiclass else 1)
    product = product_cost(size, size + bits([problem.eta, *problem.init]))
    visit = 12 + terms * (product if task.rule.scale_free else product + FRACTION_COST)
    update = 80 + 3 * visit
    if problem.kernel:
        half = bits([problem.kernel(x, x) for x in sample]) // 2
        update += n * (visit + 20 + 2 * product_cost(half, half))
    elif task.rule.scans:
        update += n * visit
    # A trace has to be kept and printed. That is work too, or it could fill the memory.
    row = 1000 + 200 * terms
    if options.trace or options.trace_visits:
        update += row + (200 * min(n, 1000) if problem.kernel else 0)
    return visit + row * options.trace_visits, update

import random
import runpy
from fractions import Fraction
from math import sqrt
from pathlib import Path

import pytest
from support import COMMAND, LI_HANG, run, score, write

import perceptron
from perceptron import Linear, PerceptronError, Primal, add_multiple, dot, fit, read, register

EXAMPLES = {"margin": "margin", "passive-aggressive": "passive_aggressive", "lin": "lin"}


@pytest.fixture
def examples():
    for name in EXAMPLES.values():
        perceptron.load_plugin(f"examples/plugins/{name}.py")


def noisy(n=60):
    rng = random.Random(0)
    X = [[round(rng.uniform(-1, 1), 4) for _ in range(3)] for _ in range(n)]
    return X, [1 if sum(x) + rng.gauss(0, 0.5) > 0 else -1 for x in X]


@pytest.mark.parametrize("algo", EXAMPLES)
def test_example_plugins_conform_and_get_every_feature(cli, algo):
    options = f"--plugin examples/plugins/{EXAMPLES[algo]}.py --algo {algo} examples/and.txt"
    assert "score before" in cli(f"--trace --svg out.svg --save m.json {options}")
    assert cli("--model m.json examples/and.txt").split() == ["-1", "-1", "-1", "1"]
    assert cli.json(f"--runs 2 {options}")["runs"]["count"] == 2
    perceptron.check(algo)


def test_a_threshold_is_in_true_values_although_the_parent_rule_is_scaled(examples):
    X, y = [[0.3, 0.3], [0.4, 0.3], [0.1, 0.1]], [1, 1, -1]
    result = fit(X, y, algo="margin", eta=0.5, param={"threshold": 0.25})
    w, b, updates = [0, 0], 0, 0
    for _ in range(result.passes):
        for x, label in zip(result.task.data.X, y):
            if label * score(w, b, x) <= Fraction(1, 4):
                w = [wj + label * xj / 2 for wj, xj in zip(w, x)]
                b, updates = b + Fraction(label, 2), updates + 1
    assert (result.model, result.updates, result.stop) == ((w, b), updates, "converged")


def test_passive_aggressive_steps_to_a_margin_of_1_in_short_numbers(examples):
    assert fit([[1, 1]], [1], algo="passive-aggressive", x0=0).w == [0.5, 0.5]
    model = fit(*noisy(), algo="passive-aggressive", epochs=20).model
    assert all(10**16 % weight.denominator == 0 for weight in model.w)


def test_lins_stop_is_never_called_convergence(examples):
    for seed in range(10):
        result = fit(read("examples/data.txt"), algo="lin", seed=seed)
        assert result.stop == "limit"
        assert "5N draws right in a row" in str(result)
        assert "converged" not in str(result)


def test_a_rule_that_sees_no_mistake_is_not_believed():
    @register("blind")
    class Blind(Primal):
        def is_mistake(self, i):
            return False

    result = fit(*LI_HANG, algo="blind")
    assert (result.stop, result.errors, result.separable) == ("limit", 3, None)
    with pytest.raises(PerceptronError, match="does not learn"):
        perceptron.check("blind")


def test_a_rule_whose_numbers_explode_is_stopped():
    @register("exploding")
    class Exploding(Primal):
        def update(self, i):
            step = self.y[i] / (1 + dot(self.w, self.w))
            self.w = add_multiple(self.w, step, self.X[i])

    result = fit(*noisy(), algo="exploding")
    assert result.stop == "limit"
    assert "2,000 digits" in str(result)


def test_a_rule_that_changes_its_start_in_place_does_not_spoil_later_runs():
    @register("in-place")
    class InPlace(perceptron.strategies.Classic):
        def update(self, i):
            self.a[:] = add_multiple(self.a, self.eta, self.Z[i])

    assert perceptron.runs(*LI_HANG, count=2, algo="in-place").updates == [7, 7]


def test_a_rule_may_use_floats():
    @register("unit")
    class Unit(Primal):
        def update(self, i):
            x = self.X[i]
            self.w = add_multiple(self.w, self.y[i] / sqrt(dot(x, x)), x)

    assert fit([[3, 4]], [1], algo="unit").w == pytest.approx([0.6, 0.8])


class Threshold(Primal):
    scale_free = True

    def is_mistake(self, i):
        return self.y[i] * (dot(self.w, self.X[i]) + self.b) <= 3


class Unseeded(Primal):
    def rows(self):
        return random.sample(self.order, len(self.order))


class NoRate(Primal):
    def start(self, init):
        super().start(init)
        self.eta = 1


@pytest.mark.parametrize(
    ("rule", "fault"),
    [(Threshold, "claims scale_free"), (Unseeded, "self.rng"), (NoRate, "ignores --eta")],
)
def test_the_conformance_check_finds_faults(rule, fault):
    random.seed(0)
    register("faulty")(rule)
    with pytest.raises(PerceptronError, match=fault):
        perceptron.check("faulty")


def test_a_kernel_sum_with_no_kernel_is_a_line():
    @register("sum")
    class Sum(Primal):
        def model(self):
            return perceptron.KernelSum([1], [self.w], self.b)

    assert fit(*LI_HANG, algo="sum").model == ([1, 1], -3)


def test_a_model_of_the_wrong_shape_is_refused():
    @register("long")
    class Long(Primal):
        def model(self):
            return Linear([self.b, *self.w], 0)

    with pytest.raises(PerceptronError, match="must have 2 weights"):
        fit(*LI_HANG, algo="long")


HEAD = "from perceptron import *\n"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def oops(:\n", "SyntaxError"),
        ("\nimport nowhere\n", "No module named 'nowhere' (rule.py, line 2)"),
        ("raise SystemExit(1)\n", "SystemExit"),
        (HEAD + "@register('dual')\nclass A(Primal): ...\n", "'dual' is already taken"),
        (HEAD + "@register('mine')\nclass A(Strategy): ...\n", "must define is_mistake, model"),
        (HEAD + "@register('mine')\nclass A: ...\n", "subclass of Strategy"),
        (HEAD + "@register\nclass A(Primal): ...\n", "register needs a name"),
        (
            HEAD + "@register('mine')\nclass A(Primal):\n  def update(self, i): self.eta / 0\n",
            "the rule mine failed: ZeroDivisionError: Fraction(1, 0) (rule.py, line 4)",
        ),
    ],
)
def test_a_broken_plugin_gets_a_message(cli, source, message):
    write(source, "rule.py")
    assert message in cli.error("--plugin rule.py --algo mine examples/and.txt")


def test_a_plugin_by_module_name(cli):
    write(HEAD + "@register('mine')\nclass A(Primal): ...\n", "my_own_rules.py")
    assert cli.json("--plugin my_own_rules --algo mine examples/li_hang.txt")["b"] == -3
    assert "not found" in cli.error("--plugin absent.py --list")


def test_nothing_is_loaded_from_the_current_folder_unasked():
    for name in "random", "argparse", "fractions", "csv", "trap":
        write("open('sprung', 'w')\n", f"{name}.py")
    Path("trap-1.dist-info").mkdir()
    write("Name: trap\nVersion: 1\n", "trap-1.dist-info/METADATA")
    write("[perceptron.rules]\ntrap = trap\n", "trap-1.dist-info/entry_points.txt")
    assert "pocket" in run(*COMMAND, "--compare", "examples/fruit.csv").stdout
    assert not Path("sprung").exists()


def test_the_learning_from_data_experiment():
    updates, error = runpy.run_path("examples/learning_from_data.py")["experiment"](10, 400)
    assert updates == pytest.approx(10, abs=3)
    assert error == pytest.approx(0.107, abs=0.012)


def test_experiments_from_python():
    runs = perceptron.runs(*LI_HANG, count=3, test=([[0, 0], [1, 1]], [1, -1]))
    assert (runs.updates, runs.test_errors) == ([7] * 3, [1] * 3)
    assert perceptron.compare(*LI_HANG)["dual"].alpha == [2, 0, 5]

import json
import os
import random
from fractions import Fraction
from pathlib import Path

import pytest
from support import BUILT_IN, COMMAND, LI_HANG, ROOT, problem, run, write

from perceptron import PerceptronError, fit, load, read

STORED = ROOT / "tests" / "models"


@pytest.mark.parametrize(
    "options",
    [
        *({"algo": algo} for algo in BUILT_IN),
        {"zero": "positive", "standardize": True},
        {"algo": "dual", "kernel": "poly:2"},
        {"algo": "dual", "kernel": "rbf:1/3", "standardize": True},
    ],
)
def test_a_reloaded_model_is_the_same(options):
    for seed in range(10):
        rng, X, y = problem(seed, ("a", "b", "c") if "multiclass" in options.values() else (0, 1.5))
        result = fit(X, y, eta="1/3", max_updates=9, **options)
        result.save("model.json")
        fresh = [[rng.randint(-9, 9) / 4 for _ in X[0]] for _ in range(30)] + X
        assert load("model.json").model == result.model
        assert load("model.json").predict(fresh) == result.predict(fresh)


def test_format_1_still_opens():
    linear = load(STORED / "linear-1.json")
    assert linear.model == ([Fraction(1, 3), Fraction(1, 3)], -1)
    assert (linear.classes, linear.layout.features) == (["-1", "1"], ["x1", "x2"])
    assert load(STORED / "machine-1.json").predict([[-1, -1], [0, 0], [1, 1]]) == ["1", "2", "3"]
    assert load(STORED / "kernel-1.json").predict([[0, 0], [0, 1], [1, 1]]) == ["-1", "1", "-1"]


@pytest.mark.parametrize(
    "rows",
    [
        "Id,width,height,fruit\n1,8,7,?\n2,5,9,\n",
        "height,note,WIDTH\n7,a,8\n9,b,5\n",
        "8 7\n5 9\n",
        "8 7 orange\n5 9 lemon\n",
        "1 8 7\n2 5 9\n",
        "1 8 7 orange\n2 5 9 lemon\n",
    ],
)
def test_rows_to_label_in_any_layout(cli, rows):
    cli("--save m.json examples/fruit.csv")
    assert cli(f"--model m.json {write(rows)}") == "orange\nlemon\n"


def test_a_label_first_file_with_and_without_its_labels(cli):
    cli(f"--label 1 --save m.json {write('1 3 3\n1 4 3\n0 1 1\n')}")
    for rows in "0 9 9\n1 0 0\n", "9 9\n0 0\n":
        assert cli.json(f"--model m.json {write(rows)}") == {"predictions": ["1", "0"]}


def test_libsvm_rows_need_not_reach_the_last_feature(cli):
    cli(f"--save m.json {write('1 1:1 3:1\n0 2:1\n')}")
    assert cli(f"--model m.json {write('1:5\n2:5\n')}") == "1\n0\n"


def test_columns_that_cannot_be_matched_are_refused(cli):
    cli(f"--save m.json {write('id,a,b,c\n1,0,1,0\n2,1,1,1\n')}")
    assert "lacks the model's 'b'" in cli.error(f"--model m.json {write('a,z\n1,2\n')}")
    assert "not clear which" in cli.error(f"--model m.json {write('1,0,1\n2,1,1\n')}")
    assert cli("--model m.json --features 2,3 data.txt") == "0\n1\n"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer format"),
        ({"format": "other"}, "not a stored model"),
        ({"w": ["1"]}, "should hold 2 numbers"),
        ({"b": "1e999999999"}, "damaged"),
        ({"b": "1/0"}, "damaged"),
        ({"classes": ["a", "A"]}, "two different classes"),
        ({"kind": "__import__('os')"}, "kind is unknown"),
    ],
)
def test_a_damaged_model(change, message):
    write(json.dumps(json.loads((STORED / "linear-1.json").read_text()) | change), "m.json")
    with pytest.raises(PerceptronError, match=message):
        load("m.json")


@pytest.mark.parametrize(
    "content", [b"", b"\x80\x04.", b"[" * 100_000, b'{"format": "percep'], ids=range(4)
)
def test_a_foreign_file(content):
    with pytest.raises(PerceptronError, match="not a stored model"):
        load(write(content))


def test_any_damage_gives_our_error_or_a_working_model():
    rng, refused = random.Random(0), 0
    for _ in range(1000):
        record = json.loads(rng.choice(sorted(STORED.iterdir())).read_text())
        part = rng.choice([record, record["table"], record.get("standard", record)])
        part[rng.choice(list(part))] = rng.choice([None, 0, -1, 1.5, "", "x", [], {}, [[]], ["1"]])
        try:
            model = load(write(json.dumps(record)))
        except PerceptronError:
            refused += 1
        else:
            assert model.predict([[1, 1]])[0] in model.classes
    assert refused > 800


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_old_file_whole(monkeypatch, failure):
    def fail(descriptor):
        raise failure

    write("old", "m.json")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises((PerceptronError, KeyboardInterrupt)):
        fit(*LI_HANG).save("m.json")
    assert Path("m.json").read_text() == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["examples", "m.json"]


def test_saving_keeps_a_link_and_its_permissions():
    Path(write("old", "real.json")).chmod(0o600)
    Path("link.json").symlink_to("real.json")
    fit(*LI_HANG).save("link.json")
    assert load("real.json").model.b == -3
    assert Path("real.json").stat().st_mode & 0o777 == 0o600


def test_no_output_overwrites_an_input(cli):
    write(text := "1 1\n-1 0\n")
    Path("soft").symlink_to("data.txt")
    Path("hard").hardlink_to("data.txt")
    for options in "--save data.txt", "--svg ./soft", "--save hard":
        assert "is an input" in cli.error(f"{options} data.txt")
    assert "is an input" in cli.error("--test data.txt --svg data.txt examples/and.txt")
    assert "two outputs" in cli.error("--save out --svg out data.txt")
    assert "folder that exists" in cli.error("--save no/where data.txt")
    with pytest.raises(PerceptronError, match="is an input"):
        fit(read("data.txt")).save("data.txt")
    with Path("data.txt").open() as source:
        assert "is an input" in run(*COMMAND, "--save", "data.txt", "-", stdin=source).stderr
    assert Path("data.txt").read_text() == text


def test_no_output_overwrites_a_plugin(cli):
    write("# rules\n", "precious_rules.py")
    for plugin in "precious_rules.py", "precious_rules":
        options = f"--plugin {plugin} --svg precious_rules.py examples/and.txt"
        assert "is an input" in cli.error(options)

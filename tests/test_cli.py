import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from support import BUILT_IN, COMMAND, ENVIRONMENT, ROOT, run, write


def test_json(cli):
    report = cli.json("--algo dual --trace --proof examples/li_hang.txt")
    assert report.pop("trace")[1] == {"rows": [3], "w": [2, 2], "b": 0, "alpha": [1]}
    assert report.pop("proof") == {
        "w": ["1/2", "1/2"],
        "b": "-2",
        "radius": 26**0.5,
        "margin": pytest.approx(2**0.5 / 3),
        "bound": 117,
        "margin_is_largest": True,
        "bound_applies": True,
    }
    assert report == {
        "algo": "dual",
        "samples": 3,
        "features": ["x1", "x2"],
        "classes": ["-1", "1"],
        "left_out": [],
        "stop": "converged",
        "separable": True,
        "updates": 7,
        "passes": 6,
        "errors": 0,
        "w": [1, 1],
        "b": -3,
        "alpha": [2, 0, 5],
    }


def test_json_for_the_other_endings(cli):
    assert cli.json("examples/xor.txt")["proof"] == {"coefficients": dict.fromkeys("1234", "1/4")}
    assert cli.json("--algo random examples/and.txt")["passes"] is None
    assert cli.json("--algo dual --kernel rbf:1 examples/xor.txt")["w"] is None
    assert cli.json(write("1e400 1\n-1e400 0\n"))["w"] == ["1" + "0" * 400]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--algo duel", "did you mean dual?"),
        ("--eta 0", "--eta must be above 0"),
        ("--eta fast", "--eta: 'fast' is not"),
        ("--x0 1e999999999", "--x0: '1e999999999' is past the limit"),
        ("--init 1,2,3,4", "--init needs 3 numbers"),
        ("--order 1,2", "--order must hold every row, and lacks 3"),
        ("--order 1,2,3,4", "--order names row 4"),
        ("--order random", "cycle, restart, shuffle"),
        ("--zero yes", "mistake, positive or negative"),
        ("--epochs 0", "--epochs takes whole numbers from 1"),
        ("--max-updates 1.5", "--max-updates takes whole"),
        ("--runs 0", "--runs takes whole"),
        ("--runs 1e9", "past the limit"),
        ("--algo dual --kernel poly:0.5", "--kernel must be"),
        ("--algo dual --kernel poly:2 --init 1,1", "no w for --init"),
        ("--algo classic --kernel poly:2", "a rule that can (dual)"),
        ("--algo random --epochs 2", "use --max-updates"),
        ("--algo batch --order shuffle", "batch cannot honour --order"),
        ("--algo multiclass --zero positive", "multiclass cannot honour --zero"),
        ("--param margin=1", "primal has no --param 'margin'"),
        ("--param margin", "NAME=VALUE"),
        ("--runs 2 --trace", "--trace cannot be used with --runs"),
        ("--compare --algo dual", "--algo cannot be used with --compare"),
        ("--model m.json --eta 2", "--eta cannot be used with --model"),
        ("--test nowhere.txt", "cannot read nowhere.txt"),
        ("--test examples", "cannot read examples"),
        ("--save ''", "--save needs a value"),
        ("--fast", "unrecognized"),
    ],
)
def test_bad_options(cli, options, message):
    assert message in cli.error(f"{options} examples/li_hang.txt")


def test_three_classes_for_a_two_class_rule(cli):
    assert "'1', '2', '3'. Keep two with --classes" in cli.error(
        "--algo dual examples/three_classes.txt"
    )


def test_values_may_begin_with_a_minus(cli):
    write("1 1 -\n3 2 +\n2 4 +\n3 4 +\n2 3 -\n")
    report = cli.json("--init -1,0,0 --classes -,+ --epochs 1 data.txt")
    assert (report["w"], report["b"]) == ([1, -1], -1)


def test_list(cli):
    assert [line.split()[0] for line in cli("--list").splitlines()] == BUILT_IN


def test_a_test_file_is_read_like_the_training_file(cli):
    write("kind,b,a\nyes,3,3\nmaybe,0,0\nYES,0,1\nno,1,0\n", "test.csv")
    write("a,b,kind\n3,3,yes\n4,3,yes\n1,1,no\n9,9,maybe\n")
    options = "--test test.csv data.txt"
    assert cli.json(f"--classes no,yes {options}")["test"] == {"samples": 3, "errors": 1}
    assert cli.json(f"--positive no {options}")["test"] == {"samples": 4, "errors": 2}
    write("3 3 7\n", "test.csv")
    for choice in "", "--positive no":
        assert "test.csv, line 1: the label '7' is not among" in cli.error(f"{choice} {options}")


def test_runs_are_the_single_runs_of_their_seeds(cli):
    options = "--algo random --max-updates 9 --test examples/or.txt examples/and.txt"
    singles = [cli.json(f"--seed {seed} {options}") for seed in (4, 5, 6)]
    runs = cli.json(f"--seed 4 --runs 3 {options}")["runs"]
    assert runs["count"] == 3
    assert runs["updates"]["median"] == sorted(one["updates"] for one in singles)[1]
    assert runs["train_error"]["mean"] == pytest.approx(sum(s["errors"] for s in singles) / 12)
    assert runs["test_error"]["max"] == max(one["test"]["errors"] for one in singles) / 4
    assert "all alike" in cli("--runs 3 examples/and.txt")


def test_compare_runs_every_rule_that_applies(cli):
    report = cli.json("--compare --epochs 9 examples/li_hang.txt")
    assert list(report["skipped"]) == ["random", "pocket"]
    for row in report["compare"]:
        assert row == cli.json(f"--algo {row['algo']} --epochs 9 examples/li_hang.txt")
    assert len(report["compare"]) == 6


def test_a_bare_machine_and_standard_input():
    command = [sys.executable, "-S", "-m", "perceptron", "--json", "-"]
    done = run(*command, cwd=ROOT, env={"LC_ALL": "C"}, input="3 3 是\n4 3 是\n1 1 否\n")
    assert (json.loads(done.stdout)["b"], done.stderr) == (-3, "")


def test_a_plain_run_loads_no_optional_feature():
    loaded = run(sys.executable, "-S", "-X", "importtime", *COMMAND[1:], "examples/data.txt").stderr
    assert "perceptron.training" in loaded
    for module in "json", "metadata", "pathlib", "shutil", "simplex", "history", "svg", "stored":
        assert module not in loaded


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    options = {"capture_output": False, "stdout": writer, "stderr": subprocess.PIPE}
    done = run(*COMMAND, "examples/data.txt", **options)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")


def on_a_terminal(*arguments, interrupt_at=None, **variables):
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [*COMMAND, *arguments],
        stdout=theirs,
        stderr=theirs,
        env=ENVIRONMENT | variables,
        # A job in the background inherits "ignore Ctrl-C".
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)
    screen = ""
    with suppress(OSError):  # the end of output, on Linux
        while chunk := os.read(ours, 65536):
            screen += chunk.decode()
            if interrupt_at and interrupt_at in screen:
                process.send_signal(signal.SIGINT)
                interrupt_at = None
    os.close(ours)
    return process.wait(), screen


def test_colour_only_on_a_terminal_that_wants_it(cli):
    assert "\x1b[36mo" in on_a_terminal("examples/data.txt")[1]
    assert "\x1b" not in on_a_terminal("examples/data.txt", NO_COLOR="1")[1]
    assert "\x1b" not in cli("--animate examples/data.txt")


def test_long_work_shows_progress_and_ctrl_c_ends_it_quietly():
    status, screen = on_a_terminal("--epochs", "1e7", "examples/xor.txt", interrupt_at="Training")
    assert status == 130
    assert screen.endswith("\r\x1b[K")


def test_ctrl_c_in_an_animation_gives_the_screen_back():
    status, screen = on_a_terminal("--animate", "examples/data.txt", interrupt_at="Update 1")
    assert status == 130
    assert screen.endswith("\x1b[?25h\x1b[?1049l")

"""The package as users get it: built from a git URL, installed elsewhere, or zipped."""

import os
import re
import shlex
import shutil
import sys
import venv
from pathlib import Path

import pytest
from support import ROOT, run

BARE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
PLUGIN = """
[build-system]
requires = ["setuptools"]
build-backend = "setuptools.build_meta"
[project]
name = "{0}"
version = "1"
entry-points."perceptron.rules".{0} = "{0}"
"""
RULES = {
    "sound": "from perceptron import *\n@register('sound')\nclass Sound(Primal): ...\n",
    "broken": "raise RuntimeError('no good')\n",
}


def must(*command, **options):
    done = run(*command, env=BARE, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def copy_source(target):
    shutil.copytree(ROOT / "perceptron", target / "perceptron")
    for name in "setup.cfg", "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, target)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The commands of a fresh environment that has the package and two plugins."""
    folder = tmp_path_factory.mktemp("installed")
    copy_source(source := folder / "source")
    identity = "-c user.name=test -c user.email=test@example.org"
    for step in "init -q", "add .", f"{identity} commit -qm source":
        must("git", *step.split(), cwd=source)
    for name, code in RULES.items():
        (folder / name).mkdir()
        (folder / name / "pyproject.toml").write_text(PLUGIN.format(name))
        (folder / name / f"{name}.py").write_text(code)
    pip, projects = [sys.executable, "-m", "pip"], [folder / name for name in RULES]
    build = "wheel --no-index --no-build-isolation".split()  # noqa: SIM905
    must(*pip, *build, f"git+{source.as_uri()}", *projects, cwd=folder)
    venv.create(folder / "env")
    must(
        *pip, "--python", folder / "env/bin/python", "install", "--no-index", *folder.glob("*.whl")
    )
    return folder / "env" / "bin"


def test_the_command_runs_outside_the_checkout(installed):
    options = "--algo dual --proof --animate --svg out.svg --save m.json examples/li_hang.txt"
    assert "x1 + x2 - 3 = 0" in must(installed / "perceptron", *options.split())
    assert must(installed / "perceptron", "--model", "m.json", "-", input="9 9\n") == "1\n"


def test_the_wheel_is_typed_and_needs_nothing(installed):
    [site] = installed.parent.glob("lib/*/site-packages")
    [metadata] = site.glob("perceptron_reference-*.dist-info/METADATA")
    assert (site / "perceptron" / "py.typed").exists()
    assert not re.search(r"(?m)^Requires-Dist(?!.*extra ==)", metadata.read_text())


def test_installed_rules_are_found_and_a_broken_one_spoils_nothing(installed):
    command = installed / "perceptron"
    assert "x1 + x2 - 3 = 0" in must(command, "--algo", "sound", "examples/li_hang.txt")
    assert run(command, "examples/li_hang.txt", env=BARE).stderr == ""
    listing = run(command, "--list", env=BARE)
    assert (listing.returncode, listing.stdout.split()[-1]) == (0, "sound")
    assert "broken failed: RuntimeError: no good (broken.py, line 1)" in listing.stderr
    assert "no good" in run(command, "--algo", "broken", "examples/and.txt", env=BARE).stderr


def test_the_documented_command_builds_one_file_that_runs():
    copy_source(Path())
    [command] = re.findall(
        r'(?s)python (-c "import zipapp.*?")\n', (ROOT / "docs/cli.md").read_text()
    )
    must(sys.executable, *shlex.split(command))
    shutil.rmtree("perceptron")
    isolated = [sys.executable, "-I", "-S", "perceptron.pyz"]
    assert "2.9 x1 - 4.6 x2 + 1 = 0" in must(*isolated, "--algo", "dual", "examples/data.txt")
    assert run(*isolated, "--eta", "0", "examples/data.txt").returncode == 2

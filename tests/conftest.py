import json
import shlex
import shutil

import pytest
from support import ROOT

from perceptron.cli.main import main
from perceptron.plugins import RULES


@pytest.fixture(autouse=True)
def workshop(tmp_path, monkeypatch):
    """Each test has an empty folder with the examples in it, and only the built-in rules."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    rules = dict(RULES)
    yield
    RULES.clear()
    RULES.update(rules)


class Command:
    """The command line, run in this process."""

    def __init__(self, capsys):
        self.capsys = capsys

    def __call__(self, arguments):
        main(shlex.split(arguments))
        return self.capsys.readouterr().out

    def json(self, arguments):
        return json.loads(self(f"--json {arguments}"))

    def error(self, arguments):
        with pytest.raises(SystemExit) as stop:
            self(arguments)
        out, err = self.capsys.readouterr()
        assert (stop.value.code, out) == (2, "")
        assert err.startswith("perceptron: error: ")
        assert err.count("\n") == 1
        return err


@pytest.fixture
def cli(capsys):
    return Command(capsys)

"""What the docs show is what happens."""

import ast
import doctest
import re
import shlex
import sys
from pathlib import Path

import pytest
from support import ROOT, run

import perceptron
from perceptron.cli.arguments import EPILOG, GROUPS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text())


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def save_listed_files(page):
    for source in blocks(page, "python"):
        if name := re.match(r"# (\w+\.py)\n", source):
            Path(name[1]).write_text(source)


@pages_with("console")
def test_commands_print_what_is_shown(page):
    save_listed_files(page)
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
            done = run("sh", "-c", command.replace("python ", f"{shlex.quote(sys.executable)} "))
            printed = done.stdout + done.stderr
            assert done.returncode == (2 if "error:" in shown else 0)
            assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pages_with("pycon")
def test_python_sessions(page):
    save_listed_files(page)
    text = "\n".join(blocks(page, "pycon"))
    session = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session).failed == 0


def test_the_textbook_table(cli):
    text = (ROOT / "docs/textbooks.md").read_text()
    rows = re.findall(r"(?m)^\|.*\| `([^`]*examples/[^`]*)` \| (.*) \|$", text)
    assert len(rows) > 8
    for options, answer in rows:
        printed = cli(options)
        assert all(part in printed for part in re.findall("`(.*?)`", answer)), printed


def test_the_examples_in_the_help(cli):
    commands = re.findall(r"perceptron (.*examples/.*)", EPILOG)
    assert [("converged" in cli(options)) for options in commands] == [True] * 4


def test_the_references_are_complete():
    options, names = ((ROOT / "docs" / page).read_text() for page in ("cli.md", "python.md"))
    assert all(f"`{option}" in options for group in GROUPS.values() for option, _, _ in group)
    assert all(f"`{name}" in names for name in perceptron.__all__)


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), (page, target)


def test_the_picture_is_current(cli):
    cli("--algo dual --kernel poly:2 --svg xor.svg examples/xor.txt")
    assert Path("xor.svg").read_text() == (ROOT / "docs/xor.svg").read_text()


LAYERS = """
errors vector exact bulk matrix labels data kernels options standardize models problem scaling
strategy registry strategies plugins work theory task limits history classifier outcome training
replay experiments files views api estimator conformance cli __main__ __init__
"""


def test_imports_point_down_and_stay_in_the_standard_library():
    rank = {name: k for k, name in enumerate(LAYERS.split())} | {"__version__": 0}
    for path in (ROOT / "perceptron").rglob("*.py"):
        own = rank[path.relative_to(ROOT).parts[1].removesuffix(".py")]
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for top, *rest in ((prefix + alias.name).split(".") for alias in node.names):
                    below = top == "perceptron" and rank[rest[0]] <= own
                    assert below or top in sys.stdlib_module_names, (path, top, rest)

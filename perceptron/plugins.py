"""Finding a rule: built in, in a file or module that the user names, or installed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
lazy from difflib import get_close_matches
lazy from importlib import import_module
lazy from importlib.metadata import distributions
lazy from importlib.util import module_from_spec, spec_from_file_location
lazy from pathlib import Path
lazy from sysconfig import get_path
lazy from traceback import extract_tb

from perceptron import strategies
from perceptron.errors import PerceptronError, quoted
from perceptron.registry import RULES, register
from perceptron.strategy import Strategy

__all__ = ["blaming", "find_rule", "load_installed", "load_plugin", "register", "rules"]

ENTRY_POINTS = "perceptron.rules"


def find_rule(name: str) -> type[Strategy]:
    # Looking through installed packages would slow every start, so it waits for an unknown name.
    broken = [] if name in RULES else load_installed()
    if name in RULES:
        return RULES[name]
    guess = "".join(f" (did you mean {near}?)" for near in get_close_matches(name, RULES, 1))
    remedy = f"choose from {', '.join(RULES)}, or load it with --plugin"
    raise PerceptronError(". ".join([f"no rule is named {quoted(name)}{guess}: {remedy}", *broken]))


def rules() -> dict[str, type[Strategy]]:
    """Every rule by name, those of installed packages included."""
    load_installed()
    return dict(RULES)


def load_installed() -> list[str]:
    """Load the rules that installed packages offer. Returns a message for each that fails."""
    elsewhere = [folder for folder in sys.path if Path(folder).resolve() != Path.cwd()]
    broken = []
    for package in distributions(path=elsewhere):
        try:
            for entry in package.entry_points.select(group=ENTRY_POINTS):
                loaded = entry.load()
                if isinstance(loaded, type):
                    register(entry.name)(loaded)
        except (Exception, SystemExit) as error:
            broken.append(f"The installed plugin {package.name} failed: {_explain(error)}")
    return broken


def load_plugin(source: str | Path) -> ModuleType:
    """Run a Python file, or import a module, for the rules that it registers."""
    path = Path(source).resolve()
    is_file = path.suffix == ".py" or path.is_file()
    if is_file and not path.is_file():
        raise PerceptronError(f"the plugin {source} was not found: check the path")
    # Last on the path, so that a neighbour of the plugin cannot stand in for a standard module.
    sys.path.append(folder := str(path.parent if is_file else Path.cwd()))
    try:
        return _run_file(path) if is_file else import_module(str(source))
    except (Exception, SystemExit) as error:
        raise PerceptronError(f"the plugin {source} failed: {_explain(error)}") from error
    finally:
        sys.path.remove(folder)


def _run_file(path: Path) -> ModuleType:
    spec = spec_from_file_location(f"plugin:{path}", path)
    if not spec or not spec.loader:
        raise PerceptronError("its name must end in .py")
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def blaming(algo: str) -> Iterator[None]:
    """Turn a crash in a plugin's rule into a message."""
    try:
        yield
    except Exception as error:
        if RULES[algo].__module__.startswith(strategies.__name__):
            raise
        raise PerceptronError(f"the rule {algo} failed: {_explain(error)}") from error


def _explain(error: BaseException) -> str:
    """What went wrong in a plugin, and on which of its lines."""
    package, standard = Path(__file__).parent, Path(get_path("stdlib"))
    place = ""
    for frame in extract_tb(error.__traceback__):
        file = Path(frame.filename)
        if file.is_file() and package not in file.parents and standard not in file.parents[:2]:
            place = f" ({file.name}, line {frame.lineno})"
    kind = "" if isinstance(error, PerceptronError) else f"{type(error).__name__}: "
    return f"{kind}{error}{place}"

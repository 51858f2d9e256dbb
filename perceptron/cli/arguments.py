"""The options, and --help."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import NoReturn

from perceptron import __version__
from perceptron.errors import PerceptronError
from perceptron.options import Options, flag

EPILOG = """\
DATA has one sample a line: its features, then its label.

    x1   x2   label    # the header is optional
    3    0.5  yes      # so are comments
    1.7  2.5  no

Cells may be separated by spaces, tabs, commas or semicolons, and labels may be
any values. LIBSVM rows (+1 3:0.5 7:1) are read too.

examples:
  perceptron --algo dual examples/data.txt
  perceptron --trace --proof examples/li_hang.txt
  perceptron --algo dual --kernel poly:2 examples/xor.txt
  perceptron --label fruit --positive lemon --save model.json examples/fruit.csv
"""

# By group: each option, the name of its value if it has one, and its help.
GROUPS: dict[str, list[tuple[str, str | None, str]]] = {
    "Rule": [
        ("--algo", "NAME", "the rule (primal, or multiclass for more classes)"),
        ("--list", None, "list the rules"),
        ("--eta", "N", "learning rate, such as 0.3 or 1/3 (1)"),
        ("--x0", "N", "the constant: -1 for a threshold, 0 for no bias (1)"),
        ("--init", "W0,W1,..", "starting vector; w0 may be left out (zeros)"),
        ("--order", "ORDER", "cycle, restart, shuffle, or rows such as 2,3,1 (cycle)"),
        ("--zero", "RULE", "a score of 0 is a mistake, positive or negative (mistake)"),
        ("--epochs", "N", "stop after N passes"),
        ("--max-updates", "N", "stop after N updates"),
        ("--seed", "N", "for random choices (0)"),
        ("--kernel", "KERNEL", "for dual: poly:P or rbf:G"),
        ("--plugin", "FILE", "load more rules from a Python file or module"),
        ("--param", "NAME=VALUE", "pass a rule one of its own parameters"),
    ],
    "Data": [
        ("--label", "COL", "the label's column, by name or number from 1 (last)"),
        ("--features", "COLS", "such as 1,3 or 3-32 or names (all others but ids)"),
        ("--classes", "NEG,POS", "keep these classes, in this order"),
        ("--positive", "LABEL", "this class against the rest"),
        ("--encoding", "NAME", "such as cp1252, gbk or utf-16 (utf-8-sig)"),
        ("--drop-missing", None, "skip rows with a missing value"),
        ("--standardize", None, "train on centred, rescaled features"),
    ],
    "Output": [
        ("--trace", None, "the textbook's table, a row an update"),
        ("--trace-visits", None, "the same, a row a visit"),
        ("--proof", None, "separability, margin, radius and Novikoff's bound"),
        ("--no-plot", None, "leave out the plot"),
        ("--animate", None, "replay the training"),
        ("--svg", "FILE", "draw a figure"),
        ("--json", None, "print one JSON object in place of the report"),
    ],
    "Experiments": [
        ("--test", "FILE", "count errors on held-out rows"),
        ("--runs", "N", "run with N seeds, from --seed"),
        ("--compare", None, "every rule that applies, side by side"),
    ],
    "Models": [
        ("--save", "FILE", "store the model"),
        ("--model", "FILE", "print a stored model's label for each row of DATA"),
    ],
}

ONE_RUN = {"trace", "trace_visits", "proof", "animate", "svg", "save"}
EVERY = {option[2:].replace("-", "_") for group in GROUPS.values() for option, _, _ in group}
# What would have no effect beside each of these is refused, and not ignored.
CONFLICTS = {
    "list": EVERY - {"list", "plugin"},
    "model": EVERY - {"model", "features", "encoding", "drop_missing", "json", "no_plot"},
    "compare": ONE_RUN | {"algo", "runs"},
    "runs": ONE_RUN,
    "animate": {"json"},
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PerceptronError(f"{message} (see --help)")


def parse(argv: Sequence[str]) -> Namespace:
    parser = _Parser(
        prog="perceptron",
        usage="perceptron [options] DATA",
        description="Train a perceptron in exact arithmetic. Defaults are in parentheses.",
        epilog=EPILOG,
        # With a fixed width and no colour, argparse starts 20 ms sooner.
        formatter_class=lambda prog: RawDescriptionHelpFormatter(prog, width=80),
        color=False,
        allow_abbrev=False,
    )
    parser.add_argument("data", metavar="DATA", nargs="?", help="a file, or - for standard input")
    parser.add_argument("--version", action="version", version=f"perceptron {__version__}")
    for title, options in GROUPS.items():
        group = parser.add_argument_group(title)
        for option, value, text in options:
            if value:
                action = "append" if option in ("--plugin", "--param") else "store"
                group.add_argument(option, metavar=value, help=text, action=action)
            else:
                group.add_argument(option, help=text, action="store_true", default=None)

    words = list(argv)
    if "--classes" in words[:-1]:  # or argparse would take the labels -,+ for an option
        k = words.index("--classes")
        words[k : k + 2] = [f"--classes={words[k + 1]}"]
    args = parser.parse_args(words)
    given = {name for name, value in vars(args).items() if value is not None}
    for name, others in CONFLICTS.items():
        if name in given and (clash := given & others):
            parser.error(f"{flag(min(clash))} cannot be used with {flag(name)}: leave one out")
    if empty := [name for name in given - {"data"} if getattr(args, name) == ""]:
        parser.error(f"{flag(empty[0])} needs a value")
    if args.data is None and not args.list:
        parser.error("name a DATA file, or - for standard input")
    return args


def options_of(args: Namespace) -> Options:
    given = {name: getattr(args, name) for name in Options._fields}
    if not all("=" in pair for pair in args.param or ()):
        raise PerceptronError("--param must be NAME=VALUE, such as threshold=2")
    return Options.parse(**given | {"param": dict(pair.split("=", 1) for pair in args.param or ())})

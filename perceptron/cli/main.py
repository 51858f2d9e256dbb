"""Do what the options ask, and print the answer or the error."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from perceptron.cli.arguments import options_of, parse
from perceptron.cli.terminal import ProgressLine, play, plot_rows, wants_colour
from perceptron.errors import PerceptronError
from perceptron.files.samples import read, read_rows, read_test
from perceptron.options import whole_number
from perceptron.plugins import load_installed, load_plugin
from perceptron.registry import RULES
from perceptron.task import Task
from perceptron.training import fit
from perceptron.views.report import report
from perceptron.views.text import plain
lazy from perceptron.experiments import Runs, compare
lazy from perceptron.files.output import check_outputs, write_text
lazy from perceptron.files.stored import load, save
lazy from perceptron.views.animation import frames
lazy from perceptron.views.ascii import ROWS, plot
lazy from perceptron.views.records import record, runs_record, to_json
lazy from perceptron.views.summaries import comparison, runs_report
lazy from perceptron.views.svg import svg


def main(argv: Sequence[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    progress = ProgressLine()
    try:
        try:
            text = _answer(parse(argv), progress)
        finally:
            progress.clear()
        print(text, flush=True)
    except BrokenPipeError:
        # The reader has seen enough. Python would flush again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (PerceptronError, OSError, MemoryError) as error:
        _say(f"error: {str(error) or 'out of memory: use a part of the data'}")
        sys.exit(2)


def _say(message: str) -> None:
    print(f"perceptron: {plain(message)}", file=sys.stderr)


def _answer(args: Namespace, progress: ProgressLine) -> str:
    plugin_files = [load_plugin(plugin).__file__ for plugin in args.plugin or ()]
    if outputs := list(_given(args, "save", "svg").values()):
        check_outputs(outputs, [path for path in (args.data, args.test, *plugin_files) if path])
    if [args.data, args.test, args.model].count("-") > 1:
        raise PerceptronError("standard input can be read only once: name a file for the other")
    for failure in load_installed() if args.list or args.compare else ():
        _say(f"warning: {failure}")
    if args.list:
        return _listing()
    return _predictions(args) if args.model else _training(args, progress)


def _listing() -> str:
    width = max(map(len, RULES))
    summaries = ((rule.__doc__ or "").strip().partition("\n")[0] for rule in RULES.values())
    return "\n".join(plain(f"{n:{width}}  {text}").rstrip() for n, text in zip(RULES, summaries))


def _given(args: Namespace, *names: str) -> dict[str, Any]:
    return {name: getattr(args, name) for name in names if getattr(args, name) is not None}


def _predictions(args: Namespace) -> str:
    classifier, reading = load(args.model), _given(args, "features", "encoding", "drop_missing")
    X, notes = read_rows(args.data, classifier, **reading)
    if notes:
        _say(f"left out: {'; '.join(notes)}")
    labels = [str(label) for label in classifier.predict(X)]
    return to_json({"predictions": labels}) if args.json else "\n".join(map(plain, labels))


def _training(args: Namespace, progress: ProgressLine) -> str:
    options, reading = options_of(args), _given(args, "encoding", "drop_missing")
    data = read(args.data, **_given(args, "label", "features", "classes", "positive"), **reading)
    test = read_test(args.test, data, **reading) if args.test else None

    if args.compare:
        results, skipped = compare(data, options, progress)
        if args.json:
            return to_json({"compare": [record(r, test) for r in results], "skipped": skipped})
        return comparison(results, skipped, test)
    task = Task(data, options, progress)
    if args.runs:
        runs = Runs(task, whole_number(args.runs, "--runs", least=1), test)
        return to_json(runs_record(runs)) if args.json else runs_report(runs, not args.no_plot)

    result = fit(task)
    if args.save:
        save(result.classifier, args.save)
    if args.svg:
        write_text(args.svg, svg(result))
    if args.animate:
        pictures = frames(result, wants_colour(), plot_rows(ROWS))
        progress.clear()
        play(pictures)
    if args.json:
        return to_json(record(result, test))
    return report(result, test) + ("" if args.no_plot else "\n\n" + plot(result, wants_colour()))

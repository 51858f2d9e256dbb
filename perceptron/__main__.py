"""The command's entry point."""

import gc
import sys

lazy from perceptron.cli.main import main


def run() -> None:
    # A run makes many objects and little garbage, so looking for any is put off, at exit too.
    gc.set_threshold(1_000_000)
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    gc.freeze()


if __name__ == "__main__":
    # `python -m` puts the current folder first, where a student's random.py would be run as ours.
    if not sys.flags.safe_path:
        del sys.path[0]
    run()

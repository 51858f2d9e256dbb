"""Install the development tools into .venv, and run every check."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STEPS = [
    "pip install --quiet --upgrade --editable .[dev]",
    "ruff check .",
    "ruff format --check .",
    "mypy --strict perceptron",
    "pytest -q",
]

if __name__ == "__main__":
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True)
    for step in STEPS:
        print(f"== {step}", flush=True)
        if status := subprocess.run([PYTHON, "-m", *step.split()], cwd=ROOT).returncode:
            sys.exit(status)

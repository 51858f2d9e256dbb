"""Writing a file without ever damaging one."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from perceptron.errors import PerceptronError
from perceptron.files.text import Source


def check_outputs(outputs: Sequence[Source], inputs: Sequence[Source]) -> None:
    """Before any work is done: no output may be an input, under any name, or another output."""
    for k, output in enumerate(outputs):
        path = Path(os.path.realpath(output))
        if output == "-" or path.is_dir() or not path.parent.is_dir():
            raise PerceptronError(f"cannot write {output}: name a file in a folder that exists")
        if any(path == Path(os.path.realpath(other)) for other in outputs[:k]):
            raise PerceptronError(f"{output} is named for two outputs: give each its own file")
        if any(_same_file(path, source) for source in inputs):
            raise PerceptronError(f"{output} is an input, and would be lost: choose another name")


def _same_file(path: Path, source: Source) -> bool:
    with suppress(OSError):
        status = os.fstat(0) if source == "-" else Path(source).stat()
        return os.path.samestat(path.stat(), status)
    return False


def write_text(target: Source, text: str) -> None:
    """Write beside the target and then rename, so that it is either all old or all new."""
    content = text.encode(errors="backslashreplace")
    try:
        if Path(target).exists() and not Path(target).is_file():
            Path(target).write_bytes(content)  # a pipe or a device must not be replaced
            return
        path = Path(os.path.realpath(target))
        draft = path.with_name(f".perceptron-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                if path.exists():
                    path.open("ab").close()  # fails if the old file is read-only
                    draft.chmod(path.stat().st_mode)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PerceptronError(f"cannot write {target}: {error.strerror}") from None

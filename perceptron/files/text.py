"""Bytes to text."""

import re
import sys
from contextlib import nullcontext
from os import PathLike

from perceptron.errors import PerceptronError, quoted

MAX_BYTES = 500_000_000

type Source = str | PathLike[str]

FOREIGN = frozendict({
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a workbook, a document or an archive",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd": "compressed",
    rb"%PDF|\{\\rtf|\x89PNG|\xff\xd8\xff": "a document or a picture",
    rb"\x93NUMPY|MATLAB \d|PAR1|SQLite format|\x89HDF|\x80[\x02-\x05]": "in a binary format",
    rb"(?i:\s*<[?!]|\s*<(html|table))": "HTML or XML",
    rb'\s*(\{\s*"|\[\s*[\[{])': "JSON or code",
    rb"(?im:(.*\n)*?@relation\b)": "in the ARFF format",
})  # fmt: skip


def name_of(source: Source) -> str:
    return "standard input" if source == "-" else str(source)


def read_bytes(source: Source) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if source == "-" else open(source, "rb") as file:  # noqa: PTH123
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PerceptronError(f"cannot read {source}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise PerceptronError(f"{name_of(source)} is past the limit of {MAX_BYTES:,} bytes")
    return content


def read_text(source: Source, encoding: str) -> str:
    """The text of a data file, with each line ending as a newline."""
    content, name = read_bytes(source), name_of(source)
    for signature, kind in FOREIGN.items():
        if re.match(signature, content[:10_000]):
            raise PerceptronError(f"{name} is {kind}, which is not read: save it as plain CSV")
    remedy = "name its encoding, as in --encoding cp1252, gbk or utf-16, or save it as UTF-8 CSV"
    try:
        text = content.decode(encoding)
    except LookupError:
        raise PerceptronError(f"--encoding {quoted(encoding)} is not known: {remedy}") from None
    except ValueError as error:
        line = len((content[: getattr(error, "start", 0)] + b".").splitlines())
        shown = encoding.removesuffix("-sig")
        raise PerceptronError(f"{name}, line {line}: this is not {shown} text: {remedy}") from None
    if "\0" in text:
        raise PerceptronError(f"{name} holds zero bytes, which text does not: {remedy}")
    return text.replace("\r\n", "\n").replace("\r", "\n")

"""Bytes to text."""

from os import PathLike

from perceptron.errors import PerceptronError, quoted

MAX_BYTES = 250_000_000

type Source = str | PathLike[str]

# How files in other formats begin.
FOREIGN = frozendict({
    "a workbook, a document or an archive": (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"),
    "compressed": (b"\x1f\x8b", b"BZh9", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"),
    "a document or a picture": (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff"),
    "in a binary format": (b"\x93NUMPY", b"MATLAB 5", b"PAR1\x15", b"SQLite f", b"\x89HDF"),
    "HTML or XML": (b"<?xml", b"<!DOCTYPE", b"<!doctype", b"<html", b"<table"),
    "JSON or code": (b"{", b"[[", b"[{", b"[\n", b"[\r"),
})  # fmt: skip


def name_of(source: Source) -> str:
    return "standard input" if source == "-" else str(source)


def read_bytes(source: Source) -> bytearray:
    content = bytearray()
    try:
        with open(0 if source == "-" else source, "rb", closefd=source != "-") as file:
            while len(content) <= MAX_BYTES and (chunk := file.read1(2**20)):
                content += chunk
    except OSError as error:
        raise PerceptronError(f"cannot read {name_of(source)}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise PerceptronError(f"{name_of(source)} is past the limit of {MAX_BYTES:,} bytes")
    return content


def read_text(source: Source, encoding: str) -> str:
    """The text of a data file, with each line ending as a newline."""
    content, name = read_bytes(source), name_of(source)
    kinds = [kind for kind, starts in FOREIGN.items() if content[:100].lstrip().startswith(starts)]
    if b"\n@attribute" in content[:100_000].lower():
        kinds.append("in the ARFF format")
    if kinds:
        raise PerceptronError(f"{name} is {kinds[0]}, which is not read: save it as plain CSV")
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

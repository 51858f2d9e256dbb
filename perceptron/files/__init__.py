"""Files in and out: bytes to text, text to a table, a table to samples. See docs/files.md."""

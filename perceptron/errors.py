"""The one error that this package raises."""


class PerceptronError(ValueError):
    """Bad input or options. The message names the cause and the remedy."""


def quoted(value: object) -> str:
    """A user's value, made short and harmless for a message.

    >>> print(quoted("3o"), quoted("9" * 50))
    '3o' '999999999999999999999999999999999999...
    """
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."

"""Printing to a terminal."""


def printable(text: str) -> str:
    """Somebody else's text, unable to steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)

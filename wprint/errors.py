"""The one exception that users are meant to see."""


class WprintError(Exception):
    """A mistake that the user can mend. Its text is one line: the cause, then the remedy."""


class MissingLetter(WprintError):
    """No font has a letter. On the command line, another font can be added."""

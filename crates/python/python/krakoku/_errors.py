"""The package's exceptions."""


class InputError(ValueError):
    """Bad input, a bad option, or a request that could not be met.

    Attributes:
        cause: What is wrong.
        line: The line of the text, or the row of the array, counted from 1, if the fault has one.
    """

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"


class InternalError(RuntimeError):
    """A fault of Krakoku's own. Other calls are not affected by it."""

"""The base of every error and warning that is the user's to mend."""

from rushsim.plain_text import printable


class RushsimError(Exception):
    """Its message is complete, so the command line prints it without a traceback."""

    def __str__(self) -> str:
        return printable(super().__str__())  # it may quote any name or file


class RushsimWarning(UserWarning):
    """The work goes on, but not quite as it was asked for."""

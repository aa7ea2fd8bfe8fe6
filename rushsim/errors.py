"""The base of every error that is the user's to mend."""

from rushsim.plain_text import printable


class RushsimError(Exception):
    """Its message is complete, so the command line prints it without a traceback."""

    def __str__(self) -> str:
        return printable(super().__str__())  # it may quote any name or file

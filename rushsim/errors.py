"""The base of every error that is the user's to mend."""


class RushsimError(Exception):
    """Its message is complete, so the command line prints it without a traceback."""

"""The errors that a user can cause, and so can fix."""


class IPGError(ValueError):
    """Bad input. The message names the cause; the command line prints it without a traceback."""


class RequestError(IPGError):
    """The library has no problem of the kind that was asked for."""


class PackError(IPGError):
    """A law, stage or setting is faulty."""


class DataError(IPGError):
    """A file can't be read as what it should be."""

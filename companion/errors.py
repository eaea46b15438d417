"""The errors a user can cause. Each carries one plain sentence that is shown as it stands."""


class Refusal(Exception):
    code = "refused"
    status = 400


class Malformed(Refusal):
    """The input cannot be understood."""

    code = "malformed"


class Illegal(Refusal):
    """The move is understood, and the rules forbid it."""

    code = "illegal"
    status = 422


class Stale(Refusal):
    """The question has closed, or the text has changed, since the sender last looked."""

    code = "stale"
    status = 409


class NotFound(Refusal):
    code = "not-found"
    status = 404


class NotAllowed(Refusal):
    code = "not-allowed"
    status = 403


class TooLarge(Refusal):
    code = "too-large"
    status = 413


class Unavailable(Refusal):
    """The machine lacks something: disk space, a sound database, a library."""

    code = "unavailable"
    status = 503

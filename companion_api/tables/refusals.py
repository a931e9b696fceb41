"""Refusals that are the table's own, beside those of the rules."""

from companion_api.games.contract import Refusal


class NotFound(Refusal):
    """No such table, seat or document."""


class NoToken(Refusal):
    """The token is missing, or is not one of this table's."""


class OverLimit(Refusal):
    """Past one of `limits`."""


class Unreadable(Refusal):
    """A stored table that cannot be folded. The others are unaffected."""

"""What happened, as data. Only `words` turns it into a sentence, in each reader's language."""

from collections.abc import Sequence
from typing import Any, TypeAlias

# A number, an id or a person's name; the name of a thing, itself a message; or a list of those.
Value: TypeAlias = "int | str | Message | Sequence[int | str | Message]"


class Message:
    """One whole sentence or label. `id` names it in the catalogues, and `values` fill its placeholders."""

    __slots__ = ("_hash", "id", "values")

    def __init__(self, message_id: str, /, **values: Value) -> None:
        self._hash: int | None = None
        self.id = message_id
        self.values: dict[str, Value] = {
            name: value if isinstance(value, int | str | Message) else tuple(value)
            for name, value in values.items()
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.values) == (other.id, other.values)

    def __hash__(self) -> int:
        """Kept, since a label that many phones share is looked up for each of them."""
        if self._hash is None:
            self._hash = hash((self.id, frozenset(self.values.items())))
        return self._hash

    def __repr__(self) -> str:
        return f"Message({self.id!r}, **{self.values!r})"


# Format 1 stored English sentences, and they stay as they are.
Text: TypeAlias = Message | str


def revived(stored: Any) -> Any:
    """A stored value, with each `{id, values}` in it as a message again."""
    if isinstance(stored, list):
        return [revived(item) for item in stored]
    if not isinstance(stored, dict):
        return stored
    if stored.keys() == {"id", "values"}:
        return Message(stored["id"], **revived(stored["values"]))
    return {key: revived(value) for key, value in stored.items()}

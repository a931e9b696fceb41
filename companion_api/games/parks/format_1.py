"""Format 1 kept some names in English in the middle of a turn. The rest of that turn is said anew."""

from companion_api.message import Message, Text

_NAMES: dict[Text, Message] = {
    "the left Park": Message("parks-slot-park-left"),
    "the middle Park": Message("parks-slot-park-middle"),
    "the right Park": Message("parks-slot-park-right"),
    "a Photo": Message("parks-piece-photo"),
    "the Camera": Message("parks-piece-camera"),
    "the First Hiker Marker": Message("parks-piece-marker"),
}


def as_message(name: Text) -> Text:
    """Any other name, such as a Park's, stays as it is."""
    return _NAMES.get(name, name)

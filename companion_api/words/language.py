"""One language: its catalogues, and the sentence for a message."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from companion_api.message import Message, Text, Value, revived

SENTENCES_KEPT = 8192  # a roll lists the same few hundred labels for every seat


class Unsayable(Exception):
    """The catalogues lack the message, or its values do not fit it."""


class _Phrase(str):
    """A value in words, which still knows what it was made from."""

    value: Value


class Language:
    def __init__(
        self, tag: str, name: str, locale: str, folders: Sequence[Path], fallback: "Language | None" = None
    ) -> None:
        self.tag = tag
        self.name = name
        self.locale = locale
        self._folders = folders
        self._fallback = fallback
        self.sentence = lru_cache(SENTENCES_KEPT)(self._sentence)

    def text(self, text: Text) -> str:
        """Never fails: a gap in the catalogues must not stop a game."""
        if isinstance(text, str):
            return text
        try:
            return self.sentence(text)
        except Unsayable:
            return self._fallback.text(text) if self._fallback else text.id

    def knows(self, stored: object) -> bool:
        try:
            return isinstance(message := revived(stored), Message) and bool(self.sentence(message))
        except (Unsayable, TypeError):
            return False

    @cached_property
    def _bundle(self) -> FluentBundle:
        """Read when it is first needed, since most tables use one language."""
        functions: Any = {"FORM": self._form, "LIST": self._list, "SENTENCES": self._sentences}
        bundle = FluentBundle([self.locale], functions, use_isolating=False)
        parser = FluentParser(with_spans=False)  # each node's place in its file would double the memory
        for folder in self._folders:
            for path in sorted(folder.glob(f"{self.tag}/*.ftl")):
                bundle.add_resource(parser.parse(path.read_text(encoding="utf-8-sig")))
        return bundle

    def _sentence(self, message: Message, form: str = "") -> str:
        if not self._bundle.has_message(message.id):
            raise Unsayable(message)
        found = self._bundle.get_message(message.id)
        pattern = found.attributes.get(form, found.value)
        if pattern is None:
            raise Unsayable(message)
        values = {name: self._placeholder(value) for name, value in message.values.items()}
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise Unsayable(message, errors)
        return str(text)

    def _placeholder(self, value: Value) -> int | str:
        if isinstance(value, int | str):
            return value
        phrase = _Phrase(self._worded(value))
        phrase.value = value
        return phrase

    def _worded(self, value: Value, form: str = "", style: Any = "standard") -> str:
        if isinstance(value, Message):
            return self.sentence(value, form)
        if isinstance(value, int | str):
            return str(value)
        items = [self._worded(item, form) for item in value]
        return format_list(items, style, self.locale.replace("-", "_"))

    # The functions that a catalogue may call.

    def _form(self, phrase: Any, form: str) -> str:
        """An attribute of the named thing, such as its form after "to"; without one, its plain name."""
        return self._worded(getattr(phrase, "value", phrase), form)

    def _list(self, phrase: _Phrase, style: str = "standard", form: str = "") -> str:
        return self._worded(phrase.value, form, style)

    def _sentences(self, phrase: Any, between: str = " ") -> str:
        return between.join(map(self._worded, phrase.value))

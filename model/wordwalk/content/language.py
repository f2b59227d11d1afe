"""The language of a sheet or a file to play. Each but English is a gettext catalogue."""

import gettext
import io
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import wordwalk_data
from wordwalk.errors import InputError, quoted
from wordwalk.files import data_lines
from wordwalk.words.accents import with_umlauts_spelled_out, without_accents
from wordwalk.words.spelling import normalize

if TYPE_CHECKING:
    from polib import POEntry

FOLDER = Path(wordwalk_data.__file__).with_name("languages")
LANGUAGES = ("en", *sorted(path.stem for path in FOLDER.glob("*.po")))
MOST_COUNTED = 100  # In a file to play. A larger number is given in English.


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self._catalogue = gettext.NullTranslations()
        self._entries: list[POEntry] = []
        if code != "en":
            import polib

            self._entries = (file := polib.pofile(str(FOLDER / f"{code}.po"))).translated_entries()
            self._catalogue = gettext.GNUTranslations(io.BytesIO(file.to_binary()))

    @property
    def name(self) -> str:
        return self._catalogue.info().get("language-team", "English")

    def say(self, text: str, /, **values: object) -> str:
        return self._catalogue.gettext(text).format(**values)

    def count(self, one: str, many: str, n: int) -> str:
        return self._catalogue.ngettext(one, many, n).format(n=n)

    def for_scripts(self) -> dict[str, str | list[str]]:
        """Return each text's translation. A text with a count has a list of them, by number."""
        return {
            one.msgid: one.msgstr or [self.count(one.msgid, "", n) for n in range(MOST_COUNTED + 1)]
            for one in self._entries
        }

    def plain(self, text: str) -> str:
        """Return the text in small letters without accents, but keep any own letter, as ñ."""
        text = with_umlauts_spelled_out(normalize(text)) if self.code == "de" else normalize(text)
        return without_accents(self._catalogue.info().get("x-own-letters", ""))(text)

    def words_to_avoid(self) -> list[str]:
        path = FOLDER / f"{self.code}-avoid.txt"
        return " ".join(data_lines(path)).split() if path.exists() else []


@cache
def language_of(code: str) -> Language:
    if code not in LANGUAGES:
        raise InputError(f"unknown language {quoted(code)}; choose from {', '.join(LANGUAGES)}")
    return Language(code)


ENGLISH = language_of("en")

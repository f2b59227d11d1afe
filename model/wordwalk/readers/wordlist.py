"""Text to a word list."""

from wordwalk.readers.text import Source, read_content
from wordwalk.words.wordlist import WordList


def read_words(source: Source) -> WordList:
    """The word list in a file of one word a line, or on standard input for `-`."""
    return WordList([read_content(source)])

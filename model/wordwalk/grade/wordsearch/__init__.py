"""The specification of `wordsearch`."""

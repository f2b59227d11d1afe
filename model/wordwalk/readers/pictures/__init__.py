"""A puzzle in a photo, a screenshot or a PDF. `picture.py` is the way in.

The letters' places are found first, and only then is each letter read. A point is a complex number.
"""

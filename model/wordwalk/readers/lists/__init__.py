"""Lists of words, as lines, tables or JSON. Each gives entries; `read.py` chooses among them."""

from importlib.util import find_spec

collect_ignore_glob = [] if find_spec("rapidocr") else ["test_*.py"]  # They need the extra.

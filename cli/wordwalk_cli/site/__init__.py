"""The page as static files, with Python in the browser."""

import click

from wordwalk.readers.any_puzzle import puzzle_text, read_any
from wordwalk.report import shapes
from wordwalk_cli import options
from wordwalk_cli.exits import Command
from wordwalk_cli.files import FILE
from wordwalk_cli.output import escape_controls, note, say_all, say_json


@click.command("read", cls=Command)
@click.argument("file", type=FILE)
@options.page
@options.as_json
def command(file: str, as_json: bool) -> None:
    """Print the puzzle in a photo, PDF or other file, as text to correct.

    \b
    Example:
      wordwalk read photo.jpg > puzzle.txt
    """
    reading = read_any(file, note)
    if as_json:
        say_json(shapes.reading(reading))
    else:
        say_all(map(escape_controls, puzzle_text(reading).splitlines()))

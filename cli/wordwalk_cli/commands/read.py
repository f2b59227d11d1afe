import click

from wordwalk.errors import escape_controls
from wordwalk.readers.any_puzzle import puzzle_text, read_any
from wordwalk.report import shapes
from wordwalk_cli import options
from wordwalk_cli.exits import Command
from wordwalk_cli.files import FILE
from wordwalk_cli.output import note, show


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
    show(as_json, shapes.reading(reading), map(escape_controls, puzzle_text(reading).splitlines()))

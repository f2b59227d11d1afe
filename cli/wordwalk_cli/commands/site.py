from pathlib import Path

import click

from wordwalk_cli.exits import Command
from wordwalk_cli.files import FILE
from wordwalk_cli.output import note


@click.command("site", cls=Command)
@click.argument("folder", type=FILE)
def command(folder: str) -> None:
    """Write the page as static files, which need no Python and work offline.

    The first time, this gets about 22 MB through npm and pip. It needs Node.js.

    \b
    Example:
      wordwalk site public
    """
    from wordwalk_cli.site.build import write_site

    if not folder:
        raise click.UsageError("name the FOLDER to write")
    write_site(Path(folder), note)
    note(f"wrote the site to {folder}; any static host can serve it")

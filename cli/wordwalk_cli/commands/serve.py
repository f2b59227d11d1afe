import sys
import threading
import webbrowser

import click

from wordwalk_cli.exits import Command
from wordwalk_cli.options import flag_option, number_option
from wordwalk_cli.output import note, say

DEFAULT_PORT = 8642  # Always the same one, so that bookmarks last.


@click.command("serve", cls=Command)
@number_option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    help=f"Listen on this port. Default {DEFAULT_PORT}; 0 takes a free one.",
)
@flag_option("--no-browser", help="Only print the address.")
def command(port: int, no_browser: bool) -> None:
    """Play, solve and make puzzles in your browser.

    The page is served to this computer alone, until you press Ctrl-C.

    \b
    Example:
      wordwalk serve
    """
    from wordwalk_cli.web.server import listen, serve

    listener = listen(port)
    address = "http://{}:{}/".format(*listener.getsockname())
    say(address)
    note("wordwalk is at that address; press Ctrl-C to stop it")
    if not no_browser:  # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    sys.setswitchinterval(0.0005)  # A quick request must not wait long for its turn.
    serve(listener)

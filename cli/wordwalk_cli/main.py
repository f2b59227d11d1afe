"""The `wordwalk` command group."""

from importlib import import_module

import click

from wordwalk_cli.exits import Guarded

COMMANDS = {
    "serve": "Play, solve and make puzzles in your browser.",
    "site": "Write that page as static files, for people who have no Python.",
    "solve": "Solve a Letter Boxed board in the fewest words.",
    "check": "Check a Letter Boxed answer and say what is wrong.",
    "hint": "Get a nudge, not the answer.",
    "review": "See how good your answer is, without spoilers.",
    "play": "Play Letter Boxed in the terminal.",
    "words": "List the words that can be played on a board.",
    "stats": "Count the words and answers of many boards.",
    "generate": "Make a new puzzle.",
    "find": "Find words in a letter grid.",
    "strands": "Solve a Strands puzzle, or get a hint.",
    "read": "Print the puzzle in a photo, PDF or other file.",
    "export": "Export a board or grid as a picture or a graph.",
    "grade": "Test and mark anyone's program against a course specification.",
    "letter-boxed": "Judge an answer as the course program does.",
    "wordsearch": "Search a square grid as the course program does.",
}


class _LazyGroup(Guarded, click.Group):
    """Loads only the module of the command that runs."""

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"wordwalk_cli.commands.{cmd_name.replace('-', '_')}")
        found: click.Command = module.command
        return found


@click.group(
    cls=_LazyGroup,
    commands=dict.fromkeys(COMMANDS),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="wordwalk")
def command() -> None:
    """Solve, check and make Letter Boxed boards, word searches and other letter grids.

    \b
    Examples:
      wordwalk serve
      wordwalk hint today
      wordwalk solve rok-edn-lci-wfa
      wordwalk find pers/latg/sine/ters --rule boggle

    Exit status: 0 yes, 1 a proven no, 2 bad usage or input, 3 out of time.
    """

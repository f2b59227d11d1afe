"""The base of every command that takes a BOARD."""

from typing import Any

import click

from wordwalk.errors import InputError
from wordwalk_cli.exits import Command

BOARD_HELP = """BOARD is sides (rok-edn-lci-wfa); today, yesterday or a date (2025-06-12), for that
day's New York Times puzzle; a board file or screenshot; a saved puzzle page or its JSON; or - for
standard input."""


class BoardCommand(Command):
    allow_extra_args = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{**kwargs, "epilog": BOARD_HELP})

    def run(self, ctx: click.Context) -> Any:
        if ctx.args:
            raise InputError(
                "BOARD is one argument, such as rok-edn-lci-wfa; a word list goes after --dict"
            )
        return super().run(ctx)

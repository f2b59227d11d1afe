"""What every command that takes a BOARD does about arguments typed in the wrong form."""

import shlex
from typing import Any

import click

from wordwalk.errors import InputError
from wordwalk.readers.typed import board_in_pieces
from wordwalk_cli.exits import Command, command_name

BOARD_HELP = """BOARD is sides (rok-edn-lci-wfa); today, yesterday or a date (2025-06-12), for that
day's New York Times puzzle; a board file or screenshot; a saved puzzle page or its JSON; or - for
standard input."""


class BoardCommand(Command):
    allow_extra_args = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{**kwargs, "epilog": BOARD_HELP})

    def run(self, ctx: click.Context) -> Any:
        board = ctx.params.get("boards") or [ctx.params["board"]]
        typed = [*board, *ctx.params.get("words", ()), *ctx.args]
        if sides := board_in_pieces(typed):
            joined = "-".join(filter(None, (side.strip(",-/") for side in typed[:sides])))
            is_daily = sides == 12 and len(joined) == 23
            self._suggest(ctx, joined.replace("-", "") if is_daily else joined, typed[sides:])
        if ctx.args:
            self._suggest(ctx, typed[0], ctx.args)
        return super().run(ctx)

    def _suggest(self, ctx: click.Context, board: str, rest: list[str]) -> None:
        if "words" not in ctx.params and "boards" not in ctx.params:
            if len(rest) == 1 and not rest[0].isalpha():
                rest = ["--dict", *rest]
            else:
                rest = ["--start", ",".join(rest)] if rest and "start" in ctx.params else []
        command = command_name()
        raise InputError(f"BOARD is one argument; try: {command} {shlex.join([board, *rest])}")

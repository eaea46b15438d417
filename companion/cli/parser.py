"""The commands and their options."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn

from companion.cli import games, play, suggest, upkeep

GAME = "a saved game's id, a game file, or `sample`"


class Usage(Exception):
    """A mistake in the command itself."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Usage(f"{message[:1].upper()}{message[1:]}. See `{self.prog} --help`.")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print("Carry Companion", version("carry-companion"))
        parser.exit()


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        try:
            if low <= int(typed) <= high:
                return int(typed)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}, not “{typed[:40]}”")

    return read


def parse(argv: Sequence[str]) -> argparse.Namespace:
    words = list(argv)
    # `--data` may come before the command as well as after it.
    before = 2 if words[:1] == ["--data"] else 1 if words and words[0].startswith("--data=") else 0
    data, words = words[:before], words[before:]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    return build().parse_args([words[0], *data, *words[1:]])


def build() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="companion",
        description="A GM companion and session journal for Carry. With no command, it opens the app.",
        epilog=f"GAME is {GAME}.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[[argparse.Namespace], object], does: str) -> argparse.ArgumentParser:
        one = commands.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.")
        one.add_argument("--data", metavar="DIR", help="the data folder (or set COMPANION_DATA)")
        one.set_defaults(run=run)
        return one

    _serve(command("serve", play.serve, "run the app and open it in the browser"))
    command("list", games.list_, "list the saved games").add_argument(
        "--bin", action="store_true", help="list the games in the bin"
    )
    _about_a_game(command("show", games.show, "show where a game stands"))
    _report(command("report", games.report, "print a game's after-action report"))
    command("recap", games.recap, "print a recap of the last evening, to send to the players").add_argument(
        "game", metavar="GAME", help=GAME
    )
    export = command("export", games.export, "write a game to a game file")
    export.add_argument("game", metavar="GAME", help=GAME)
    _output(export, "the game file to write")
    command("import", games.import_, "save a game file as a new game, and print its id").add_argument(
        "file", metavar="FILE"
    )
    prompts = command("prompts", suggest.prompts, "deal scene prompts for a game")
    _about_a_game(prompts)
    prompts.add_argument("--count", type=_number(1, 1000), default=3, metavar="N", help="how many (default 3)")
    _stakes(command("stakes", suggest.stakes, "draft losing stakes from a winning one"))
    _simulate(command("simulate", play.simulate, "play games with random legal players"))
    command("restore", upkeep.restore, "bring games back from a backup, or list the backups").add_argument(
        "backup", metavar="BACKUP", nargs="?", help="a backup's name or path, or `latest`"
    )
    command("doctor", upkeep.doctor, "check the data folder, database, PDF libraries, fonts and model")
    return parser


def _output(parser: argparse.ArgumentParser, what: str, *, required: bool = True) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", required=required, help=f"{what}, or - for standard output")


def _about_a_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME)
    parser.add_argument("--json", action="store_true", help="print JSON")


def _serve(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", metavar="H", help="the address to listen on (default: this computer only)")
    parser.add_argument("--port", type=_number(0, 65535), metavar="N", help="the port (default: the first free one)")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
    parser.add_argument("--share", action="store_true", help="let players' phones on this network join")
    parser.add_argument("--public-url", metavar="URL", help="the address players use, behind a tunnel or proxy")


def _report(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME)
    _output(parser, "a .pdf, .html or .md file")
    parser.add_argument("--format", choices=("pdf", "html", "md"), help="default: from the file's name")
    parser.add_argument("--paper", type=str.lower, choices=("letter", "a4", "a5"), default="letter")
    parser.add_argument("--gm", action="store_true", help="the GM's copy, with private notes")
    parser.add_argument("--grunt", default="", metavar="ID", help="only this Grunt's own pages")
    parser.add_argument("--ledger", action="store_true", help="add the ledger of dice")
    parser.add_argument("--no-diary", action="store_true", help="leave out the diary")


def _stakes(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="?", help="the winning stake")
    parser.add_argument("--grunt", metavar="ID", default="", help="whose stake it is")
    parser.add_argument("--against", metavar="ID", default="", help="a man's id, or gm")
    parser.add_argument("--against-text", metavar="TEXT", help="the opponent’s winning stake")
    parser.add_argument(
        "--head-on", action=argparse.BooleanOptionalAction, help="whether the two stakes cannot both happen"
    )
    parser.add_argument("--aim", metavar="ID", default="", help="what he wants it for")
    parser.add_argument("--aims", action="store_true", help="list the aims")
    parser.add_argument("--json", action="store_true", help="print JSON; with no TEXT, read JSON Lines")


def _simulate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=_number(2, 15), default=4, metavar="N", help="how many (default 4)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed plays the same game")
    parser.add_argument("--edition", choices=("third-printing", "2005"), default="third-printing")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--scenes", type=_number(0, 1000), metavar="N", help="stop, unfinished, after N scenes")
    length.add_argument("--games", type=_number(1, 10**6), metavar="N", help="play N games and say how long they ran")
    _output(parser, "the game file to write", required=False)

"""Commands that list, show, print and move games."""

import os
from argparse import Namespace
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli import console
from companion.errors import Malformed, NotFound
from companion.paths import data_folder

if TYPE_CHECKING:
    from companion.story.view import View
    from companion.table.game import Game


def named(args: Namespace) -> "Game":
    """The game that GAME names. Only a saved game's id opens the database."""
    if args.game == "sample":
        from companion.table.sample import sample_game

        return sample_game()
    from companion.table import files

    if os.path.exists(path := Path(args.game).expanduser()) and not path.is_dir():  # noqa: PTH110 (never raises)
        return files.read(path)
    folder = data_folder(args.data)
    if args.game.isascii() and args.game.isalnum():
        from companion.table.table import Table

        if Table.exists(folder):
            with closing(Table(folder)) as table, table.read(args.game) as game:
                return game
    raise NotFound(f"There is no saved game or game file called “{args.game[:200]}”.")


def list_(args: Namespace) -> None:
    from companion.table import namesakes
    from companion.table.table import Table

    folder, summaries, marks = data_folder(args.data), [], {}
    if Table.exists(folder):
        with closing(Table(folder)) as table:
            summaries = table.summaries(binned=args.bin)
            marks = namesakes.marks(table, summaries)
    if not summaries:
        print("The bin is empty." if args.bin else f"There are no saved games in {folder}.")
        return
    rows: list[tuple[object, ...]] = [("ID", "PLAYED", "EDITION", "SCENES", "STATE", "TITLE")]
    for game in summaries:
        played = f"{datetime.fromisoformat(game.played).astimezone():%Y-%m-%d %H:%M}"
        facts = played, game.edition, game.scenes, "finished" if game.finished else "in play"
        title = f"{game.title} ({marks[game.id]})" if game.id in marks else game.title
        rows.append((game.id, *(("-", "-", "-", "damaged") if game.damaged else facts), title))
    console.print_columns(rows)


def show(args: Namespace) -> None:
    from companion.table.snapshot import snapshot

    view = named(args).view()
    if args.json:
        console.print_json(snapshot(view).model_dump(mode="json"), indent=2)
    else:
        _describe(view)


def _describe(view: "View") -> None:
    from companion.rules.dice import written
    from companion.rules.editions import STATUSES
    from companion.rules.squad import listed, name, names

    state = view.state
    where = f"scene {state.scenes}" if state.scenes else "setting out"
    print(f"{view.title} ({state.rules.book.title}, {where})")
    waiting = listed(question.asks for question in view.questions if not question.optional)
    print("The game is over." if state.finished else f"Waiting for {waiting}.", end="\n\n")
    rows = [(name(g.id), view.player(g.id), g.profile.title(), written(g.pool)) for g in state.grunts.values()]
    console.print_columns(
        [*rows, ("The GM", "", "", written(state.gm_pool)), ("The pile", "", "", written(state.pile))]
    )
    print(f"\nFodder: {len(state.standing)} of {len(state.fodder)} standing")
    by_status = {status: [man for man in state.fodder if state.fodder[man] == status] for status in STATUSES}
    console.print_columns([(status.capitalize(), names(men)) for status, men in by_status.items() if men], "  ")


def report(args: Namespace) -> None:
    from companion.report import FORMATS, Options
    from companion.story.view import EVERYONE, THE_GM
    from companion.table import printing

    ending = Path(args.output).suffix.lower().lstrip(".")
    wanted = args.format or {"": "pdf", "markdown": "md", "htm": "html"}.get(ending, ending)
    if not (format := next((known for known in FORMATS if known == wanted), None)):
        raise Malformed(f"A report’s name ends in .pdf, .html or .md, and {args.output} does not.")
    view = named(args).view(THE_GM if args.gm else EVERYONE)
    console.write(
        args.output, printing.render(view, Options(args.paper, not args.no_diary, args.ledger, args.grunt), format)
    )
    if format == "pdf" and (letters := printing.missing_letters(view)):
        console.warn(f"No font here has these characters, so they are printed as boxes: {' '.join(letters[:20])}")


def recap(args: Namespace) -> None:
    from companion.story.recap import to_send

    print(to_send(named(args).view()), end="")


def export(args: Namespace) -> None:
    from companion.table import files

    console.write(args.output, files.export(named(args)))


def import_(args: Namespace) -> None:
    from companion.table import files
    from companion.table.table import Table

    game = files.read(Path(args.file).expanduser())
    with closing(Table(data_folder(args.data))) as table:
        print(table.add(game.archive()))

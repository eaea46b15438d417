"""Commands that deal scene prompts and draft stakes."""

import io
import sys
import textwrap
from argparse import Namespace
from typing import TYPE_CHECKING, Any

from companion.cli import console, games
from companion.errors import Malformed, Refusal
from companion.paths import data_folder
from companion.rules.squad import listed, name

if TYPE_CHECKING:
    from companion.suggest.stakes import Library, Stake

WIDTH = 100
MAX_INPUT = 16 * 2**20


def prompts(args: Namespace) -> None:
    from companion.suggest.scenes import load_deck
    from companion.table import suggestions

    view, deck = games.named(args).view(), load_deck(data_folder(args.data))
    for problem in deck.problems:
        console.warn(problem)
    dealt = suggestions.prompts(view, deck, args.count)
    if args.json:
        console.print_json({"prompts": dealt}, indent=2)
        return
    blocks = [
        f"{prompt['title']} ({prompt['kind']} scene)\n"
        + "\n".join(
            _wrapped(line, "  ")
            for line in (prompt["text"], _who(prompt), f"{prompt['why']} {prompt['quote']}".strip())
        )
        for prompt in dealt
    ]
    print("\n\n".join(blocks) or "No card fits this game now.")


def _who(prompt: dict[str, Any]) -> str:
    return f"With {listed([*map(name, prompt['cast']), *prompt['people']])}."


def stakes(args: Namespace) -> None:
    from companion.suggest.stakes import load_library
    from companion.table import suggestions
    from companion.table.drafting import Drafting

    folder = data_folder(args.data)
    library = load_library(folder)
    for problem in library.problems:
        console.warn(problem)
    if args.aims:
        return _aims(library, args.json)
    given = {key: getattr(args, key) for key in ("grunt", "against", "against_text", "head_on", "aim")}
    if args.text is None and args.json and not (args.aim and sys.stdin.isatty()):
        asked = _lines(given, library)
    else:
        asked = [suggestions.read_stake({"text": args.text or "", **given}, library)]
    drafting = Drafting(folder)
    for stake in asked:
        answer = suggestions.stakes(stake, library, drafting)
        if args.json:
            console.print_json(answer.model_dump())
            continue
        if answer.winning:
            print(_wrapped(f"If you win: {answer.winning}"))
        print("If you lose:")
        for number, draft in enumerate(answer.drafts, 1):
            print(_wrapped(draft.text + " (model)" * (draft.source == "model"), f"  {number}. "))
        if answer.notice:
            console.warn(answer.notice)


def _lines(given: dict[str, object], library: "Library") -> list["Stake"]:
    """All are read before any is answered, so that a bad line cannot leave the output short."""
    from companion.store import reading
    from companion.table import suggestions

    asked = []
    source = reading.text(sys.stdin.buffer.read(MAX_INPUT + 1), MAX_INPUT)
    for number, line in enumerate(io.StringIO(source, newline=None), 1):
        try:
            if line.strip():
                if not isinstance(data := reading.parse(line.rstrip(), "This"), dict):
                    raise Malformed("Each line must be an object with a “text”.")
                asked.append(suggestions.read_stake(given | data, library))
        except Refusal as refusal:
            raise Malformed(f"Line {number}: {refusal}") from None
    return asked


def _aims(library: "Library", as_json: bool) -> None:
    aims = [aim for broad in library.broad for aim in (broad, *broad.aims)]
    if as_json:
        listing = [{"id": aim.id, "label": aim.label, "broad": aim.broad} for aim in aims]
        quarrels = [{"id": quarrel.id, "label": quarrel.label} for quarrel in library.quarrels.values()]
        console.print_json({"aims": listing, "quarrels": quarrels}, indent=2)
    else:
        console.print_columns(("  " * (aim.broad != aim.id) + aim.id, aim.label) for aim in aims)


def _wrapped(words: str, lead: str = "") -> str:
    if not sys.stdout.isatty():
        return lead + words
    return textwrap.fill(words, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))

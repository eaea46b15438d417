"""The report and the handouts, as text. Markdown is made from the same HTML, so no format can tell another story."""

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from companion import paths
from companion.report import diary, figures, fonts, formal, handouts, ledger, men, official, people, unused
from companion.report.options import Options
from companion.report.places import place_of
from companion.report.plain import to_markdown
from companion.rules import dice, editions, profiles, squad
from companion.rules.rulebook import house_rules
from companion.story import grammar, harm, texts
from companion.story import markdown as typed
from companion.story.labels import FATES
from companion.story.sentences import CLOSING_WORDS
from companion.story.teaching.aid import aid
from companion.story.view import View

_SPACE_AT_END = re.compile(r"(?<![ \n])[ \n]+(?=</(?:p|li|td)>)")
_WORDS = re.compile(r">[^<]{400,}")
_ENDLESS = re.compile(r"\S{400,}")
_A_STRETCH = re.compile(r"(?:[^&]|&#?\w+;){30}")
_SPACE_BEFORE_SLANT = re.compile(r' (<em>|<strong>|<span class="said">)')


def print_html(view: View, options: Options) -> str:
    """What the typesetter is given."""
    page = _report(view, options, medium="print", faces=fonts.font_faces(embedded=False))
    # Breaking an endless word takes WeasyPrint time by the square of its length.
    page = _WORDS.sub(lambda words: _ENDLESS.sub(_breakable, words[0]), page)
    # WeasyPrint strands a word on a line of its own when a run of text fits exactly but for its last space.
    return _SPACE_BEFORE_SLANT.sub(r"\1 ", _SPACE_AT_END.sub("", page))


def _breakable(word: re.Match[str]) -> str:
    return _A_STRETCH.sub("\\g<0>\N{ZERO WIDTH SPACE}", word[0])


def standalone_html(view: View, options: Options) -> str:
    """One file, with its fonts and figures inside it, to read or to print from a browser."""
    return _report(view, options, medium="browser", faces=fonts.font_faces(embedded=True))


def markdown(view: View, options: Options) -> str:
    properties = {
        "title": view.title,
        "game": "Carry",
        "edition": view.state.rules.book.title,
        "grunts": [squad.name(who) for who in view.state.grunts],
        "copy": "GM" if view.viewer.role == "gm" else "players",
        "tags": ["carry", "after-action-report"],
    }
    # JSON is valid YAML, and quotes whatever was typed.
    front = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in properties.items())
    return f"---\n{front}---\n\n{to_markdown(_report(view, options, medium='text', faces=Markup()))}\n"


def handouts_html(view: View, starred: Sequence[handouts.Starred], options: Options) -> str:
    faces = fonts.font_faces(embedded=False)
    return _render(
        "handouts.html", view, options, medium="print", faces=faces, starred=starred, handouts=handouts, aid=aid
    )


def _report(view: View, options: Options, **more: Any) -> str:
    scenes, roll, head = diary.scenes(view), harm.casualties(view), formal.letterhead(view)
    house = house_rules(view.state.rules)
    return _render(
        "own.html" if options.grunt else "report.html",
        view,
        options,
        scenes=scenes,
        roll=roll,
        head=head,
        house=house,
        **more,
    )


def _render(template: str, view: View, options: Options, **more: Any) -> str:
    state, for_gm = view.state, view.viewer.role == "gm"
    page = _templates().get_template(template)
    return page.render(view=view, state=state, rules=state.rules, options=options, for_gm=for_gm, **more)


def _clipped(words: str, length: int) -> str:
    return words if len(words) <= length else f"{words[: length - 1].rsplit(' ', 1)[0].rstrip(' ,;:')}…"


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(paths.TEMPLATES / "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(diary=diary, figures=figures, formal=formal, harm=harm, ledger=ledger, texts=texts)
    templates.globals.update(men=men, official=official, people=people, unused=unused, place_of=place_of)
    templates.globals.update(dice=dice, editions=editions, profiles=profiles, SQUAD=squad.SQUAD, TEAMS=squad.TEAMS)
    templates.globals.update(RANKS=squad.RANKS, FATES=FATES, CLOSING_WORDS=CLOSING_WORDS)
    templates.filters.update(prose=typed.render, inline=typed.render_inline, stopped=grammar.stopped, clipped=_clipped)
    templates.filters.update(name=squad.name, names=squad.names, listed=squad.listed, sentence=squad.sentence)
    templates.filters.update(with_article=profiles.a, player=lambda who, view: view.player(who))
    templates.tests.update(private_key=texts.always_private, corrected=ledger.corrections)
    return templates

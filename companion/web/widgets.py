"""Names that every template can use. Dice are drawn here, since a screen has a hundred of them."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from functools import cache, lru_cache

from flask import Flask
from markupsafe import Markup

from companion.rules import dice, editions, profiles, squad
from companion.rules.rulebook import SECTION_FOR
from companion.story import labels, limits, markdown, texts
from companion.story.keys import parse
from companion.story.subjects import SUBJECTS
from companion.web import addresses
from companion.web.acting import moves

# A larger pool is drawn as counts, so that it keeps to one line.
_DRAWN_SINGLY = 9


@cache
def die(size: int, burden: bool = False) -> Markup:
    kind, label = (" burden", "Burden Die, ") if burden else ("", "")
    return Markup(f'<span class="die d{size:d}{kind}" role="img" aria-label="{label}d{size:d}">{size:d}</span>')


def pool(sizes: Sequence[int]) -> Markup:
    return _pool(tuple(sizes))


@lru_cache(maxsize=256)
def _pool(sizes: tuple[int, ...]) -> Markup:
    if not sizes:
        return Markup('<span class="pool quiet">no dice</span>')
    if len(sizes) <= _DRAWN_SINGLY:
        drawn = "".join(f'<i class="die d{size:d}">{size:d}</i>' for size in sizes)
    else:
        times = {size: f"×{n}" if n > 1 else "" for size, n in Counter(sizes).items()}
        drawn = "".join(f'<b><i class="die d{size:d}">{size:d}</i>{count}</b>' for size, count in times.items())
    return Markup(f'<span class="pool" role="img" aria-label="{dice.written(sizes)}">{drawn}</span>')


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def day(moment: str) -> str:
    local = datetime.fromisoformat(moment).astimezone()
    return f"{local.day} {local:%B %Y}"


def evening_date(iso: str) -> str:
    parsed = date.fromisoformat(iso)
    return f"{parsed:%A} {parsed.day} {parsed:%B %Y}"


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        die=die,
        pool=pool,
        name=squad.name,
        names=squad.names,
        keys=texts,
        profiles=profiles,
        editions=editions,
        parse_key=parse,
        to=addresses.to,
        post=addresses.post,
        here=addresses.here,
        plays=moves.button,
        today=lambda: date.today().isoformat(),
        SUBJECTS=SUBJECTS,
        RULE_FOR=SECTION_FOR,
        FATES=labels.FATES,
        SQUAD=squad.SQUAD,
        TEAMS=squad.TEAMS,
        RANKS=squad.RANKS,
        SIZES=dice.SIZES,
    )
    app.jinja_env.filters.update(
        markdown=markdown.render,
        inline=markdown.render_inline,
        sentence=squad.sentence,
        listed=squad.listed,
        dice=dice.counted,
        percent=percent,
        day=day,
        evening_date=evening_date,
        limit=limits.label,
        zip=zip,
    )

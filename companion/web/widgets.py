"""Names that every template can use. Dice are drawn here, since a screen has a hundred of them."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache

from flask import Flask
from markupsafe import Markup

from companion.rules import dice, editions, profiles, squad
from companion.story import markdown, texts
from companion.web import forms

# A larger pool is drawn as counts, so that it keeps to one line.
_DRAWN_SINGLY = 9


@lru_cache(maxsize=64)
def die(size: int, burden: bool = False) -> Markup:
    kind, label = (" burden", "Burden Die, ") if burden else ("", "")
    return Markup(f'<span class="die d{size:d}{kind}" role="img" aria-label="{label}d{size:d}">{size:d}</span>')


@lru_cache(maxsize=1024)
def pool(sizes: Sequence[int]) -> Markup:
    if not sizes:
        return Markup('<span class="pool quiet">no dice</span>')
    if len(sizes) <= _DRAWN_SINGLY:
        drawn = "".join(f'<i class="die d{size:d}">{size:d}</i>' for size in sizes)
    else:
        times = {size: f"×{n}" if n > 1 else "" for size, n in Counter(sizes).items()}
        drawn = "".join(f'<i class="die d{size:d}">{size:d}</i><b>{count}</b>' for size, count in times.items())
    return Markup(f'<span class="pool" role="img" aria-label="{dice.written(sizes)}">{drawn}</span>')


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def day(moment: str) -> str:
    local = datetime.fromisoformat(moment).astimezone()
    return f"{local.day} {local:%B %Y}"


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        die=die,
        pool=pool,
        name=squad.name,
        names=squad.names,
        keys=texts,
        profiles=profiles,
        editions=editions,
        do=forms.do,
        text_field=forms.text_field,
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
    )

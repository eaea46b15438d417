"""What the GM keeps on the prep board, as the director reads it: his own cards, and the time to finish."""

import re
from datetime import datetime, time, timedelta

from companion.rules.squad import GM, SQUAD
from companion.story.desk import OwnCard
from companion.suggest.scenes.cards import Card
from companion.suggest.scenes.roles import LEAD

_LATE_FOR = timedelta(hours=6)


def as_card(own: OwnCard) -> Card:
    sides = ((LEAD, own.winning, own.losing), (own.against or GM, own.their_winning, own.their_losing))
    return Card(
        id=own.id,
        title=own.title,
        kind=own.kind,
        text=own.text,
        tags=own.tags,
        own=True,
        cast=tuple(dict.fromkeys(man for man in own.cast if man in SQUAD)),
        everyone=not own.cast,
        against=own.against,
        stakes=tuple(side for side in sides if any(side[1:])),
        orders=own.orders,
    )


def minutes_left(finish_at: str, now: datetime | None) -> int | None:
    """`finish_at` is an ISO date and time, or a time of day on the clock that `now` is read from."""
    if not finish_at:
        return None
    now = now or datetime.now()
    try:
        if re.fullmatch(r"\d{1,2}:\d\d(:\d\d)?", finish_at):
            at = datetime.combine(now.date(), time.fromisoformat(finish_at.zfill(5)), now.tzinfo)
            # 00:30 seen at eleven is tonight's, and 23:00 seen at one has passed.
            left = (at - now + _LATE_FOR) % timedelta(days=1) - _LATE_FOR
        else:
            left = datetime.fromisoformat(finish_at).astimezone() - now.astimezone()
    except (ValueError, OverflowError, OSError):
        return None
    # A time left over from an earlier evening says nothing about this one.
    return None if left < -_LATE_FOR else int(left.total_seconds() // 60)

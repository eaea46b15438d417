"""Words of time and place, as they read once the day is past."""

from companion.story.grammar.kinds import SUBJECTS, modifies
from companion.story.grammar.words import NOTHING, Word

_DAYS = {"tonight": "that night", "today": "that day", "tomorrow": "the next day", "yesterday": "the day before"}


def put_back(words: list[Word]) -> None:
    for at, word in enumerate(words):
        before, after, next_but_one = (words[n] if 0 <= n < len(words) else NOTHING for n in (at - 1, at + 1, at + 2))
        day, mark, _ = word.low.partition("'")
        if day == "tomorrow" and after.low in ("morning", "night"):
            word.become("the next")
        elif (before.low, word.low, after.low) == ("that", "today", "is"):
            word.become("it")
        elif word.low == "yesterday" and word.opens and (after.named or after.low in SUBJECTS or after.low == "the"):
            word.become("the day before,")  # "The day before Skid spoke" is another day.
        elif day in _DAYS:
            word.become("on " * (before.low == "that" and day == "today" and not mark) + _DAYS[day] + "’s" * bool(mark))
        elif word.low == "this" and after.low.partition("'")[0] in ("morning", "afternoon", "evening", "week", "month"):
            word.become("that")
        elif word.low == "last" and after.low.partition("'")[0] in ("night", "week") and not modifies(before):
            word.become("the last" if next_but_one.low in ("before", "of") else "the previous")
        elif word.low == "now" and before.low in ("from", "just"):
            word.become("then")
        elif word.low in ("ago", "here"):
            word.become({"ago": "earlier", "here": "there"}[word.low])

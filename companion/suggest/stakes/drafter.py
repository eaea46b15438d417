"""From a winning stake to losing ones."""

import re

from companion.rules.squad import sentence
from companion.suggest.stakes.library import Library
from companion.suggest.stakes.stake import Draft, Drafts, Stake
from companion.suggest.stakes.terms import stems

_YOU = {"i": "you", "me": "you", "my": "your", "we": "you", "us": "you", "our": "your", "am": "are"}


def draft_stakes(stake: Stake, library: Library) -> Drafts:
    chosen = library.aim(stake.aim) if stake.aim else None
    words = set(stems(stake.text))
    aims = sorted((chosen.aims or (chosen,)) if chosen else library.specific, key=lambda aim: -len(aim.cues & words))
    winning = "" if stake.text.strip() or not chosen else aims[0].winning
    text = re.sub(r"(?i)^if i win,?\s*", "", stake.text.strip() or aims[0].winning).rstrip(".")
    opening = sentence(re.sub(r"\w+", lambda word: _YOU.get(word[0].lower(), word[0]), text))
    twists = [twist for twist in (*aims[0].twists, *library.general) if twist.id not in stake.used] * 3
    start = stake.page * 3 % max(1, len(twists) // 3)
    drafts = tuple(Draft(f"{opening}, {twist.text}.", twist=twist.id) for twist in twists[start : start + 3])
    return Drafts(drafts, tuple(aim.id for aim in aims[:5]), winning, "It does not happen.", (drafts[0].text,))

"""The opponent's winning stake comes true too, so no twist may undo it."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from pydantic import BaseModel

from companion.rules.squad import SQUAD
from companion.suggest import datafile
from companion.suggest.stakes.aims import NO_WORDS, SLOT, Twist, Words
from companion.suggest.stakes.english.cast import man, mentions, thing
from companion.suggest.stakes.english.lexicon import FOLDER, fields
from companion.suggest.stakes.english.opening import opening
from companion.suggest.stakes.files import Groups, Terms
from companion.suggest.stakes.reading import Reading
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.terms import stems, terms

_HAVING = frozenset({"get", "keep", "win", "tak", "hav"})
_DENIALS = frozenset({"not", "nobody", "no"})


class _Rule(BaseModel, extra="forbid", frozen=True):
    wins: Groups = ()
    unless: Terms = NO_WORDS
    bars: Terms
    about: Literal["", "him"] = ""


@dataclass(frozen=True, slots=True)
class OpposingWin:
    """What must stay true. With no opposing stake, nothing is barred."""

    barred: Words = frozenset()
    barred_of_him: Words = frozenset()
    his_roles: Words = frozenset()  # the slots that hold the opponent, or someone his stake names
    has_the_thing: bool = False

    def allows(self, twist: Twist) -> bool:
        if not self.barred_of_him:
            return True
        roles = {role for role, _ in SLOT.findall(twist.text)}
        if self.has_the_thing and "thing" in roles:
            return False
        said = _barrable(twist.text)
        about_him = not roles.isdisjoint(self.his_roles)
        return said.isdisjoint(self.barred) and not (about_him and said & self.barred_of_him)


def opposing_win(stake: Stake, reading: Reading) -> OpposingWin:
    his = opening(Stake(stake.opposing, stake.against, stake.grunt, stake.scene))
    if not his:
        return OpposingWin()
    words = stems(" ".join(his.tokens))
    said = terms(words)
    rules = [rule for rule in _rules() if all(group & said for group in rule.wins) and said.isdisjoint(rule.unless)]
    people = {m.person.name for m in mentions(his.tokens)}
    people |= {man(stake.against).name} if stake.against in SQUAD else set()
    prize = thing(his.tokens)
    has_it = prize is not None and prize == reading.roles.get("thing") and _has(words)
    return OpposingWin(
        barred=frozenset().union(*(rule.bars for rule in rules if not rule.about)),
        barred_of_him=frozenset().union(*(rule.bars for rule in rules if rule.about)),
        his_roles=frozenset(role for role, person in reading.roles.items() if person.name in people),
        has_the_thing=has_it,
    )


def _has(words: list[str]) -> bool:
    return words[:1] == ["i"] and not _HAVING.isdisjoint(words[1:3]) and _DENIALS.isdisjoint(words[:3])


@lru_cache(maxsize=1024)
def _barrable(twist: str) -> Words:
    said = terms(stems(SLOT.sub("he", twist)))
    return frozenset(word for rule in _rules() for word in rule.bars & said) or NO_WORDS


@cache
def _rules() -> list[_Rule]:
    return [datafile.checked(_Rule, fields(entry)) for entry in datafile.read(FOLDER / "opposing.yaml")]

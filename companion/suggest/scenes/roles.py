"""Who may play a part on a card."""

import re
from dataclasses import dataclass
from functools import cached_property

from companion.rules.profiles import RING, a
from companion.rules.squad import SQUAD, listed, name
from companion.story.accents import fold
from companion.story.fiction import Person, Status
from companion.story.whereabouts import noted_as_helpless
from companion.suggest.scenes.tables import name_lists
from companion.suggest.stakes.english import lexicon

LEAD = "lead"
PERSON = "person"
_LOCAL = ("elder", "grandmother", "farmer", "woman")
# The conditions that only someone outside the squad meets: how a sentence describes him, and the parts that count.
_OUTSIDERS = {
    "local": ("a grown villager", _LOCAL),
    "child": ("a child", ("boy", "girl")),
    "enemy": ("one of the enemy", ("soldier",)),
    "superior": ("over the squad", ("lieutenant", "captain", "gunny", "staff", "major")),
    "helper": ("a scout or an interpreter", ("scout", "interpreter")),
    "american": ("another American here", ("corpsman", "chaplain", "marine", "reporter")),
    "home": ("back home", ("home",)),
}
_PLACES_IN_A_THREAD = {
    "holder": "the man whose thread it is",
    "owner": "the very man whose thread it is",
    "concerned": "concerned in the thread",
    "counterpart": "on the other side of the thread",
    "knows": "in the know",
    "kin": "family to someone lost",
}
_WOMAN = re.compile(
    r"\b(?:she|her|woman|wife|widow|mother|sister|girl|girlfriend|fiancee|daughter|nun|nurse|mom|mrs|thi)\b"
)
_HELD = re.compile(
    r"(?:^|^the |[,;] ?|\b(?:our|an?|now) )(?:(?:\w+ed|taken|held|vc|nva|enemy|young|old|sick|dying) )*"
    r"(?:prisoner|captive|pow)\b(?!['’]s)"
    r"|\bin (?:the |a )?(?:\w+ )?(?:cage|jail|prison|custody)\b"
)
_MAN = re.compile(r"\b(?:he|man|husband|father|brother|boy|son|dad|uncle)\b")
# Each condition, and how a sentence describes a man who meets it.
CONDITIONS: dict[str, str] = {
    "man": "on his feet",
    "grunt": "a Grunt",
    "fodder": "standing Fodder",
    "dead": "dead",
    "evacuated": "evacuated",
    "out": "out of the squad",
    "recent": "lost in the last few scenes",
    "his-loss": "lost to fallout that the lead spent",
    "shaken": "shell-shocked",
    "wounded": "a Grunt wounded lately",
    "injured": "a Grunt wounded lately, or badly at any time",
    "beaten": "one of a squad that lost its last firefight",
    "alone": "the only Grunt",
    "officer": "the Ranking Officer",
    "nco": "a Corporal or the Sergeant",
    "rifleman": "below Corporal",
    "volunteer": "a volunteer",
    "draftee": "a draftee",
    "senior": "senior to the lead",
    "junior": "junior to the lead",
    "peer": "in no position to give the lead orders",
    "rival": "at odds with the lead",
    "hurt-him": "the officer who got the lead hurt",
    "defied-him": "a man who disobeyed the lead",
    "beat-him": "a man who beat the lead in a conflict",
    "backed-him": "a man who took the lead’s side in a conflict",
    **_PLACES_IN_A_THREAD,
    PERSON: "outside the squad",
    "anyone": "of the squad or outside it",
    "ours": "of the squad, or another American here",
    "prisoner": "held prisoner",
    "at-hand": "able to come to the squad now",
    "adult": "a grown person whom the squad can meet",
    **{fact: words for fact, (words, _) in _OUTSIDERS.items()},
    **{profile: a(profile) for profile in RING},
    **{man: name(man) for man in SQUAD},
}
GONE = frozenset({"dead", "evacuated", "out"})
# Out of play by the rules, but no loss to the squad. It is a fact, and no condition.
LIGHTLY_HURT = "lightly-hurt"
IN_THREAD = frozenset(_PLACES_IN_A_THREAD)
_OUTSIDE = frozenset({PERSON, "adult", "prisoner", "kin", *_OUTSIDERS})
# What has happened to a man, which choosing him for a part cannot make true.
_HISTORY = GONE | IN_THREAD | {"shaken", "wounded", "beaten", "officer", "rival", "hurt-him", "defied-him", "beat-him"}


@dataclass(frozen=True)
class Role:
    needs: tuple[frozenset[str], ...] = ()  # One condition from each set must hold.
    never: frozenset[str] = frozenset()
    like: frozenset[str] = frozenset()  # Preferred, and not required.
    absent: bool = False

    @cached_property
    def gone(self) -> bool:
        """Whether the part is for a man who is out. He can play no other, and is never present."""
        return any(need <= GONE for need in self.needs)

    @cached_property
    def outsider(self) -> bool:
        return any(need <= _OUTSIDE for need in self.needs)

    @property
    def on_stage_and_of_the_squad(self) -> bool:
        return not (self.gone or self.absent or self.outsider)

    @cached_property
    def asks(self) -> frozenset[str]:
        return frozenset().union(*self.needs)

    def essentials(self) -> "Role":
        """What still holds when the GM has chosen the man."""
        if not self.on_stage_and_of_the_squad:
            return self
        return Role(tuple(need for need in self.needs if need <= _HISTORY), self.never & {"officer", *IN_THREAD})

    def demands(self, fact: str) -> bool:
        return frozenset({fact}) in self.needs

    def allows(self, facts: frozenset[str]) -> bool:
        if ("out" in facts) != self.gone or self.never & facts:
            return False
        if (PERSON in facts) != self.outsider and self.asks.isdisjoint(("anyone", "ours")):
            return False
        if PERSON in facts and not (self.gone or self.absent or "at-hand" in facts):
            return False
        return not any(map(facts.isdisjoint, self.needs))

    def described(self) -> str:
        wanted = [listed(sorted(CONDITIONS[word] for word in need), "or") for need in self.needs]
        return listed([*wanted, *sorted(f"not {CONDITIONS[word]}" for word in self.never)]) or CONDITIONS["man"]


def standing_toward(man: str, lead: str) -> set[str]:
    """What rank makes of one man, seen from the lead."""
    his, leads = SQUAD[man], SQUAD[lead]
    facts = {"senior" if his.seniority > leads.seniority else "junior"}
    if not is_nco(man) or his.seniority[0] <= leads.seniority[0]:
        facts.add("peer")
    return facts


def is_nco(man: str) -> bool:
    return SQUAD[man].rank in ("Cpl", "Sgt")


def born_facts(man: str) -> set[str]:
    """What is true of a man in every game."""
    return {
        man,
        "anyone",
        "ours",
        "nco" if is_nco(man) else "rifleman",
        "volunteer" if SQUAD[man].volunteer else "draftee",
    }


def facts_of(person: Person, status: Status) -> frozenset[str]:
    """What is true of a person in any thread. "she" is for pronouns, and is no condition."""
    facts = {PERSON, "anyone", *(fact for fact, (_, parts) in _OUTSIDERS.items() if person.part in parts)}
    if person.part not in ("", "stranger") and facts.isdisjoint(("child", "enemy", "home")):
        facts.add("adult")
    if not facts.isdisjoint(("superior", "american")) and person.part != "reporter":
        facts.add("ours")
    if noted_as_helpless(person):
        facts.discard("superior")
    if is_held(person):
        facts = {PERSON, "anyone", "prisoner"}
    if _is_a_woman(person):
        facts.add("she")
    return frozenset(facts | {"alive": set(), "dead": {"out", "dead"}, "gone": {"out"}}[status])


def is_held(person: Person) -> bool:
    """By the GM's note. A prisoner does not come and go as the rest of his part do."""
    return bool(_HELD.search(fold(person.described)))


def _is_a_woman(person: Person) -> bool:
    if person.pronoun:
        return person.pronoun == "she"
    if person.part in (*_LOCAL, "boy", "girl", *_OUTSIDERS["superior"][1]):
        return person.part in ("grandmother", "woman", "girl")
    said = fold(f"{person.name} {person.described}")
    woman, man = _WOMAN.search(said), _MAN.search(said)
    given = {fold(one).split()[-1] for slot in ("woman", "girl") for one in name_lists()[slot].names}
    called = fold(person.name) in given or fold(person.name).partition(" ")[0] in lexicon.words("women")
    return bool(woman and not (man and man.start() < woman.start())) or (not man and called)

"""A scene card as it is written."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from companion.rules.squad import sentence
from companion.story.accents import fold
from companion.story.fiction import Kind
from companion.suggest.scenes.phrasing import worded
from companion.suggest.scenes.roles import LEAD, Role
from companion.suggest.scenes.tables import cued_by, name_lists

KINDS = ("squad", "action", "final")
MOMENTS = ("opener", "quiet", "aftermath", "burden", "grudge", "consequence", "mission")
ANY_BURDEN = "any"
MAX_QUOTED = 200
USUAL_FAVOR, OWN_FAVOR = 3, 9
# A slot starts with a letter, so "$40" is money.
SLOT = re.compile(r"\$([A-Za-z]+)")
GAME_SLOTS = {
    "grunts": "the Grunts",
    "burden": "(his Burden).",
    "outcome": "what the Grunt did",
    "clash": "their quarrel",
    "here": "the squad’s position",
    "near": "without warning",
    "witness": "the rest of the squad",
}
# Only a card that continues a thread has these. The pronouns are those of its role called "person".
THREAD_SLOTS = {
    "thread": "the unfinished business",
    "bond": "promise",
    "lost": "the men who were lost",
    "killed": "the dead",
    "place": "the same place",
    **{word: word for word in ("he", "him", "his", "himself")},
}
_SMALL_WORDS = {"the", "and", "for", "his", "him", "man", "one", "who", "what", "with", "from", "near", "last", "not"}
_SMALL_WORDS |= {"above", "below", "behind", "outside", "inside"}
_LEGWORK = re.compile(
    r"\b(?:(?:on|stands?|standing|extra|double|night) (?:watch|guard)\w*|sentry|sentries|post|patrol|on point|ambush"
    r"|runs?|running|carry|carries|carrying|crawls?|climbs?|drags?|digs?|digging|marches|next fight|due back)\b"
)
_PLAIN_MEN = {"dead": "the dead man", "evacuated": "the evacuated man", "out": "a man", "officer": "the officer"}


@dataclass(frozen=True)
class Leaves:
    """The thread that one side's win leaves behind. Its men and people are roles or slots."""

    kind: Kind
    name: str
    whose: str = LEAD
    about: tuple[str, ...] = ()
    known_to: tuple[str, ...] = ()


@dataclass(frozen=True)
class Card:
    id: str
    title: str
    kind: str
    text: str
    ask: str = ""  # The closing question or demand, which a Profile's line replaces.
    place: str = ""
    moment: str = ""
    recall: str = ""  # How a later card speaks of this scene: "the crooked card game".
    men: int = 0  # The fewest men, Grunts included, who must be standing.
    tags: tuple[str, ...] = ()
    implies: tuple[str, ...] = ()  # What it is about without saying so, for lines in the table's own words.
    from_game: bool = False
    favor: int = USUAL_FAVOR  # How many times in ten it can be framed as it stands.
    burden: tuple[str, ...] = ()  # The kinds of Burden entry that it addresses.
    own: bool = False
    of_operation: bool = False
    people: tuple[str, ...] = ()  # The ids of the people whom it calls by name, and cannot do without.
    roles: dict[str, Role] = field(default_factory=lambda: {LEAD: Role()})
    profiles: dict[str, str] = field(default_factory=dict)
    stakes: tuple[tuple[str, str, str], ...] = ()
    orders: tuple[str, ...] = ()
    head_on: bool = False  # The sides want the same thing.
    settings: tuple[str, ...] = ()  # Those that it suits,
    never: tuple[str, ...] = ()  # and those that it does not.
    cues: tuple[str, ...] = ()  # Its thread, its Burden entry or else the story lately must have one of these words,
    unless: tuple[str, ...] = ()  # and none of these.
    strangers: tuple[str, ...] = ()  # Slots that it gives a life of their own, which the table's people never fill.
    until: tuple[str, ...] = ()  # Cards whose playing, or threads whose closing, leaves it behind.
    leaves: dict[str, Leaves] = field(default_factory=dict)
    worse: tuple[tuple[str, str], ...] = ()  # Complications, each with its order.
    # A follow-up card continues a thread of one of these kinds.
    thread: tuple[str, ...] = ()
    step: int = 0
    topics: tuple[str, ...] = ()
    origins: tuple[str, ...] = ()
    learns: tuple[str, ...] = ()  # The roles that know of the thread from this scene on.
    # A card from the prep board has no roles: it names its men, or takes every Grunt.
    cast: tuple[str, ...] = ()
    everyone: bool = False
    against: str = ""  # The lead's opponent, a Grunt or the GM, whose stakes go under this name.

    def wording(self) -> Iterator[str]:
        yield from (self.text, self.ask, self.place, *self.profiles.values(), *self.orders)
        for _, winning, losing in self.stakes:
            yield from (winning, losing)
        yield from (words for pair in self.worse for words in pair)
        yield from (left.name for left in self.leaves.values())

    def told_for(self, profile: str) -> str:
        """What is read aloud for a lead with this Profile."""
        return f"{self.text} {self.profiles.get(profile, self.ask)}".rstrip()

    def is_cued_by(self, folded: str) -> bool:
        return self.has_a_cue_in(folded) and not (self.unless and cued_by(self.unless).search(folded))

    def has_a_cue_in(self, folded: str) -> bool:
        return not self.cues or _has_one(self._cue, folded)

    @cached_property
    def _cue(self) -> re.Pattern[str]:
        return cued_by(self.cues)

    @cached_property
    def addresses_burden(self) -> bool:
        return bool(self.burden) or "burden" in self.slots

    @cached_property
    def subject(self) -> frozenset[str]:
        return telling_words(SLOT.sub("", f"{self.id} {self.title} {self.place}"))

    @cached_property
    def slots(self) -> frozenset[str]:
        named = frozenset(slot.lower() for words in self.wording() for slot in SLOT.findall(words))
        return named.union(*(left.about for left in self.leaves.values()))

    @cached_property
    def asks(self) -> frozenset[str]:
        """Every condition that any of its roles names."""
        return frozenset().union(*(role.asks for role in self.roles.values()))

    @cached_property
    def anywhere(self) -> bool:
        """It is set wherever the squad is, and brings no place or person of its own."""
        return "here" in self.slots and self.slots.isdisjoint(name_lists())

    @cached_property
    def strenuous(self) -> bool:
        """It has men on watch, running or carrying, and was not written for a wounded one."""
        legwork = self.kind == "action" or _LEGWORK.search(f"{self.text} {self.ask}")
        return bool(legwork) and self.kind != "final" and self.asks.isdisjoint(("wounded", "injured"))

    @cached_property
    def titles(self) -> frozenset[str]:
        """The company's own people whom it speaks of, by slot or as "the lieutenant"."""
        words = set(re.findall("[a-z]+", " ".join(self.wording()).lower()))
        return frozenset(slot for slot, names in name_lists().items() if names.steady and slot in words)

    @cached_property
    def summary(self) -> str:
        """The card with nobody cast, for browsing and search."""
        plain = {slot: names.plain for slot, names in name_lists().items()} | GAME_SLOTS | THREAD_SLOTS
        for slot, role in self.roles.items():
            known = (words for fact, words in _PLAIN_MEN.items() if role.demands(fact))
            plain[slot] = "the Grunt" if slot == LEAD else next(known, "his squadmate")
            if role.outsider:
                plain[slot] = "someone lost" if role.gone else "someone"
        for slot in [slot for slot in self.roles if plain[slot] == "his squadmate"][1:]:
            plain[slot] = "another man"
        told = fill(worded(self.told_for(""), with_name=False), plain)
        return re.sub(r"\b([Hh])is (?=squadmate)", lambda his: "A " if his[1] == "H" else "a ", told, count=1)


@lru_cache(maxsize=4096)
def _has_one(cue: re.Pattern[str], folded: str) -> bool:
    return bool(cue.search(folded))


def telling_words(title: str) -> frozenset[str]:
    """The words that say what a scene is about."""
    words = (word for word in re.findall(r"[^\W\d]{3,}", fold(title)) if word not in _SMALL_WORDS)
    return frozenset(re.sub("ies$", "y", word).removesuffix("s") for word in words)


def fill(words: str, values: Mapping[str, str], opens: bool = True) -> str:
    """One pass, so that a dollar sign in what a player typed stays as it is. `opens` is false for a mere phrase."""

    def value(slot: re.Match[str]) -> str:
        found = values.get(slot[1].lower(), slot[0])
        starts = (opens and not slot.start()) or words.endswith(
            (". ", "? ", "! ", "\n", "$burden ", "“"), 0, slot.start()
        )
        return sentence(found) if starts else found

    return SLOT.sub(value, words)


def quoted(words: str, most: int = MAX_QUOTED) -> str:
    """Typed words as a quotation that ends a sentence."""
    words = " ".join(words.split()).replace("“", "‘").replace("”", "’").rstrip(",;:")
    if len(words) > most:
        words = words[:most].rsplit(" ", 1)[0].rstrip(",;:.") + "…"
    return f"“{words}{'' if words.rstrip('’').endswith(('.', '?', '!', '…')) else '.'}”"

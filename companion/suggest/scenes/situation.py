"""What the director knows of a game: the facts that decide which card, and whose."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import blake2b

from companion.rules.profiles import Profile
from companion.rules.squad import SQUAD
from companion.story.accents import fold
from companion.story.fiction import Fiction, Status
from companion.story.limits import Limits
from companion.suggest.scenes.business import Business
from companion.suggest.scenes.cards import ANY_BURDEN, GAME_SLOTS, Card
from companion.suggest.scenes.roles import standing_toward
from companion.suggest.scenes.tables import kind_of, name_lists

GM_SHORT_AT = 1


@dataclass(frozen=True, slots=True)
class Tie:
    """The last time that one Grunt did a thing to another. `fact` is a role condition, such as "hurt-him"."""

    fact: str
    scene: int


@dataclass(frozen=True, slots=True)
class Outcome:
    """A Grunt's stakes that came true."""

    words: str
    scene: int
    won: bool = True  # Whether they were his winning stakes.


@dataclass(frozen=True)
class Situation:
    seed: str
    grunts: tuple[str, ...]  # Those at the table.
    standing: tuple[str, ...]
    profiles: dict[str, Profile]
    facts: dict[str, frozenset[str]]  # The role conditions that each man meets. An absent player's man has none.
    limits: Limits = field(default_factory=Limits)
    names: dict[str, tuple[str, ...]] = field(default_factory=dict)  # The GM's own, by slot.
    scenes: int = 0
    used: dict[str, int] = field(default_factory=dict)  # The last scene that each card framed.
    lately: frozenset[str] = frozenset()  # The moments of the cards that framed the last two scenes.
    just_cast: frozenset[str] = frozenset()  # The men in the last two scenes.
    led: dict[str, int] = field(default_factory=dict)  # How many scenes each Grunt has led,
    last_led: dict[str, int] = field(default_factory=dict)  # and the last of them.
    dice: dict[str, int] = field(default_factory=dict)  # Only of Grunts whose Profile can still change.
    gm_dice: int | None = None
    burdens: dict[str, tuple[tuple[int, str], ...]] = field(default_factory=dict)
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    recalls: dict[int, str] = field(default_factory=dict)  # By scene, from the card that framed it.
    ties: dict[tuple[str, str], tuple[Tie, ...]] = field(default_factory=dict)  # By (who did it, to whom).
    targets: dict[str, str] = field(default_factory=dict)  # In Endgame, whom each Grunt most resents.
    lost: dict[str, int] = field(default_factory=dict)  # The scene in which each man who is out went out.
    chosen_by: dict[str, str] = field(default_factory=dict)  # The Grunt whose fallout put a man out.
    played: frozenset[str] = frozenset()  # Words from the titles and latest places of scenes that no card framed.
    fights: tuple[int, ...] = ()  # The scenes that held a firefight.
    minutes_left: int | None = None
    fight_every: int = 0
    final: bool = False
    fiction: Fiction = field(default_factory=Fiction)
    presumed_out: dict[str, Status] = field(default_factory=dict)
    taken_names: frozenset[str] = frozenset()  # The last word of each person's name, without case or accents.
    lost_parts: frozenset[str] = frozenset()  # Such as "lieutenant", when he is dead or gone and there is no other.
    burden_kinds: dict[tuple[str, int], str] = field(default_factory=dict)  # Set by hand, by man and entry.
    private_entries: frozenset[tuple[str, int]] = frozenset()
    told: bool = False  # The GM has a story of his own, which a card could contradict.
    has_own_threads: bool = False
    mission: str = ""
    here: str = GAME_SLOTS["here"]
    witness: str = ""  # Someone of the GM's who has lately been with the squad.
    storied: frozenset[str] = frozenset()  # The men of whom something has been written.
    setting: str = ""  # Where the briefing has put the squad.
    surroundings: frozenset[str] = frozenset()
    said: str = ""  # The briefing and the table's words in the last scenes, folded.
    places: tuple[str, ...] = ()  # The GM's own.
    offered: dict[str, int] = field(default_factory=dict)  # The last scene before which each card was on offer.
    deal: int = 0  # How many times the GM has asked for other prompts,
    just_dealt: frozenset[str] = frozenset()  # and the cards of the hand that he first turned down.
    business: Business | None = None  # The thread that a follow-up card is being cast for.
    _seen: dict[str, dict[str, frozenset[str]]] = field(default_factory=dict, init=False, compare=False, repr=False)

    def about(self, business: Business) -> "Situation":
        """The same game, with this thread's people in it and each man's place in the thread among his facts."""
        theirs = {who: facts for who, facts in business.facts.items() if who in self.facts or who not in SQUAD}
        facts = self.facts | {who: facts | self.facts.get(who, frozenset()) for who, facts in theirs.items()}
        return replace(self, facts=facts, business=business)

    @property
    def gm_short(self) -> bool:
        return self.gm_dice is not None and self.gm_dice <= GM_SHORT_AT

    @property
    def since_fight(self) -> int:
        return self.scenes - (self.fights[-1] if self.fights else 0)

    def is_out_of_place(self, card: Card) -> bool:
        """Whether it needs ground, a place or a person that the GM's story does not have."""
        if card.own:
            return False
        around = {self.setting, *self.surroundings}
        suited = not around.isdisjoint(card.settings)
        if not around.isdisjoint(card.never) or (card.anywhere and card.settings and not suited):
            return True
        if card.anywhere or not self.told or card.kind == "final":
            return False
        strange = (slot not in self.names or slot in card.strangers for slot in card.slots & name_lists().keys())
        return not suited or any(strange)

    def waited(self, grunt: str) -> int:
        """Scenes since he last had the lead."""
        return self.scenes - self.last_led.get(grunt, 0)

    def heat(self, one: str, other: str) -> int:
        ties = (*self.ties.get((one, other), ()), *self.ties.get((other, one), ()))
        return sum(tie.fact != "backed-him" for tie in ties)

    def seen_by(self, lead: str) -> dict[str, frozenset[str]]:
        """The conditions that every other man meets when this one leads."""
        if lead not in self._seen:
            self._seen[lead] = {
                man: facts.union(
                    standing_toward(man, lead) - ({"peer"} if "officer" in facts else set()) if man in SQUAD else (),
                    ["his-loss"] if self.chosen_by.get(man) == lead else [],
                    (tie.fact for tie in self.ties.get((man, lead), ())),
                    ["rival"] if self.heat(man, lead) else [],
                )
                for man, facts in self.facts.items()
                if man != lead
            }
        return self._seen[lead]

    def burden_for(self, card: Card, lead: str) -> tuple[int, str]:
        """The entry of his that the card addresses, or (0, ""). Those that suit it take turns, scene by scene."""
        entries = self.burdens.get(lead, ()) if card.addresses_burden else ()
        if card.burden and ANY_BURDEN not in card.burden:
            kinds = {id: self.burden_kinds.get((lead, id)) or kind_of(words) for id, words in entries}
            entries = tuple(entry for entry in entries if kinds[entry[0]] in card.burden)
        entries = tuple(entry for entry in entries if card.is_cued_by(fold(entry[1])))
        return entries[self.led.get(lead, 0) % len(entries)] if entries else (0, "")

    def luck(self, *about: object) -> float:
        """From 0 up to 1, and always the same for this game and these arguments."""
        return _luck(self.seed, about)


@lru_cache(maxsize=8192)
def _luck(seed: str, about: tuple[object, ...]) -> float:
    digest = blake2b(ascii((seed, about)).encode("ascii"), digest_size=4).digest()
    return int.from_bytes(digest) / 2**32

"""Who may play a part on a card."""

from dataclasses import dataclass
from functools import cached_property

from companion.rules.profiles import RING, a
from companion.rules.squad import SQUAD, listed, name

LEAD = "lead"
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
    **{profile: a(profile) for profile in RING},
    **{man: name(man) for man in SQUAD},
}
GONE = frozenset({"dead", "evacuated", "out"})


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

    def demands(self, fact: str) -> bool:
        return frozenset({fact}) in self.needs

    def allows(self, facts: frozenset[str]) -> bool:
        if ("out" in facts) != self.gone or self.never & facts:
            return False
        return all(need & facts for need in self.needs)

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
    return {man, "nco" if is_nco(man) else "rifleman", "volunteer" if SQUAD[man].volunteer else "draftee"}

"""Filling a twist's slots. A pronoun is used only where it can point at no one else."""

import re

from companion.suggest.stakes.aims import PHRASES, SLOT
from companion.suggest.stakes.english import lexicon
from companion.suggest.stakes.english.cast import Person
from companion.suggest.stakes.english.person import conjugate
from companion.suggest.stakes.english.tokens import join, split
from companion.suggest.stakes.reading import Reading

_PRONOUNS = {
    "he": {"": "he", "him": "him", "his": "his", "himself": "himself"},
    "she": {"": "she", "him": "her", "his": "her", "himself": "herself"},
    "they": {"": "they", "him": "them", "his": "their", "himself": "themselves"},
    "it": {"": "it", "him": "it", "his": "its", "himself": "itself"},
}
MAX_NAMINGS = 2
_JOINED_ON = re.compile(r"\b(?:and|but|then) (?:never |always |\w+ly )?(\w+s)\b")


def fill(twist: str, reading: Reading) -> str | None:
    """None if a slot is empty, or two slots are the same person."""
    if "{" not in twist:
        return twist
    roles = {role for role, _ in SLOT.findall(twist)} - set(PHRASES)
    people = {reading.roles.get(role) for role in roles}
    missing = any(f"{{{phrase}}}" in twist and not reading.phrases[phrase] for phrase in PHRASES)
    if missing or None in people or len(people) < len(roles):
        return None
    # Whom each pronoun would be taken to mean, if only one person.
    meant = {
        p.pronoun: p for p in reading.named if all(q == p or q.pronoun not in (p.pronoun, "") for q in reading.named)
    }
    # The sentence's own subject is who "he" is taken for, unless another is called by name.
    if "other-acts" in reading.facts and (actor := reading.roles.get("other")) and actor in reading.named:
        rivals = (p for p in reading.named if p != actor and p.pronoun in (actor.pronoun, ""))
        meant |= {actor.pronoun: actor} if actor.id and all(p.name.startswith("the ") for p in rivals) else {}
    if (thing := reading.roles.get("thing")) and thing.name.split()[-1] in reading.last_words:
        meant[thing.pronoun] = thing
    parts, namings = SLOT.split(twist), 0
    for index in range(1, len(parts), 3):
        role, case = parts[index], parts[index + 1] or ""
        parts[index + 1] = ""
        if role in PHRASES:
            parts[index] = reading.phrases[role]
            continue
        person = reading.roles[role]
        known = meant.get(person.pronoun) == person or person.name in _PRONOUNS or case == "himself"
        if person.pronoun and known and case != "name":
            parts[index] = _PRONOUNS[person.pronoun][case.replace("name", "")]
        elif case == "himself" or (namings := namings + (not person.pronoun)) > MAX_NAMINGS:
            return None
        else:
            parts[index] = _named(person, case)
            meant[person.pronoun] = person
        if person.pronoun == "they" and case in ("", "name"):
            parts[index + 2] = _for_many(parts[index + 2])
            if any(map(lexicon.is_singular, _JOINED_ON.findall(" ".join(parts[index + 2 :: 3])))):
                return None
    return "".join(parts).replace("”,", ",”")


def _named(person: Person, case: str) -> str:
    if case != "his":
        return person.name
    return f"{person.name}'" if person.pronoun == "they" and person.name.endswith("s") else f"{person.name}'s"


def _for_many(words: str) -> str:
    tokens = split(words)
    if not any(map(lexicon.is_singular, tokens[:2])) or not words.startswith(" "):
        return words
    conjugate(tokens, 0, many=True)
    return f" {join(tokens)}{' ' * words.endswith(' ')}"

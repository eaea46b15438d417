"""What a stake says: who acts, for whom, and about what."""

import re
from dataclasses import dataclass, replace

from companion.rules.squad import SQUAD
from companion.suggest.stakes.english import lexicon
from companion.suggest.stakes.english.cast import Mention, Person, in_scene, man, mentions, thing
from companion.suggest.stakes.english.opening import Opening
from companion.suggest.stakes.english.tokens import at, bare, finite_verb, split
from companion.suggest.stakes.english.typed import plain, winning_part
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.terms import stems, terms

MAX_BURDEN = 90
_NEGATIVE = ("not", "never", "nobody", "no", "none", "nothing", "neither")
_HELPS = ("get", "carry", "drag", "pull", "save", "send", "give", "for", "tell", "bring")
_OBLIGING = ("let", "lend", "agree", "believe", "sign", "sell", "tell", "say", "admit", "promise", "approve", "allow")
_MAKING = ("get", "make", "convince", "persuade")
_UNNAMED = {"he": Person("he"), "she": Person("she", "she"), "they": Person("they", "they")}


@dataclass(frozen=True, slots=True)
class Reading:
    opening: Opening
    roles: dict[str, Person]
    named: tuple[Person, ...]  # in the opening, in order
    last_words: tuple[str, ...]  # of the opening, which an "it" would be taken to mean
    phrases: dict[str, str]
    facts: frozenset[str]
    stems: list[str]
    scene_stems: list[str]
    said: frozenset[str]  # the terms of the stake
    setting: frozenset[str]  # and of the scene
    does: frozenset[str]  # the main verb, alone and with the words after it
    winner_said: frozenset[str] = frozenset()


def read(stake: Stake, opening: Opening) -> Reading:
    tokens = opening.tokens
    found = mentions(tokens)
    verb = finite_verb(tokens)
    # A name that cannot be placed may be a person's, and then nobody from the scene may stand in for him.
    scene = [] if _has_strange_name(tokens, found) else in_scene(stake)
    around = stems(f"{plain(stake.scene)} {plain(stake.opposing)}")
    setting = terms(around)
    opponent = man(stake.against) if stake.against in SQUAD and stake.against != stake.grunt else None
    actor, verb = _made_to_act(tokens, found, verb) or (_actor(tokens, found, verb), verb)
    if opponent and actor and _is_the_opponent(actor, opponent, in_scene(stake), tokens):
        found = [replace(m, person=opponent) if m.person == actor else m for m in found]
        actor = opponent
    # Nobody is present in "my grandfather's watch".
    present = [m for m in found if m.person.id not in stake.dead and not (m.possessive and m.person.side == "home")]
    living = [m.person for m in sorted(present, key=lambda m: m.possessive)]
    parties = [person for person in living if person.side != "animal"]
    # "Willie Mays is better than Mantle" is not about Willie Mays.
    stranger = actor is not None and not actor.side and actor not in _UNNAMED.values() and opponent is not None
    others = [None if stranger else actor, opponent if opponent in living or stranger else None, *parties]
    others += [opponent, *scene]
    fated = verb is not None and lexicon.plural(tokens[verb]) in lexicon.words("fates")
    busy = {stake.grunt, stake.against, *stake.dead, *(m.person.id for m in found)}
    cast = {
        "other": next((person for person in others if person and person.side != "animal"), None),
        "ward": _ward(living, scene, None if fated else actor, opponent) or _cared_for(tokens, present, fated),
        "opponent": opponent,
        "witness": _in_turn([id for id in stake.witnesses if id in SQUAD and id not in busy], stake),
        "person": next((Person(who, "") for who in stake.people if who not in opening.text), None),
        "dead": next((man(id) for id in reversed(stake.dead) if id in SQUAD and id != stake.grunt), None),
        "thing": thing(tokens) or (thing(split(plain(stake.scene))) if "it" in tokens else None),
    }
    roles = {role: _as_many(person) for role, person in cast.items() if person}
    said = stems(" ".join(tokens) or stake.text[:200])
    named = tuple(_as_many(m.person) for m in found) + ((actor,) if actor and tokens[0] in _UNNAMED else ())
    facts = _facts(stake, tokens, verb, actor, roles, named)
    phrases = {"burden": _burden(stake, terms(said) | setting), "place": _place(stake)}
    does, last_words = _does(tokens, verb), tuple(tokens[-2:])
    if not opening.retold:
        # A pronoun cannot reach back into a quotation.
        roles, named, last_words = {role: p for role, p in roles.items() if p.name not in _UNNAMED}, (), ()
    return Reading(opening, roles, named, last_words, phrases, facts, said, around, terms(said), setting, does)


def _does(tokens: list[str], verb: int | None) -> frozenset[str]:
    """ "You don't have to go" does "have", "have to" and "have to go"."""
    if verb is None:
        return frozenset()
    rest = tokens[verb:]
    if "'" in rest[0] and not rest[0].endswith("n't"):
        rest[0] = "be"
    elif rest[0] in ("don't", "doesn't", "won't", "can't", "can", "will") or at(rest, 1) == "not":
        rest = rest[1:] if lexicon.plural(rest[0]) != "are" else rest
    elif rest[0].endswith("n't"):
        rest[0] = rest[0][:-3]
    words = stems(" ".join(word for word in rest if word != "not" and not lexicon.is_adverb(word)))
    return frozenset(" ".join(words[:size]) for size in (1, 2, 3))


def _place(stake: Stake) -> str:
    """Only a place that is plainly a name, or "the" something, fits in a sentence."""
    place = plain(stake.place).strip(" .")
    place = re.sub("^The ", "the ", place)
    fits = 0 < len(place.split()) <= 4 and not re.search(r"[,;:(]", place)
    return place if fits and (place.startswith("the ") or place == place.title()) else ""


def _actor(tokens: list[str], found: list[Mention], verb: int | None) -> Person | None:
    """The subject, if that is someone other than the Grunt."""
    if found and found[0].start == 0 and verb is not None:
        first = found[0]
        if not first.possessive or verb == first.end - 1:
            return first.person
        return found[1].person if len(found) > 1 and found[1].start < first.end else None
    return _UNNAMED.get(at(tokens, 0).split("'")[0]) or _obliging(tokens, verb)


def _obliging(tokens: list[str], verb: int | None) -> Person | None:
    """Whatever lets, lends or believes is a person, even under a name that no list has: "the Navy coxswain"."""
    if not verb or at(tokens, 0) != "the" or lexicon.plural(tokens[verb]) not in _OBLIGING:
        return None
    end = next((i for i in range(2, verb) if tokens[i] in lexicon.words("prepositions")), verb)
    many = lexicon.plural(tokens[verb]) == tokens[verb]
    return Person(" ".join(tokens[:end]), "they" if many else "") if 1 < end < 4 else None


def _has_strange_name(tokens: list[str], found: list[Mention]) -> bool:
    placed = {index for mention in found for index in range(mention.start, mention.end)}
    names = (bare(token) for index, token in enumerate(tokens) if index not in placed and token[0].isupper())
    return any(name.istitle() and name not in lexicon.words("capitals") for name in names)


def _made_to_act(tokens: list[str], found: list[Mention], verb: int | None) -> tuple[Person, int] | None:
    """In "you get the widow to take it", it is she who acts, and her verb that counts."""
    if not (found and verb == 1 and tokens[0] == "you" and tokens[1] in _MAKING and found[0].start == 2):
        return None
    hers = found[0].end + (at(tokens, found[0].end) == "to")
    acts = lexicon.is_base(at(tokens, hers)) and (hers > found[0].end or tokens[1] == "make")
    return (found[0].person, hers) if acts and not found[0].possessive else None


def _is_the_opponent(actor: Person, opponent: Person, scene: list[Person], tokens: list[str]) -> bool:
    """ "He" or "the kid", with no one else about."""
    alone = all(person == opponent or person.pronoun not in ("he", "") for person in scene)
    return actor.name in ("he", "the kid", "the new guy") and alone and opponent.name not in tokens


def _ward(named: list[Person], scene: list[Person], actor: Person | None, opponent: Person | None) -> Person | None:
    """Whom the stake is for. A pilot who lands, or an officer in the background, is not."""
    people = sorted((p for p in named if p != actor or p.side != "rank"), key=lambda p: (p.side == "rank", p == actor))
    people = [p for p in people if not p.name.startswith("his ")] or people
    people = sorted(people, key=lambda p: (p.side == "animal", p.name in ("the guy", "the man")))
    people += [p for p in scene if p.side != "rank"]
    return next((p for p in people if p != opponent and p.name not in ("the squad", "the men", "the others")), None)


def _cared_for(tokens: list[str], found: list[Mention], fated: bool) -> Person | None:
    """With no one else about, a stake can be for the opponent's own good, or for a "he" it never names."""
    if not found:
        words = {token.split("'")[0] for token in tokens}
        return _UNNAMED["he"] if words & {"he", "him", "his"} else _UNNAMED["she"] if words & {"she", "her"} else None
    first = found[0]
    helped = at(tokens, first.start - 1) in _HELPS and at(tokens, first.end) not in ("to", "from")
    sent = fated and first.start == 0 and at(tokens, first.end) in ("gets", "goes", "lives", "survives", "stays")
    return first.person if first.person.id and (first.possessive or helped or sent) else None


def _as_many(person: Person) -> Person:
    return replace(person, name="the men", pronoun="they") if person.name in ("the squad", "the team") else person


def _in_turn(ids: list[str], stake: Stake) -> Person | None:
    """Not always the same witness, yet the same one for the same stake."""
    return man(ids[(len(stake.scene) + stake.page) % len(ids)]) if ids else None


def _burden(stake: Stake, about: frozenset[str]) -> str:
    entries = [plain(entry).strip(" .").replace("“", "‘").replace("”", "’") for entry in stake.burdens]
    fitting = [entry for entry in entries if 0 < len(entry) <= MAX_BURDEN]
    best = max(fitting, key=lambda entry: sum(len(term) > 3 for term in terms(stems(entry)) & about), default="")
    return best and f"“{best}”"


def _facts(
    stake: Stake,
    tokens: list[str],
    verb: int | None,
    actor: Person | None,
    roles: dict[str, Person],
    named: tuple[Person, ...],
) -> frozenset[str]:
    you = at(tokens, 0).split("'")[0] == "you" and not actor
    we = bool({"we", "we're", "us"} & set(winning_part(stake.text).lower().split()[:3]))
    facts = {
        "you-act": you,
        "we-act": you and we,
        "other-acts": actor is not None and _as_many(actor) == roles.get("other"),
        "opponent-acts": actor is not None and actor == roles.get("opponent"),
        "negated": any(word in _NEGATIVE or word.endswith("n't") for word in tokens[: (verb or 0) + 2]),
        "grunt-opposes": "opponent" in roles,
        stake.approach: True,
        stake.profile or (SQUAD[stake.grunt].profile if stake.grunt in SQUAD else ""): True,
    }
    for role in ("other", "ward"):
        if person := roles.get(role):
            facts[f"{role}-{person.side}"] = True
            facts[f"{role}-many"] = person.pronoun == "they"
            facts[f"{role}-named"] = person in named
    return frozenset(fact for fact, holds in facts.items() if holds)

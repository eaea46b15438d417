"""What a stake says: who acts, for whom, and about what."""

import re
from dataclasses import dataclass, replace

from companion.rules.squad import SQUAD
from companion.suggest.stakes.aims import NO_ACT, NO_WORDS, Act
from companion.suggest.stakes.english import lexicon, parts
from companion.suggest.stakes.english.cast import Mention, Person, in_scene, man, mentions, thing
from companion.suggest.stakes.english.opening import UNTURNED, Opening
from companion.suggest.stakes.english.tokens import at, bare, finite_verb
from companion.suggest.stakes.english.typed import plain, winning_part
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.terms import GAP, stems, terms

MAX_BURDEN = 90
_NEGATIVE = ("not", "never", "nobody", "no", "none", "nothing", "neither")
_HELPS = ("get", "carry", "drag", "pull", "save", "send", "give", "for", "tell", "bring")
_NOBODY = ("nobody", "no", "none", "neither")
_EVERYONE = frozenset(stems("everyone all men guys others squad team platoon boys they"))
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
    who: frozenset[str]  # the terms of the subject, and what sort of thing it is
    to: frozenset[str]  # the terms of the object
    winner_said: frozenset[str] = NO_WORDS
    act: Act = NO_ACT  # the most particular that it can be read as
    act_kinds: frozenset[str] = NO_WORDS  # of every act that it can be read as


def read(stake: Stake, opening: Opening) -> Reading:
    tokens = opening.tokens
    found = [mention for mention in mentions(tokens) if mention.person.id != stake.grunt or not stake.grunt]
    verb = finite_verb(tokens)
    # A name that cannot be placed may be a person's, and then nobody from the scene may stand in for him.
    scene = [] if _has_strange_name(tokens, found) else in_scene(stake)
    around = stems(f"{plain(stake.scene)} {plain(stake.opposing)}")
    setting = terms(around)
    opponent = man(stake.against) if stake.against in SQUAD and stake.against != stake.grunt else None
    actor, verb = _made_to_act(tokens, found, verb) or (_actor(tokens, found, verb), verb)
    subject, predicate = parts.subject(tokens, verb), parts.predicate(tokens, verb)
    actor = _placed(actor, in_scene(stake), setting)
    if opponent and actor and _is_the_opponent(actor, opponent, in_scene(stake), tokens):
        found = [replace(m, person=opponent) if m.person == actor else m for m in found]
        actor = opponent
    # Nobody is present in "my grandfather's watch".
    present = [m for m in found if m.person.id not in stake.dead and not (m.possessive and m.person.side == "home")]
    living = [m.person for m in sorted(present, key=lambda m: m.possessive)]
    parties = [person for person in living if person.side != "animal"]
    # "Willie Mays is better than Mantle" is not about Willie Mays.
    stranger = actor is not None and not actor.side and actor.name not in _UNNAMED and opponent is not None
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
        "thing": (not actor and parts.thing_in(subject))
        or parts.thing_in(parts.object_in(predicate))
        or _listed(tokens, predicate),
    }
    roles = {role: _as_many(person) for role, person in cast.items() if person}
    said = stems(" ".join(tokens) or stake.text[:200])
    named = tuple(_as_many(m.person) for m in found) + ((actor,) if actor and tokens[0] in _UNNAMED else ())
    facts = _facts(stake, tokens, verb, actor, roles, named)
    phrases = {"burden": _burden(stake, terms(said) | setting), "place": _place(stake)}
    does, who, last_words = _does(predicate), _who(subject, actor, opponent), tuple(tokens[-2:])
    to = terms(stems(" ".join(parts.object_in(predicate))))
    if not opening.retold:
        # A pronoun cannot reach back into a quotation.
        roles, named, last_words = {role: p for role, p in roles.items() if p.name not in _UNNAMED}, (), ()
    return Reading(opening, roles, named, last_words, phrases, facts, said, around, terms(said), setting, does, who, to)


def unsaid(reading: Reading) -> Reading:
    """For drafts that use none of his words but the people's names, since no pronoun has anything to point back to."""
    roles = {role: person for role, person in reading.roles.items() if role != "thing" and person.name not in _UNNAMED}
    return replace(reading, opening=Opening(UNTURNED, []), roles=roles, named=(), last_words=())


def _listed(tokens: list[str], predicate: list[str]) -> Person | None:
    """Where the object is no plain thing ("a can of peaches"), the first thing in it that a man could hold."""
    return thing(parts.main_clause(predicate) if predicate else tokens)


def _does(predicate: list[str]) -> frozenset[str]:
    """ "You get the piano up" does "get", "get the", "get the piano" and "get ~ up"."""
    words = stems(" ".join(predicate))
    clause = stems(" ".join(parts.main_clause(predicate)))
    later = (f"{clause[0]} {GAP} {word}" for word in clause[2:])
    return frozenset((*(" ".join(words[:size]) for size in (1, 2, 3, 4)), *later)) if words else NO_WORDS


def _who(subject: list[str], actor: Person | None, opponent: Person | None) -> frozenset[str]:
    words = stems(" ".join(subject))
    if actor and actor.side != "animal":
        named = terms(stems(actor.name)) if not actor.id else NO_WORDS
        sorts = ["someone", *_sorts(actor, opponent), {"squad": "grunt"}.get(actor.side, actor.side)]
        many = _as_many(actor).pronoun == "they" and actor.side in ("squad", "")
        # "Your father" is not you, and "the old man" is not everyone.
        return (named - {"i", *_EVERYONE}) | {
            *stems(" ".join([*sorts, *["everyone"] * many])),
            *_UNNAMED.keys() & words,
        }
    if not subject or subject[0] == "you":
        return frozenset(words[:1])
    if subject[0] in (*_NOBODY, "nothing"):
        return frozenset(stems("nothing" if subject[0] == "nothing" else "nobody"))
    if subject[0] in ("everyone", "everybody", "all", "both", "someone", "somebody"):
        return frozenset(stems("everyone someone"))
    return terms(words) | set(stems("animal" if actor else "thing"))


def _sorts(person: Person, opponent: Person | None) -> list[str]:
    """What matters about someone, besides his side."""
    if person.id:
        return ["opponent"] if person == opponent else []
    kinds = terms(stems(person.name))
    holding = {
        "officer": person.side == "rank" and not kinds.isdisjoint({"OFFICER", "sergeant", "top", "sarg"}),
        "child": person.side == "local" and not kinds.isdisjoint({"CHILD", "kid"}),
        "enemy": person.side == "local" and not kinds.isdisjoint({"ENEMY", "CAPTIVE", "guard", "soldier", "sentry"}),
        "stranger": not person.side,
    }
    return [sort for sort, holds in holding.items() if holds]


def _placed(actor: Person | None, scene: list[Person], setting: frozenset[str]) -> Person | None:
    """A bare "she" is on the side of the only woman in the scene, or at home if the scene is about a letter."""
    if not actor or actor.name != "she":
        return actor
    sides = {person.side for person in scene if person.pronoun == "she"}
    sides = sides or ({"home"} if not setting.isdisjoint({"LETTER", "HOME", "LOVER", "phon", "tape"}) else set())
    return replace(actor, side=sides.pop()) if len(sides) == 1 else actor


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
    if subject := parts.subject(tokens, verb):
        last = [m.person for m in found if m.end == len(subject) and not m.possessive and subject[0] not in _NOBODY]
        return _UNNAMED.get(subject[0]) or next(iter(last), None) or _unlisted(subject, parts.predicate(tokens, verb))
    return None


def _unlisted(subject: list[str], predicate: list[str]) -> Person | None:
    """Whatever lets, lends or believes is a person, even under a name that no list has: "the Navy coxswain"."""
    human = lexicon.plural(at(predicate, 0)) in lexicon.words("human verbs")
    if not human or subject[0] != "the" or not 1 < len(subject) < 5 or subject[-1] in lexicon.words("things"):
        return None
    return Person(" ".join(subject), "they" if lexicon.looks_singular(subject[-1]) else "")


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
        "willing": "WILLING" in terms(stems(" ".join(tokens))),
        "has-thing": "thing" in roles,
        stake.approach: True,
        stake.profile or (SQUAD[stake.grunt].profile if stake.grunt in SQUAD else ""): True,
    }
    for role in ("other", "ward"):
        if person := roles.get(role):
            facts[f"{role}-{person.side}"] = True
            facts[f"{role}-many"] = person.pronoun == "they"
            facts[f"{role}-named"] = person in named
    if other := roles.get("other"):
        facts |= {f"other-{sort}": True for sort in _sorts(other, roles.get("opponent"))}
    return frozenset(fact for fact, holds in facts.items() if holds)

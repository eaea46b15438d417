"""The people a stake or a scene speaks of."""

import re
from dataclasses import dataclass

from companion.rules.squad import name
from companion.suggest.stakes.english import lexicon
from companion.suggest.stakes.english.tokens import CALL_SIGNS, at, bare, opens_noun, past_adverbs, split
from companion.suggest.stakes.english.typed import plain
from companion.suggest.stakes.stake import Stake

_TITLES = (
    "Lieutenant",
    "Captain",
    "Major",
    "Colonel",
    "Sergeant",
    "Gunny",
    "Corporal",
    "Doc",
    "Father",
    "Sarge",
    "Top",
)
KIN_NAMES = ("mom", "mama", "momma", "ma", "dad", "daddy", "pop", "pa", "grandma", "grandpa", "doc", "sarge", "top")
_PLACES = ("Alpha", "Bravo", "Charlie", "God", "Marine", "Corps", "Christmas", "I", "Cross", "Red")
_OFFICES = ("battalion", "regiment", "division", "supply", "headquarters", "hq", "cid", "command")
_ELDERLY = frozenset(("old", "bà", "mother", "mom", "mama", "momma", "ma", "grandmother", "grandma"))
_IS = ("is", "am", "are", "was", "be", "not", "you're", "like")
_TAKES_PERSON = ("tell", "marry", "ask", "convince", "persuade", "kiss", "teach", "warn", "forgive", "thank", "with")


@dataclass(frozen=True, slots=True)
class Person:
    """Someone, or something, that a twist can name."""

    name: str
    pronoun: str = "he"  # or she, they, it; empty when only the name is safe
    side: str = ""  # squad, rank, local, home or animal
    id: str = ""


@dataclass(frozen=True, slots=True)
class Mention:
    person: Person
    start: int
    end: int
    possessive: bool


def man(id: str) -> Person:
    return Person(name(id), "he", "squad", id)


def is_grown(person: Person) -> bool:
    """Whether the words show a Marine or a grown-up (or an animal). A bare name does not."""
    words = person.name.lower().replace(".", "").split()
    if person.side in ("squad", "rank", "animal") or words[0] in ("mr", "mrs", "madame", "ông", "bà"):
        return True
    return words[-1] in lexicon.people() and words[-1] not in lexicon.words("young")


def has_a_woman(typed: str) -> bool:
    """Whether the words bring in a woman or a girl, leaving aside an old woman and somebody's mother."""
    tokens = split(plain(typed))
    women = [one.person.name.lower().split() for one in mentions(tokens) if one.person.pronoun == "she"]
    if women:
        return any(_ELDERLY.isdisjoint(words) for words in women)
    return any(bare(token).lower() in ("she", "her", "women", "girls") for token in tokens)


def mentions(tokens: list[str]) -> list[Mention]:
    found: list[Mention] = []
    index = 0
    while index < len(tokens):
        mention = _call_sign(tokens, index) or _named(tokens, index) or _described(tokens, index)
        found += [mention] if mention else []
        index = mention.end if mention else index + 1
    return found


def in_scene(stake: Stake) -> list[Person]:
    """Everyone in the scene but the Grunt, those it speaks of directly first."""
    found = []
    for part in re.split(r"(?<=\w{3}[.!?]) ", plain(stake.scene)):
        tokens = split(part)
        # Any word is capitalized at the start of a sentence, so only a known name counts as one there.
        first = bare(at(tokens, 0))
        if first.isascii() and tokens and first not in CALL_SIGNS and first.lower() not in lexicon.words("women"):
            tokens[0] = tokens[0].lower()
        found += mentions(tokens)
    grunt = name(stake.grunt)
    people = [m.person for m in sorted(found, key=lambda m: m.possessive) if m.person.name != grunt]
    return [
        Person(re.sub(rf"^(?:{re.escape(grunt)}'s|his) ", "your ", p.name), p.pronoun, p.side, p.id)
        for p in people
        if p.id not in stake.dead and not (p.name.startswith("his ") and not stake.scene.startswith(grunt))
    ]


def _mention(person: Person, tokens: list[str], start: int, end: int) -> Mention:
    return Mention(person, start, end, bare(tokens[end - 1]) != tokens[end - 1])


def _call_sign(tokens: list[str], index: int) -> Mention | None:
    id = CALL_SIGNS.get(bare(tokens[index]))
    return _mention(man(id), tokens, index, index + 1) if id else None


def _named(tokens: list[str], start: int) -> Mention | None:
    """A run of capitals is a person only if it acts like one: "Mỹ Lộc" is a hamlet."""
    end = start
    while bare(at(tokens, end))[:1].isupper() and not tokens[end].isupper() and bare(tokens[end]) not in CALL_SIGNS:
        end += 1
        if bare(tokens[end - 1]) != tokens[end - 1]:
            break
    called, before = bare(" ".join(tokens[start:end])), at(tokens, start - 1)
    if not called or called.split()[0].split("'")[0] in _PLACES or opens_noun(before):
        return None
    first = called.split()[0]
    if first in _TITLES:
        return _mention(Person(called, "he", "rank"), tokens, start, end)
    if first in ("Mr", "Mr.", "Madame", "Sister", "Ông", "Bà") and called != first:
        # A title that the squad gives to people of the country.
        return _mention(Person(called, "he" if first[:2] in ("Mr", "Ôn") else "she", "local"), tokens, start, end)
    if called.lower() in lexicon.people() or first in lexicon.words("capitals"):
        return None
    woman = (
        "Thị" in called
        or first.lower().rstrip(".") in lexicon.words("women")
        or called.split()[-1].lower() in lexicon.words("women")
    )
    verb = at(tokens, past_adverbs(tokens, end))
    acts = (lexicon.is_singular(verb) or lexicon.is_helping(verb)) and before not in lexicon.words("prepositions")
    local = not called.isascii() or not lexicon.words("vietnamese").isdisjoint(called.lower().split())
    # A Vietnamese place has two names, and a person is called by one.
    given_name = local and called == first and before not in ("in", "at", "of")
    if not (woman or acts or given_name or lexicon.plural(before) in _TAKES_PERSON):
        return None
    male = first in ("Mr.", "Ông", "Old") or "Văn" in called or any(word in ("he", "his") for word in tokens[end:])
    person = Person(called, "she" if woman else "he" if male else "", "local" if local else "home" if woman else "")
    return _mention(person, tokens, start - (before in ("little", "old", "young")), end)


def _described(tokens: list[str], index: int) -> Mention | None:
    pair = f"{tokens[index]}-{bare(at(tokens, index + 1))}".lower()
    noun, end = (pair, index + 2) if pair in lexicon.people() else (bare(tokens[index]).lower(), index + 1)
    if noun in _OFFICES and not index and lexicon.is_singular(at(tokens, past_adverbs(tokens, end))):
        return Mention(Person(tokens[0], "", "rank"), 0, 1, False)
    sides = lexicon.people().get(noun)
    after = at(tokens, end)
    modifier = tokens[end - 1] == bare(tokens[end - 1]) and (
        bare(after) in lexicon.people() or after in ("leader", "duty", "tag", "tags")
    )
    if not sides or modifier:
        return None
    start = index
    while start > max(0, index - 3) and not opens_noun(at(tokens, start - 1)) and _describes(tokens[start - 1]):
        start -= 1
    owner = at(tokens, start - 1) if opens_noun(at(tokens, start - 1)) else ""
    if not owner:
        start = index
        plain_word = lexicon.is_base(noun) or noun in ("top", "major", "general", "private")
        acts = not index and (lexicon.is_singular(after) or lexicon.is_helping(after))
        if (plain_word and not acts) or at(tokens, index - 1) in ("you", "him"):
            return None
    # In "he's a father", nobody new has come in.
    if owner in ("a", "an") and (before := at(tokens, start - 2)) and (before.endswith("'s") or before in _IS):
        return None
    owned = owner in ("my", "your", "his", "our") or bare(owner) in CALL_SIGNS
    side = "home" if "home" in sides and (owned or len(sides) == 1) else next(iter(sides))
    word = bare(" ".join(tokens[index:end]))
    if noun in ("everyone", "everybody"):
        return None
    if not owner and noun in KIN_NAMES:
        called = word.title()
    elif side == "home" and owned:
        called = f"{owner} {word}"
    else:
        called = f"the {word}"
        side = "local" if side == "home" and noun not in KIN_NAMES else side
    pronoun = (
        "" if noun in ("child", "family") else "it" if noun in ("squad", "team") else sides.get(side) or sides["home"]
    )
    pronoun = "she" if pronoun == "he" and at(tokens, index - 1) in ("lady", "woman", "girl", "female") else pronoun
    return _mention(Person(called, pronoun, side), tokens, start - bool(owner), end)


def _describes(word: str) -> bool:
    closed = word in lexicon.words("prepositions") or word in ("and", "or", ",") or lexicon.is_helping(word)
    return not closed and (
        word in lexicon.words("adjectives") or not (lexicon.is_singular(word) or lexicon.is_base(word))
    )


def thing(tokens: list[str]) -> Person | None:
    """The first thing in a stake that a man could hold."""
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        verb = before in ("you", "to", "") or before in CALL_SIGNS or (token == "can" and lexicon.is_base(after))
        duty = token == "watch" and before in ("on", "first", "last", "night", "stand", "second")
        holder = after in lexicon.words("things") or (
            after == "of" and at(tokens, index + 2) in lexicon.words("things")
        )
        if token.lower() in lexicon.words("things") and not (verb or duty or holder or after == "player"):
            many = (token.endswith("s") and not token.endswith("ss")) or token == "dice"
            compound = before in ("flak", "dog", "pound", "poncho", "lucky")
            return Person(f"the {before} {token}" if compound else f"the {token}", "they" if many else "it")
    return None

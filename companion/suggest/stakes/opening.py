"""The opening clause: a stake, however it was typed, as the GM would say it back to the player."""

import re
from dataclasses import dataclass

from companion.rules.squad import SQUAD, name, sentence
from companion.suggest.stakes import lexicon
from companion.suggest.stakes.cast import Person, man, mentions
from companion.suggest.stakes.person import conjugate, second_person, speaks_as_i
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.tidy import is_foreign, plain, tidy, winning_part
from companion.suggest.stakes.tokens import CALL_SIGNS, at, bare, finite_verb, join, opens_noun, past_adverbs, split

_WISH = re.compile(
    r"(?:all |what )?you(?: just| really| only| simply)?(?P<not> don't| do not)?"
    r"(?: want| need| wish| hope|'d like| would like|'re (?:hoping|trying)| are (?:hoping|trying)| try(?= to))"
    r"(?: is)?(?: that(?= \w+ \w+s\b| you\b)| for(?= .* to ))? "
)
_SUBJECTS = {"him": "he", "her": "she", "them": "they"}
_ALLOWED = ("a", "an", "some", "something", "permission", "time", "orders", "more", "enough", "one", "leave")
_NOT_NAMES = ("He", "She", "It", "There", "Someone", "Somebody", "Nobody", "Everyone", "Word", "Mail", "News", "Night")
_DONE_TO_OPPONENT = ("convince", "make", "persuade", "stop", "talk", "deck", "punch", "knock", "beat", "outshoot")
_DONE_FOR_BYSTANDER = ("hold", "bury", "spare", "carry", "save", "leave", "untie", "bring", "drag", "keep", "take")
_STATES = ("alive", "free", "safe", "sober", "forgiven", "friends", "even")
_AFTER_STATE = ("and", "again", "at", "by", "for", "from", "in", "of", "until", "with")
_PRONOUNS = ("you", "he", "she", "it", "they", "there", "nobody", "somebody", "someone", "none", "nothing", "neither")


@dataclass(frozen=True, slots=True)
class Opening:
    text: str
    tokens: list[str]
    quoted: bool = False  # his own words, because they could not be turned safely


def opening(stake: Stake) -> Opening | None:
    """None if nothing was typed."""
    typed = winning_part(stake.text)
    tokens = tidy(typed, stake)
    if not tokens:
        return None
    quotation = typed.replace("“", "‘").replace("”", "’")
    if is_foreign(typed):
        return Opening(f"It goes as you say, “{quotation}”", [], quoted=True)
    if len(tokens) == 1 and not _intransitive(tokens[0]):
        return Opening(f"You get “{quotation}”", ["you", "get", *tokens], quoted=True)
    tokens = _whole_clause(_wish_granted(second_person(_he_is_the_grunt(tokens, stake), stake)))
    tokens = _antecedents(split(join(tokens)), stake)
    return Opening(sentence(join(tokens)), tokens)


def _intransitive(word: str) -> bool:
    return lexicon.plural(word) in (
        "survive",
        "live",
        "escape",
        "win",
        "sleep",
        "refuse",
        "confess",
        "apologize",
        "hide",
    )


def scene_people(stake: Stake) -> list[Person]:
    """Everyone in the scene but the Grunt, those it speaks of directly first."""
    found = []
    for part in re.split(r"(?<=\w{3}[.!?]) ", plain(stake.scene)):
        tokens = split(part)
        if (
            tokens
            and bare(tokens[0]) not in CALL_SIGNS
            and (at(tokens, 1) not in ("has", "is") or tokens[0] in _NOT_NAMES)
        ):
            tokens[0] = tokens[0].lower()
        found += mentions(tokens)
    grunt = name(stake.grunt)
    people = [m.person for m in sorted(found, key=lambda m: m.possessive) if m.person.name != grunt]
    return [
        Person(re.sub(rf"^(?:{re.escape(grunt)}'s|his) ", "your ", p.name), p.pronoun, p.side, p.id)
        for p in people
        if p.id not in stake.dead and not (p.name.startswith("his ") and not stake.scene.startswith(grunt))
    ]


def _he_is_the_grunt(tokens: list[str], stake: Stake) -> list[str]:
    """Some players say "he" of their own man."""
    if stake.grunt not in SQUAD or speaks_as_i(tokens):
        return tokens
    grunt = name(stake.grunt)
    if not any(bare(token) == grunt for token in tokens):
        if lexicon.is_singular(tokens[0]) and _is_action(tokens[0], at(tokens, 1), finite_verb(tokens) == 1):
            return [grunt, *tokens]
        # "If Temple wins, Raven apologizes to him."
        first = next((i for i, token in enumerate(tokens) if token in ("he", "him")), None)
        if first is not None and re.search(rf"(?i)\bif {grunt} wins", stake.text):
            alone = tokens[first] == "him" or first == 0
            return [*tokens[:first], grunt, *tokens[first + 1 :]] if alone else tokens
    if tokens[0] not in ("he", "he's"):
        return tokens
    verb = lexicon.plural(at(tokens, past_adverbs(tokens, 1)))
    if verb == "want" or "him" in tokens:
        own = verb == "want" or stake.against not in SQUAD
    elif stake.against in SQUAD:
        own = any(bare(token) == name(stake.against) for token in tokens)
    else:
        others = [p for p in scene_people(stake) if p.pronoun == "he" and bare(p.name.split()[-1]) not in tokens]
        yields = verb in lexicon.words("fates") or verb in ("tell", "sign", "agree", "let", "believe", "back", "give")
        own = not others or not (yields or others[0].id or others[0].side == "local")
    if own and not any(bare(token) == name(stake.grunt) for token in tokens):
        return [name(stake.grunt) + tokens[0][2:], *tokens[1:]]
    return tokens


def _wish_granted(tokens: list[str]) -> list[str]:
    """ "You want Skid to go" is "Skid goes"."""
    wish = _WISH.match(" ".join(tokens) + " ")
    rest = split(" ".join(tokens)[wish.end() :]) if wish else []
    if not wish or not rest:
        return tokens
    if re.search("wish|hope|hoping", wish[0]) and (granted := _no_longer_wished(rest)):
        return granted
    to = next((i for i, word in enumerate(rest) if word == "to" and _verb_follows(rest, i)), None)
    if to is None or rest[0] in _ALLOWED or at(rest, to - 1) in ("chance", "right") or _has_verb(rest[:to]):
        if _has_verb(rest[:4]) and not re.search("want|need|like", wish[0]):
            return [_SUBJECTS.get(rest[0], rest[0]), *rest[1:]]
        return ["you", *(["don't"] if wish["not"] else []), "see" if rest[-1] == "dead" else "get", *rest]
    subject, action = rest[:to], rest[to + 1 :]
    negated = bool(wish["not"]) or "not" in (at(subject, to - 1), action[0])
    if at(subject, to - 1) == "never":
        subject, action = subject[:-1], ["never", *action]
    subject = [_SUBJECTS.get(word, word) if to == 1 else word for word in subject if word != "not"] or ["you"]
    action = [w for i, w in enumerate(action) if (i, w) != (0, "not") and (at(action, i - 1), w) != ("and", "to")]
    action = ["don't" if (at(action, i - 1), word) == ("and", "not") else word for i, word in enumerate(action)]
    if negated and subject[0] in ("anyone", "anybody", "anything"):
        subject[0] = "nothing" if subject[0] == "anything" else "nobody"
    elif negated:
        action = ["aren't", *action[1:]] if action[0] == "be" else ["don't", *action]
    return _doing(subject, action)


def _no_longer_wished(tokens: list[str]) -> list[str]:
    """ "(I wish) Ram would just tell me" is "Ram tells you"."""
    tokens = [part for token in tokens for part in ([token[:-2], "would"] if token.endswith("'d") else [token])]
    verb = finite_verb(tokens)
    if verb is None or not (lexicon.is_helping(tokens[verb]) or lexicon.is_past(tokens[verb])):
        return []
    subject, word, rest = tokens[:verb], tokens[verb], tokens[verb + 1 :]
    present = {"were": "be", "was": "be", "had": "have", "weren't": "aren't", "wasn't": "aren't", "knew": "know"}
    present |= dict.fromkeys(("didn't", "wouldn't", "won't"), "don't")
    if word in ("would", "could", "will"):
        return _doing(subject, rest[at(rest, 0) == "just" :])
    return _doing(subject, [present[word], *rest]) if word in present and not lexicon.is_past(at(rest, 0)) else tokens


def _doing(subject: list[str], action: list[str]) -> list[str]:
    """A subject and a bare verb, made to agree."""
    if not _many(subject):
        conjugate(action, 0, many=False)
    elif at(action, verb := past_adverbs(action, 0)) == "be":
        action[verb] = "are"
    return subject + action


def _verb_follows(tokens: list[str], to: int) -> bool:
    verb = at(tokens, past_adverbs(tokens, to + 1 + (at(tokens, to + 1) == "not")))
    return lexicon.is_base(verb) or (to <= 1 and verb.isalpha() and verb.islower() and not opens_noun(verb))


def _has_verb(tokens: list[str]) -> bool:
    return finite_verb(tokens) is not None


def _many(subject: list[str]) -> bool:
    if subject[0] in ("one", "each", "every", "nobody", "everyone", "everybody"):
        return False
    cut = next((i for i, word in enumerate(subject) if i and word in lexicon.words("prepositions")), len(subject))
    head = subject[cut - 1]
    plural = head in ("you", "they", "men", "people", "children", "women", "both", "all", "rest", "two", "them")
    return plural or "and" in subject or head == "Marines" or lexicon.looks_singular(head)


def _whole_clause(tokens: list[str]) -> list[str]:
    """Give a fragment the subject, verb or article it was typed without."""
    tokens = tokens[1:] if tokens[0] in ("to", "that") and len(tokens) > 2 and _drops(tokens) else tokens
    if tokens[:2] == ["let", "you"] or tokens[0] == "let's":
        return ["you", *tokens[1:]] if tokens[0] == "let's" else ["you", "get", "to", *tokens[2:]]
    start = past_adverbs(tokens, 0)
    first, second = at(tokens, start), at(tokens, start + 1)
    head = tokens[: tokens.index(",")] if "," in tokens else tokens
    cut = next(
        (i for i, w in enumerate(head) if i and w in ("before", "until", "so", "that", "who", "when")), len(head)
    )
    verb = finite_verb(head[:cut])
    if first.split("'")[0] in _PRONOUNS or tokens[0] in ("when", "if", "after", "once", "by", "next", "from"):
        return tokens
    if first == "not" and (base := lexicon.from_gerund(second) or (second if lexicon.is_base(second) else "")):
        return ["you", "aren't" if base == "be" else "don't", *([] if base == "be" else [base]), *tokens[start + 2 :]]
    if _is_action(first, second, verb == start + 1):
        tokens = [*tokens[:start], "are" if first == "be" else first, *tokens[start + 1 :]]
        conjugate(tokens, 0, many=True)
        return ["you", *tokens]
    if verb is not None or (len(head) < 3 and _has_verb(tokens) and first in CALL_SIGNS):
        return _with_article(tokens)
    if (base := lexicon.from_gerund(first)) and first not in lexicon.words("places"):
        rest = [lexicon.from_gerund(w) or w if at(tokens, i - 1) == "and" else w for i, w in enumerate(tokens)]
        return ["you", *tokens[:start], "are" if base == "be" else base, *rest[start + 1 :]]
    if tokens[0] == "no":
        noun = at(head, 2 if second == "more" else 1)
        return ["there", "are" if lexicon.looks_singular(noun) or _many(head[1:] or head) else "is", *tokens]
    if tokens[0] in ("just", "only", "not"):
        return ["it", "is", *tokens]
    if lexicon.is_past(first) or (first in _STATES and (not second.isalpha() or second in _AFTER_STATE)):
        return ["you", "are", *tokens]
    return ["you", "get", *(_with_article(tokens) if _countable(head) else tokens)]


def _drops(tokens: list[str]) -> bool:
    if tokens[0] == "to":
        return _verb_follows(tokens, 0) or tokens[1] == "not"
    return tokens[1].split("'")[0] in _PRONOUNS or tokens[1] in CALL_SIGNS or opens_noun(tokens[1])


def _is_action(first: str, second: str, second_is_verb: bool) -> bool:
    """ "Radio the guns" is something to do; "radio works" and "orders come" are whole."""
    noun = bare(first) in lexicon.people() or first in lexicon.words("places") or first in lexicon.words("things")
    if first in ("back", "last", "clean", "dry", "warm", "free", "quiet") and not opens_noun(second):
        return second in CALL_SIGNS or second in ("him", "down", "up", "off")
    if noun and (second_is_verb or second in ("to", "for", "from", "of", "and")):
        return False
    if lexicon.is_helping(first):
        return True
    if second_is_verb and (lexicon.is_helping(second) or lexicon.is_singular(second) and second not in _OBJECTS):
        return False
    return (lexicon.is_base(first) or lexicon.is_singular(first)) and second != "of"


_OBJECTS = ("orders", "hands", "names", "answers", "rounds", "charges", "shots", "places", "watches", "tracks")


def _countable(head: list[str]) -> bool:
    return head[0] in ("last", "first", "top", "best", "next", "whole") or (
        head[0] in lexicon.people() or head[0] in ("transfer", "radio", "map", "ring", "medal")
    )


def _with_article(tokens: list[str]) -> list[str]:
    """ "Prisoner cracks" is "the prisoner cracks"."""
    index = 0
    while at(tokens, index) in (*lexicon.words("adjectives"), "supply", "point", "top", "best"):
        index += 1
    noun = bare(at(tokens, index))
    sides = lexicon.people().get(noun.lower(), {})
    if noun.lower() in ("everyone", "everybody", "doc", "sarge", "mom", "mama", "dad", "ma", "pop", "top", "grandma"):
        return tokens
    if list(sides) == ["home"] and noun not in ("mother", "family"):
        return ["your", *tokens]
    common = sides or noun in lexicon.words("places") or noun in lexicon.words("things") or noun in ("man", "guy")
    named = noun.istitle() or (at(tokens, index + 1).istitle() and not lexicon.is_singular(noun))
    return ["the", *tokens] if (common or tokens[0] in ("last", "whole")) and not named else tokens


def _antecedents(tokens: list[str], stake: Stake) -> list[str]:
    """Name the first "he", "him" or "she" that points at no one."""
    found = mentions(tokens)
    for index, token in enumerate(tokens):
        word, tail = token.split("'")[0], token[len(token.split("'")[0]) :]
        pronoun = {"he": "he", "him": "he", "his": "he", "she": "she"}.get(word)
        if not pronoun:
            continue
        earlier = [m for m in found if m.start < index and m.person.pronoun in (pronoun, "")]
        person = None if earlier else _meant(pronoun, tokens, index, stake, {m.person.name for m in found})
        if person:
            return [*tokens[:index], *split(person.name + ("'s" if word == "his" else tail)), *tokens[index + 1 :]]
        break
    return tokens


def _meant(pronoun: str, tokens: list[str], index: int, stake: Stake, named: set[str]) -> Person | None:
    people = [p for p in scene_people(stake) if p.pronoun == pronoun and p.name not in named]
    bystander = next((p for p in people if p.id != stake.against), None)
    if pronoun == "she" or stake.against not in SQUAD or name(stake.against) in named:
        return bystander
    if not bystander:
        return man(stake.against)
    if tokens[index].startswith("he"):
        verb = lexicon.plural(at(tokens, past_adverbs(tokens, index + 1)))
        lives = verb in ("live", "survive", "die", "make", "pull") or "alive" in tokens
        return bystander if lives and "you" not in tokens else man(stake.against)
    verb = lexicon.plural(at(tokens, index - 1))
    if verb in _DONE_TO_OPPONENT or (verb == "get" and "to" in tokens[index : index + 2]):
        return man(stake.against)
    # Where it could be either man, his own word is safer than a wrong name.
    return bystander if verb in _DONE_FOR_BYSTANDER or bystander.side == "local" else None

"""A stake, typed as "I" or "you" before the dice fell, retold as what happened to a named man."""

import re
from functools import lru_cache
from itertools import pairwise, takewhile

from companion.rules.squad import name, sentence
from companion.story.grammar.editing import Unsure, edited, has_a_verb, sentences_in
from companion.story.grammar.jottings import is_jotted, neatened, stopped, unslashed
from companion.story.grammar.kinds import JOINS, OPENS, SOME_OF, is_plural, is_subject
from companion.story.grammar.names import SIGNS, parts_of
from companion.story.grammar.words import LONGEST, NOTHING, Word, joined, known, past_forms, split, stem

_CONDITION = re.compile(r"^(?:and\s+)?if\s+(?:i|we|you|he)\s+(?:wins?|loses?)\b[\s,:;.–—-]*(?:then\s+)?", re.IGNORECASE)
_OTHERWISE = re.compile(r"[\s,;.]+(?:but\s+|and\s+)?if\s+(?:i|we|you|he)\s+loses?\b.*", re.IGNORECASE | re.DOTALL)
_QUOTED = re.compile(r'["“]([^"“”]*)["”]')
# A wish, a question or talk of the table does not say what happened.
_NO_EVENT = re.compile(
    r"^(?:\w+ ){1,2}(?:want |hopes? |wants (?:\w+ ){0,2}to )|\?|\b(?:wanna|gonna|gm|dice)\b|\w/\w", re.I
)
# With no subject, it may be a door that "stays shut", or the other side that "gets all his money".
_OF_A_THING = re.compile(
    r"(?:stays|remains|comes) (?:\w+ed|shut|open|put|off|hidden|secret)\b|(?:gets|takes) (?:all |half )(?:of )?his\b",
    re.I,
)
_AFTER_SAYS = re.compile(r"\b((?:says|said|asks|asked|shouts|yells|whispers):) (\w[^.!?\n]*[.!?]?)")
_SAYS_DONT = re.compile(r"\b(says|said) don['’]?t([,.]|$)")
_AFTER_A_COLON = re.compile(r": (?=[^.!?“]*\bI\b)(\w[^.!?\n]*[.!?]?)")
_IN_SINGLE_QUOTES = re.compile(r"(?<!\S)['‘](?!em\b|til\b|cause\b)(\w.*?)['’](?!\w)")
_SAYS_I = re.compile(r"(?!.*\b(?:says|said)\b)[^:“”]*\b[Ii]\b[^:“”]*")
_HIS = {"i": "he", "me": "him", "my": "his", "mine": "his", "myself": "himself"}
_HIS |= {"you": "him", "your": "his", "yours": "his", "yourself": "himself"}
_THEIRS = {"we": "they", "us": "them", "our": "their", "ours": "theirs", "ourselves": "themselves"}
# What can follow only a plural subject. "You are all right" and "you are all he has" are said of one man.
_OF_SEVERAL = re.compile(
    r"all (?!but\b)|(?:are|were) both (?!\w+ and\b)|(?:have|had|will) (?:all|both) (?:been|be|\w+ed)\b"
    r"|(?!and\b)(?:\w+ ){1,3}(?:each other|one another|yourselves)\b"
)
_REPELLED = ("held", "pushed", "drove", "beat", "fought", "chased", "stopped")
_HE = ("he", "him", "his")
_LONGEST = 400


def as_quote(typed: str) -> str:
    """Words to set inside quotation marks, without "If I win" or marks of their own."""
    whole = _QUOTED.fullmatch(typed)
    words = whole[1] if whole else typed
    return sentence(_OTHERWISE.sub("", _CONDITION.sub("", words)) if _CONDITION.match(words) else words)


def with_says_quoted(text: str) -> str:
    """What follows "says:" is speech. So is a later sentence that says "I", in a text that began without it."""
    text = _IN_SINGLE_QUOTES.sub(r'"\1"', text)
    if re.search('["“”]', text):
        return text
    text = _SAYS_DONT.sub(r"\1, “Don’t\2”", text)
    text = _AFTER_SAYS.sub(lambda said: f"{said[1]} “{stopped(sentence(said[2]))}”", text)
    text = _AFTER_A_COLON.sub(lambda said: f": “{stopped(sentence(said[1]))}”", text)
    first, *rest = re.split(r"(?<=[a-z]{2}[.!?]) ", text)
    if speaks(first):
        return text
    return " ".join([first, *(f"“{stopped(sentence(one))}”" if _SAYS_I.fullmatch(one) else one for one in rest)])


@lru_cache(maxsize=4096)
def speaks(text: str, *, for_the_squad: bool = True) -> bool:
    """Whether it says "I", "we" or "you" outside quotation marks."""
    words, pronouns = split(text[:LONGEST])[0], (*_HIS, *(_THEIRS if for_the_squad else ()), "im", "youre")
    return any(_head(words, at) in pronouns for at in range(len(words)))


@lru_cache(maxsize=4096)
def retold(stake: str, who: str, against: str = "", people: tuple[str, ...] = ()) -> str | None:
    """ "I keep my seat" becomes "Saint kept his seat." `against` is the one man whom a bare "he" could mean.

    With no `who`, the stake is sure only if it has no "I" or "you".
    """
    if not (words := read(as_quote(stake), who, people)):
        return None
    try:
        words = edited(words, "stake", mend=is_jotted(stake))
        if not has_a_verb(next(sentences_in(words))):
            return None
        third_person(words, who, against, people)
    except Unsure:
        return None
    tail = re.search(r"[*_]*$", stake)
    told = re.sub(r"(?<=\w)'(?=\w)", "’", joined(words, tail[0] if tail else ""))
    return re.sub(r"(?:^|(?<=[a-z]{3}[.!] ))[a-z]", lambda first: first[0].upper(), stopped(told))


def names_a_man(text: str) -> bool:
    """Whether there is anyone in these words whom a later "he" could mean."""
    return any(_a_man(word) for word in split(f"so {text}")[0] if word.low not in known("determiners"))


def read(said: str, who: str, people: tuple[str, ...]) -> list[Word]:
    """A stake's words, neatened and given their subject. None, if they do not say what happens."""
    said = unslashed(said)
    if (
        not said.strip()
        or len(said) > _LONGEST
        or "\n" in said
        or said.isupper()
        or _NO_EVENT.search(said)
        or _OF_A_THING.match(said)
    ):
        return []
    return split(stopped(neatened(_with_subject(said, who), people)), parts_of(people))[0]


def of_the_squad(text: str, *, fighting: bool = False) -> str:
    """The diary does not say "we". In a fight, a "they" set against it, with no other meaning, is the enemy."""
    words, tail = split(text)
    heads = [_head(words, at) for at in range(len(words))]
    if fighting and "they" in heads and any(head in _THEIRS for head in heads):
        at = heads.index("they")
        earlier = (
            is_plural(word) or (word.named and before.low == "and") for before, word in pairwise([NOTHING, *words[:at]])
        )
        if words[at].low == "they" and not any(earlier) and "them" not in heads[:at]:
            words[at].become("the enemy")
            heads[at] = ""
            _singular(words, at)
    for at in range(2, len(words) if fighting else 0):
        named = any(word.low in known("foes") for word in words[:at])
        if (heads[at - 2], words[at].low) == ("we", "them") and words[at - 1].low in _REPELLED and not named:
            words[at].now, heads[at] = "the enemy", ""
    _the_squad(words, heads)
    return joined(words, tail)


def lacks_a_subject(stake: str) -> bool:
    return _with_subject(said := as_quote(stake), "somebody") != said


def _with_subject(said: str, who: str) -> str:
    """ "Gets the radio" and "get the radio" are said of the man himself."""
    first, second, *_ = [*said.lower().split(), "", ""]
    verb = stem(first) or first
    acts = second in known("determiners") or second in ("him", "them", "it", "out", "off", "up", "away", "back", *SIGNS)
    acts |= bool(stem(first)) and second in known("prepositions") - {"of"} | {"and", "everyone", "back", "home"}
    if who and first.endswith("s") and second == "and" and not stem(first) and first[:-1] not in known("nouns"):
        return f"{name(who)} {said[0].lower()}{said[1:]}" if first not in (*SIGNS, *known("plurals")) else said
    if who and (first in ("is", "has", "gets") or (stem(first) and (not second or (first, second) == ("lies", "to")))):
        return f"{name(who)} {said[0].lower()}{said[1:]}"
    if who and first not in SIGNS and (verb in known("verbs") or (verb in known("either") and acts)):
        return f"{name(who) if stem(first) else 'I'} {said[0].lower()}{said[1:]}"
    return said


def name_those_addressed(words: list[Word], you: str, *, speaker: bool) -> None:
    """ "Coyote, you had the log" becomes "Coyote had the log". Only a `speaker` is also the man who says "I"."""
    for one in sentences_in(words):
        called = 1 + (one[0].low == "big")
        heads = [_head(one, at) for at in range(len(one))]
        own = [at for at, head in enumerate(heads) if head in _HIS and (speaker or head.startswith("you"))]
        if not own:
            continue
        if one[called + 1 :] and one[called].low == "," and one[called - 1].named and one[called - 1].low in SIGNS:
            you = SIGNS[one[called - 1].low]
            for word in one[: called + 1]:
                word.now = ""
            one[called + 1].before = one[0].before
        # With a "he" beside it, nothing says which of them is which.
        if not you or any(heads[at] == "your" and "his" in heads for at in own):
            raise Unsure
        _name_him(one, heads, own, you)
        first = next(word for word in one if word.now)
        first.now = sentence(first.now) if one[0].opens else first.now


def third_person(words: list[Word], who: str, against: str, people: tuple[str, ...]) -> None:
    heads = [_head(words, at) for at in range(len(words))]
    own = [at for at, head in enumerate(heads) if head in _HIS]
    others = [at for at, head in enumerate(heads) if head in _HE]
    persons = {heads[at].startswith("you") for at in own}
    if own and (not who or len(persons) > 1):
        raise Unsure
    someone = {part.lower() for person in people for part in person.split()}
    # "The guerrilla gets away, and his own side…" brings its own man.
    introduced = not own and heads[:1] == ["the"] and heads[1:2] not in (["squad"], ["men"])
    if others and not introduced and not any(_a_man(word) or word.low in someone for word in words[: others[0]]):
        # A bare "he" is his opponent if he speaks of himself as "I" or "you".
        # It is the man himself if his opponent is there by name, or the squad is looking on.
        named_rival = against and any(
            word.low.removesuffix("'s") == name(against).split()[-1].lower() for word in words
        )
        onlookers = heads[others[0]] != "he" and {"squad", "men"} & set(heads[:2])
        meant = against if own else who if named_rival or onlookers else ""
        if not meant:
            raise Unsure
        _rename(words[others[0]], f"{name(meant)}’s" if heads[others[0]] == "his" else name(meant))
    _name_him(words, heads, own, who)
    _the_squad(words, heads)


def _name_him(words: list[Word], heads: list[str], own: list[int], who: str) -> None:
    """`own` is where "I" or "you" means him."""
    subjects = {at for at in own if heads[at] == "you" and is_subject(words, at)}
    others = [at for at, head in enumerate(heads) if head in _HE]
    last, named = "", 0
    for at, word in enumerate(words):
        if heads[at] == "yourselves":
            word.become("themselves")
        elif heads[at] == "you" and _is_several(words, at, subject=at in subjects):
            _rename(word, "they" if at in subjects and words[at - 1].low not in ("of", "between") else "them")
        elif at in own:
            pronoun = "he" if at in subjects and heads[at] == "you" else _HIS[heads[at]]
            # Where "he" already means another man, it can mean this one only straight after his name.
            his_own = pronoun == "his" and not others and _is_the_doer(words, at, who)
            if (
                pronoun != "himself"
                and not his_own
                and (last != who or (others and pronoun != "his" and at > others[0]))
            ):
                pronoun, named = name(who) + "’s" * (pronoun == "his"), named + 1
            _rename(word, pronoun)
            last = last if pronoun == "himself" else who
            if pronoun == "he" or at in subjects:
                _singular(words, at)
        elif at in others or (word.now and _a_man(word) and not (word.possessive and last)):
            last = SIGNS.get(word.low.removesuffix("'s"), "another")
    if named > 3:
        raise Unsure


def _is_the_doer(words: list[Word], at: int, who: str) -> bool:
    """In "Locker came to Ram with his notebook" it is Locker’s."""
    clause = list(takewhile(lambda word: word.low not in JOINS | OPENS and word.low != ".", reversed(words[:at])))
    return bool(clause) and clause[-1].now.startswith(name(who)) and sum(word.turned for word in clause) == 1


def _is_several(words: list[Word], at: int, *, subject: bool) -> bool:
    """Whether this "you" is more men than one, so that no man's name can stand for it."""
    but_one, before, after, then = (
        words[n] if 0 <= n < len(words) else NOTHING for n in (at - 2, at - 1, at + 1, at + 2)
    )
    if before.low == "of" and but_one.low in SOME_OF:
        return True
    if before.low in ("between", "among"):
        return after.low != "and"
    if after.low in ("both", "two"):
        # "It costs you both your stripes" and "gives you two days" count something else.
        counted = then.low in known("determiners") or then.low in ("your", "of", "more") or is_plural(then)
        return subject or not counted
    if not subject:
        return after.low == "all" and (then.low in past_forms() or not then.low.isalpha())
    # In "Ram and you", the plural is not this word's.
    paired = before.low == "and" and _a_man(but_one)
    return not paired and bool(_OF_SEVERAL.match(" ".join(word.low for word in words[at + 1 : at + 6])))


def _the_squad(words: list[Word], heads: list[str]) -> None:
    crowded, named, subject = any(head in ("they", "them", "their") for head in heads), False, False
    for at, word in enumerate(words):
        if heads[at] in _THEIRS and ("'" not in word.low or " " in word.now):
            # "The men held their fire" can be no one else's.
            fresh = (crowded or not named) and heads[at] != "ourselves" and not (heads[at] == "our" and subject)
            who = "the men" if heads[at] == "we" else "the squad" + "’s" * heads[at].startswith("our")
            _rename(word, who if fresh else _THEIRS[heads[at]])
            word.now, named = sentence(word.now) if word.opens else word.now, True
        subject = heads[at] == "we" or (subject and word.low.isalpha() and heads[at] != "they")


def _head(words: list[Word], at: int) -> str:
    """A pronoun without its "'m" or "'re". A mine in the ground is no pronoun."""
    head = "" if words[at].typed == "US" else words[at].low.partition("'")[0]
    return "" if head == "mine" and words[at - 1].low not in ("is", "of", "not", "was", "stays") else head


def _a_man(word: Word) -> bool:
    """Any name may be a man's."""
    low = word.low.removesuffix("'s").rstrip(".")
    a_name = word.typed[0].isupper() and not word.opens and low[:2] not in ("i", "i'")
    return low in known("men") or low == "mr" or a_name or (word.typed[0].isupper() and low in SIGNS)


def _rename(word: Word, to: str) -> None:
    """ "I was", which came from "I'm", keeps its verb."""
    if word.low.endswith("'d"):
        raise Unsure
    verb = word.now.partition(" ")[2]
    word.now = f"{to} {'was' if verb == 'were' and to not in ('they', 'the men') else verb}".strip()


def _singular(words: list[Word], at: int) -> None:
    """ "You were" becomes "he was", and so does "you ran and were"."""
    paired = at > 1 and words[at - 1].low == "and" and words[at - 2].low != "," and _a_man(words[at - 2])
    for before, word in zip(words[at:], words[at + 1 :], strict=False):
        joins = before is words[at] or before.low in ("and", "but") or before.low in known("adverbs")
        if word.now in ("were", "were not") and joins and not paired:
            word.now = word.now.replace("were", "was")

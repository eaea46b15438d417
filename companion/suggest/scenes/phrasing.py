"""A thread's name inside a sentence. Typed words go in only where they plainly read as a name."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from companion.rules.squad import sentence
from companion.story import grammar
from companion.story.accents import fold
from companion.story.fiction import Fiction, Thread, name_for
from companion.story.mentions import called

# On a card: "[the truth about $thread|$lead’s secret]" is one or the other, and "[ over $thread]" is that or nothing.
_OPTIONAL = re.compile(r"\[([^][|]*\$thread[^][|]*)(?:\|([^][]*))?\]", re.IGNORECASE)
_ARTICLE, _ASKING = "the|an?|that|those", "what|who|whose|why|how|where|whether"
_HIS = re.compile(r"(?P<who>(?:[A-ZÀ-Ỹ][\w.]* ){0,2}[A-ZÀ-Ỹ]\w*)['’]s (?P<what>.+)")
_OF_HIM = re.compile(r"the (?P<what>[\w -]+) (?:of|to|with) (?P<who>[A-ZÀ-Ỹ][\w. ]*)")
_PERSONAL = re.compile(
    r"\b(?:\w*mother|\w*father|brother|sister|wife|son|daughter|girl|boy|family|friend|death|body|life|wound"
    r"|eyes|hands?|legs?|feet|nerves?|name|word|past)\b"
)
# A pronoun would take its meaning from the card.
_NOT_A_NAME = re.compile(r"\b(?:i|my|me|we|us|our|you|your|he|him|his|she|her|they|them|their)\b|[.!:;](?!\d)| -+ ")
_VERB = re.compile(
    r"\b(?:is|are|was|were|has|have|had|will|wont|must|can|cant|did|does|owes|knows|wants|needs|hates|blames)\b"
)
_CLAUSE = re.compile(rf"\b(?:that|which|{_ASKING})\b")
# "Find the radio", "owes Saint money".
_OPENS_WITH_A_VERB = re.compile(r"(?!(?:the|an?|\w+ing) )\w+ (?:the|an?|@)(?!\w)")
# "Lien knows", "Phuc and Binh went on", "Hoa at the wheel", but not "Lien and the baby".
_SOMEONE_DOES = re.compile(r"@(?: and @)? (?!(?:and|the)\b)[a-z]")
# "the body surfaced", "houses waiting", "why sorry".
_A_HEADLINE = re.compile(rf"(?:the |an? )?+\w+ \w{{2,}}[^e](?:ed)$|(?!the |an? )\w+ \w{{3,}}ing$|(?:{_ASKING}) \w+$")
# "Bad blood over the quarrel" says nothing twice.
_SAYS_LITTLE = re.compile(
    r"\b(?:quarrel|argument|trouble|business|secret|grudge|feud|promise|debt|score|silence|matter)\b"
)
_A_BARE_THING = re.compile(
    r"(?!(?:left|lost|shot|sold|took|stole|\w+ed) )(?:[\w-]+ )?[\w-]+(?: (?:in|on|of|at|from) the [\w -]+)?"
)
_OPENS_AS_A_NAME = re.compile(rf"(?:{_ARTICLE}|(?:{_ASKING})(?:['’]?s)?) |\w+ing (?:the|an?|@|out|home)(?!\w)")
# "Why did he run" does not read after "about".
_INVERTED = re.compile(
    r"(?:why|how|where) (?:is|was|are|were)\b|(?:why|how|where|what) (?:did|does|do|will|would|can)\b"
)
_COUNTED = r"(?:no|one|two|three|some\w*)\b"
_LONGEST = 9
_FEWEST_WORDS, _MOST_WORDS = 3, 40


def proper(name: str) -> str:
    """A name that was typed in small letters, as it is printed. "the ferryman" is no name."""
    return name.title() if name.islower() and not re.match(rf"(?:{_ARTICLE}) |.*['’]", name) else name


def phrase_for(thread: Thread, fiction: Fiction) -> str:
    """Its name, as it reads after "about". If that is no name, one is made of who is in it."""
    names = fiction.names(filter(None, (thread.holder, *thread.about, *thread.known_to)))
    name = thread.name.strip('?.!“”" ')
    if thread.holder:
        name = re.sub(r"(?i)^(?:my|his) ", f"{fiction.name(thread.holder)}’s ", name)
    plain_name = _marked(name, ())
    names += tuple(one.name for one in fiction.people if _name_in(one.name).fullmatch(plain_name))
    name = _with_capitals(name, names)
    # Only a name that he typed is held against the full words.
    text = thread.text if thread.origin == "gm" else ""
    if (thread.origin == "gm" or thread.kept) and not _is_a_name(name, names, text):
        # A loss is not "what happened to" somebody who is alive and well.
        well = {one.id for one in fiction.people if one.status == "alive" and thread.kind == "loss"}
        plain = replace(thread, about=tuple(who for who in thread.about if who not in well))
        return _with_capitals(name_for(plain, fiction), names)
    first, _, rest = name.partition(" ")
    if asks := re.fullmatch(rf"({_ASKING})(['’]?s)?", first.lower()):
        return f"{asks[1]}{'’s' if asks[2] else ''} {rest}"
    if re.fullmatch(_ARTICLE, first.lower()):
        return f"{first.lower()} {rest}"
    return f"the {first.lower()} {rest}".rstrip() if _wants_an_article(name, names, thread.text) else name


def among(phrase: str, cast: Iterable[str]) -> str:
    """The phrase in a sentence about these people: "Saint’s photograph" is "the photograph" when he is there."""
    his = _HIS.fullmatch(phrase) or _OF_HIM.fullmatch(phrase)
    his_alone = his and _marked(his["who"], cast) == "@" and not _PERSONAL.search(fold(his["what"]))
    return f"the {his['what']}" if his and his_alone else phrase


def adds_something(phrase: str, kind: str, cast: Iterable[str]) -> bool:
    """Whether it is worth saying where a card can do without it. Only a question reads well as a clause."""
    plain = _marked(among(phrase, cast), cast)
    if re.match(rf"(?:{_ASKING})\b", plain):
        return kind == "question" and "@" not in plain
    return "@" not in plain and not _SAYS_LITTLE.search(plain)


def as_said(thread: Thread, fiction: Fiction) -> str:
    """Its full words, with the capitals that a hurried GM left out."""
    said = sentence(
        _with_capitals(thread.words, fiction.names(filter(None, (thread.holder, *thread.about, *thread.known_to))))
    )
    return re.sub(r"(?<=\w{3}[.?!] )[a-z]", lambda first: first[0].upper(), said)


def as_an_opening(thread: Thread, fiction: Fiction) -> str:
    """The GM's own words for it, as sentences that a prompt can start with. Empty if they cannot be read aloud."""
    typed = thread.words
    if thread.private or not (thread.origin == "gm" or thread.kept) or thread.source or "\n" in typed:
        return ""
    if not _FEWEST_WORDS <= len(typed.split()) <= _MOST_WORDS or grammar.speaks(typed, for_the_squad=False):
        return ""
    return grammar.as_sentences(typed, tuple(person.name for person in fiction.people)) or ""


def worded(words: str, with_name: bool) -> str:
    return _OPTIONAL.sub(lambda choice: choice[1] if with_name else choice[2] or "", words)


def _with_capitals(words: str, names: Iterable[str]) -> str:
    """ "lockers seat" is "Locker’s seat". After an article the word is a thing, as in "the temple roof"."""
    for word in {word for name in names if proper(name)[:1].isupper() for word in proper(name).split()}:
        typed = rf"(?<!\bthe )(?<!\ba )\b(?:{re.escape(word.lower())}|{re.escape(word)})"
        words = re.sub(rf"{typed}\b", word, re.sub(rf"{typed}s(?= \w)", f"{word}’s", words))
    return words


def _is_a_name(words: str, names: Iterable[str], text: str) -> bool:
    plain = _marked(words, names)
    verb, clause = _VERB.search(plain), _CLAUSE.search(plain)
    if verb and not (clause and clause.start() < verb.start()):
        return False
    if (
        _A_HEADLINE.match(plain)
        or _INVERTED.match(plain)
        or not (_OPENS_AS_A_NAME.match(plain) or _names_a_thing(words, plain, text))
    ):
        return False
    does = _SOMEONE_DOES.match(plain) or (_OPENS_WITH_A_VERB.match(plain) and not _CLAUSE.match(plain))
    return not (does or _NOT_A_NAME.search(plain) or len(plain.split()) > _LONGEST)


def _names_a_thing(words: str, plain: str, text: str) -> bool:
    """A label with no article may be a catchphrase, so the thread's full words must speak of the same thing."""
    if plain == "@" or plain.startswith("@ and "):
        return True
    if " " in words and "@" not in plain and all(word[0].isupper() or word.isdigit() for word in words.split()):
        return not re.match(_COUNTED, plain) and (not text or words in text or bool(re.search(r"\d", words)))
    # "Guide’s pay" has its capital only because it opens the label.
    owner = _HIS.fullmatch(words)
    his = re.match(r"@['’]s ", plain) or (owner and (not text or owner["who"] in text))
    if his and _PERSONAL.search(plain):
        return True
    if not his and (re.match(_COUNTED, plain) or not _A_BARE_THING.fullmatch(plain)):
        return False
    thing = re.escape(re.split(" (?:in|on|of|at|from) ", plain)[0].split()[-1].removesuffix("s"))
    # One word alone could be anybody's name, until it is seen after an article.
    if " " not in plain:
        return bool(re.search(rf"\b(?:the|an?|his|her) (?:\w+ )?{thing}s?\b", fold(text)))
    return not text or bool(re.search(rf"\b{thing}", fold(text)))


def _wants_an_article(words: str, names: Iterable[str], text: str) -> bool:
    """ "missing morphine" does, and "Con Thien", "tunnel 9" and "getting Lien out" do not."""
    plain, (first, *rest) = _marked(words, names), words.split() or [""]
    if re.search(rf"^@|\d|^\S+['’]s |^\w+ing (?:the|an?|@|out|home)(?!\w)|^{_COUNTED}", plain):
        return False
    alone = not rest and not re.search(rf"\b{re.escape(first.lower())}", text)
    a_proper_noun = alone or (rest and rest[0][0].isupper()) or re.search(rf"[a-z,] {re.escape(first)}\b", text)
    return first.islower() or (first.istitle() and not a_proper_noun)


def _marked(words: str, names: Iterable[str]) -> str:
    """Without case, accents or a title's stop, and with "@" for each of these names."""
    plain = re.sub(r"\b(lt|sgt|capt|cpl|mrs?)\.", r"\1", fold(words))
    for name in names:
        plain = _name_in(name).sub("@", plain)
    return plain


@lru_cache(maxsize=1024)
def _name_in(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b{called(name)}\b")

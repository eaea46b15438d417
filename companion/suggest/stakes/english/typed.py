"""What was typed, cleared of everything but the winning stake itself."""

import re
import unicodedata

from companion.rules.profiles import APPROACH_MEANS

MAX_TEXT = 600
_WHO = r"(?:big white|the \w+|\w+)"
_IF_WIN = re.compile(
    rf"(?i)(?:^(?:ok|so|and|well|,| )*|[,;./] *)(?:if {_WHO} wins?|when i win|on a win)\b"
    r"(?: (?:this one|this|the roll|the conflict)(?= ?[,:]| i\b| he\b|$))?[\s,:;.…=>—–-]*(?:then\b,?)?"
    rf"| if {_WHO} wins?\W*$"
)
_IF_LOSE = re.compile(rf"(?i)(?:\b(?:and|but|or) )?(?:\bif {_WHO} loo?ses?(?! my\b)\b|\b(?:lose|loss) ?:).*")
_LABEL = re.compile(
    rf"(?i)(?:(?:\w+ing (?:on )?|for )?(?:my |his |a |the )?burden|{'|'.join(APPROACH_MEANS)}|(?:my )?(?:stakes?|win))"
    r"(?: scene)?\s*(?::|[—–-]+\s)\s*|\([\w ]*burden[\w ]*\)\s*"
    r"|[-*•>]+\s*|ok(?:ay)?,? (?:so,? )?(?=(?:the|i|we|he|my) )"
)
_A_STAKE = "(?:(?:my|his|the) )?(?:winning )?(?:w|win|goal|objective|stakes?|success|going for|aim)"
_MEANS_TO = re.compile(r"(?i)^((?:big )?\w+) (?:is (?:trying|hoping|aiming)|would like)(?= to )")
# Ways of saying "this is my stake", each with what stands in its place.
_PREAMBLES = tuple(
    (re.compile(f"(?i)^(?:{words})"), plainly)
    for words, plainly in (
        (r"(?:(?:yeah|ok(?:ay)?|so|lol|basically|well|um+),? )+(?!that |much |many |long |far )", ""),
        (r"(?:honestly|frankly|look|i guess|i suppose|i think),? (?=i |we |just |to )", ""),
        (rf"{_A_STAKE}(?: ?[:=]| -+>?| is(?: that)?| means(?: that)?) ", ""),
        (r"(?:on a (?:success|win)|if (?:this|it) goes my way|if i (?:succeed|beat him|pull (?:this|it) off)),? ", ""),
        (r"(?:should i win|winning means(?: that)?),? |\[?(?:big )?\w+ wins: ", ""),
        (r"i(?:'m| am) (?:trying|hoping|aiming) (?=to )|i only want |all i want is (?!to |for )", "I want "),
        (r"i(?:'m| am) hoping (?:that )?", ""),
        (r"\(\w+(?: \w+)?\) ", ""),
        (r"(?:i |we )?wins?(?:,| and) (?=\w)(?!(?:big|keep|get|take)\b)", ""),
        (r"hoping (?:that )?(?!to |for )|(?:all|what) i want(?: is (?=to |for )|: )", ""),
        (r"(?:just )?that (?=(?:i|we|he|she|they|the|my|nobody|no one|(?-i:[A-Z]\w+)) )", ""),
        (r"(?:just )?(?:to not|not to) ", "I don't "),
        (r"(?:just |hoping |trying |aiming )?to (?!the |a |my |his )", "I want to "),
        (r"(?:just |hoping )?for (?=(?:\w+ ){1,3}to )|would like ", "I want "),
        (r"what he wants is(?: for)? ", "he wants "),
    )
)
_ASIDE = re.compile(
    r"(?i)\s*\([^()]*\bd\d+\b[^()]*\)|,? (?:lol|lmao|haha|pls|plz|i guess|thanks(?<=me thanks))\W*$"
    r"|(?:,|(?<=tonight)|(?<=today)|(?<=now)) (?:boys|guys|man|baby|fellas|dammit)\W*$"
    r"|[,.] (?:period|full stop|end of story|that'?s (?:it|all)|(?:i )?don'?t care(?: (?:how|where|who|which))?)\W*$"
)


def plain(text: str) -> str:
    """One line, with straight apostrophes, curly quotes and no pictures or control characters."""
    text = unicodedata.normalize("NFC", text[:MAX_TEXT].rsplit(" ", 1)[0] if len(text) > MAX_TEXT else text)
    text = "".join(
        " " if unicodedata.category(c) in ("Cc", "Cs", "Cf", "So", "Co") or c == "\ufe0f" else c for c in text
    )
    text = " ".join(text.replace("’", "'").replace("‘", "'").split())
    text = re.sub(r"(?<!\S)'(?!em\b|til\b|cause\b)(\w.*?)'(?!\w)", r"“\1”", text)
    return re.sub(r'["“”]([^"“”]*)["“”]', r"“\1”", text).replace('"', "")


def winning_part(text: str) -> str:
    text = re.sub(r"(?i)^lol ", "", _unquoted(plain(text)))
    if found := _IF_WIN.search(text):
        before, after = text[: found.start()], _IF_LOSE.sub("", text[found.end() :])
        text = after if re.search(r"\w", after) else before
    text = _ASIDE.sub("", _IF_LOSE.sub("", text)).strip()
    while (label := _LABEL.match(text)) and label.end() < len(text):
        text = text[label.end() :]
    for preamble, plainly in _PREAMBLES:
        text = preamble.sub(plainly, text)
    text = _MEANS_TO.sub(r"\1 wants", text)
    return _unquoted(text.strip(" ,;:.…!/|—–-"))


def _unquoted(text: str) -> str:
    whole = re.fullmatch(r"“([^“”]*)”[.!]?", text)
    return whole[1].strip(" .!,") if whole else text

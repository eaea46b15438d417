"""What was typed, cleared of everything but the winning stake itself."""

import re
import unicodedata

from companion.rules.profiles import APPROACH_MEANS

MAX_TEXT = 600
_WHO = r"(?:big white|the \w+|\w+)"
_IF_WIN = re.compile(
    rf"(?i)(?:^(?:ok|so|and|well|,| )*|[,;./] *)(?:if {_WHO} wins?|when i win|on a win)\b"
    r"(?: (?:this|this one|the roll|the conflict)(?= ?[,:]| i\b))?[\s,:;.…=>—–-]*(?:then\b,?)?"
    rf"| if {_WHO} wins?\W*$"
)
_IF_LOSE = re.compile(rf"(?i)(?:\b(?:and|but|or) )?(?:\bif {_WHO} loo?ses?(?! my\b)\b|\b(?:lose|loss) ?:).*")
_LABEL = re.compile(
    rf"(?i)(?:(?:\w+ing (?:on )?|for )?(?:my |his |a |the )?burden|{'|'.join(APPROACH_MEANS)}|(?:my )?(?:stakes?|win))"
    r"(?: scene)?\s*(?::|[—–-]+\s)\s*|\([\w ]*burden[\w ]*\)\s*"
    r"|[-*•>]+\s*|ok(?:ay)?,? (?:so,? )?(?=(?:the|i|we|he|my) )"
)
_ASIDE = re.compile(r"(?i)\s*\([^()]*\bd\d+\b[^()]*\)|,? (?:lol|lmao|haha|pls|plz)\W*$")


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
    text = _unquoted(plain(text))
    if found := _IF_WIN.search(text):
        before, after = text[: found.start()], _IF_LOSE.sub("", text[found.end() :])
        text = after if re.search(r"\w", after) else before
    text = _ASIDE.sub("", _IF_LOSE.sub("", text)).strip()
    while (label := _LABEL.match(text)) and label.end() < len(text):
        text = text[label.end() :]
    return _unquoted(text.strip(" ,;:.…!/|—–-"))


def _unquoted(text: str) -> str:
    whole = re.fullmatch(r"“([^“”]*)”[.!]?", text)
    return whole[1].strip(" .!,") if whole else text

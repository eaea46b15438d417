"""What was typed, cleared of everything but the winning stake itself."""

import re
import unicodedata

from companion.rules.profiles import APPROACH_MEANS

MAX_TEXT = 600
_WHO = r"(?:big white|the \w+|\w+)"
_IF_WIN = re.compile(
    rf"(?i)\b(?:(?:if|fi|iff|assuming|provided) ?{_WHO} (?:wins?|wn|wni|iwn|won|succeeds?)"
    r"|^if (?:i beat \w+|i roll \w+|(?:this|it) works|it goes my way)|^(?:a win|winning) (?:means|gets me)(?: that)?"
    r"|^i want to win so(?: that)?|^if (?:he|they) loo?ses?(?=,? (?:then )?(?:he|they|i)\b)"
    r"|(?:when|should) (?:i|we) win|on a (?:win|success))\b"
    r"(?: (?:this one|this|the roll|the conflict|here)\b(?=\s*[,:]|\s+(?:then|i|we)\b))?[\s,:;.…=>—–-]*(?:then\b,?)?"
)
_IF_LOSE = re.compile(
    rf"(?i)(?:\b(?:and|but|or) )?(?:\bif {_WHO} (?:loo?ses?(?! my\b)|lost|fails?|do(?:es)?n'?t(?: win|(?=,)))\b"
    r"|\b(?:on a loss|otherwise|or else)\b|\bif not,|\b(?:lose|loss|losing)(?: stakes?)? ?[:=]|(?<=[;./] )lose\b).*"
)
_LABEL = re.compile(
    rf"(?i)^(?:(?:ok(?:ay)?|so|um+|uh+|hmm+|alright|all right|basically|honestly|i guess|i think)\b[\s,.:-]+"
    rf"|(?:(?:ad+res+ing |for )?(?:my |his |a |the )?burden|well|look|fine|{'|'.join(APPROACH_MEANS)})"
    r"(?: approach| scene| conflict)?\s*[,.:—–-]+\s*"
    r"|(?:my |his |our |the |\w+'s )?(?:win(?:ning)? )?(?:stakes?|goal|win)"
    r"(?:\s*[:=—–-]+>?|(?: is| are)\b:?(?: that)?)\s*"
    r"|[-*•>]+\s*|\d[.)] )"
)
_REAL_GOAL = re.compile(
    r"(?i)\b(?:(?:my |his |the )?(?:real|actual|true) (?:goal|aim|stakes?)(?: is)?(?: that)?"
    r"|what (?:i|he) (?:really|actually) wants? is(?: that)?|but (?:really|secretly)(?=,? i\b))[\s:,=-]+"
)
_ASIDE = re.compile(
    r"(?i)\s*(?:\([^()]*\)|\[[^\[\]]*\]|[:;]-?[()dp](?!\w)|"
    r"(?<!say)(?<!says),? \b(?:lol|lmao|haha|pls|plz|please|i guess|tbh)\W*$)"
)
# Reasons and emphasis that trail a stake and are no part of it.
_AFTERTHOUGHT = re.compile(
    r"(?i)(?:[,.;!]| -+|—|…)\s*(?:(?:because|cause|cuz|bc|since|after all)\b.*"
    r"|(?:\w+'?(?:s|ve)?|\w+ ha(?:s|ve)) (?:earned|deserves?|owes? \w+ that)\b.*"
    r"|(?:that|it)(?:'?s| is) (?:all|it|final|only fair|the stakes?|my stakes?|the deal|the whole|what)\b.*"
    r"|(?:s?he|they|ours|mine|the (?:guy|kid|man))(?:'?s|'?re| is| are| has| was)"
    r" (?!alive|fine|ok|dead|safe|gone|out|in\b|there|not|still|going|gonna|free|back|home)[^,.;]*"
    r"|(?:period|full stop|end of story|simple as that|(?:god ?)?dam[mn] ?it|i swear|i mean it|ok(?:ay)?|right|man|sir"
    r"|asap|obviously|somehow|seriously|i hope|i think|whatever|thanks|no matter what|i don'?t care\b.*)\W*)$"
)
_PLACES = "the|a|my|town|bangkok|hawaii|sydney|japan|saigon|da|jail|mass|church"
# Other ways of asking, each put as one that the later steps know.
_REPHRASED = tuple(
    (re.compile(pattern, re.IGNORECASE), plainly)
    for pattern, plainly in (
        (
            r"^(?:please|just once|for once(?: in my life)?|if successful|i win(?: and|,|:| =)|success:)[\s,]+(?=\w)",
            "",
        ),
        (r"^(?:the point is(?: that)?|let'?s say(?: that)?) ", ""),
        (r"^(?:what|all) i want ?[:=—–-]+ ?", "I want "),
        (r"^i(?:'?m| am) going for ", ""),
        (r",? and i quote[,:]? ([^“”]+)$", r" “\1”"),
        (r", (?:i think|i guess|i hope|like|you know),(?= )", ""),
        (r"^(?:maybe|at least|who cares,) (?=\w+ \w+ \w)", ""),
        (r"^finally,? (?=(?:a|an|some) )", ""),
        (r"^(?=(?:can|pack|case|bottle|pair|night|day|week) (?:of|off)\b)", "a "),
        (r"\bto (go|come) (?=(?:see|get|find|talk|visit|help|look|tell)\b)", r"to \1 and "),
        # The threat that backs a demand is what happens if he loses.
        (r"^(?!either\b)(\w+ \w+s\b.*?),? or (?:i|we)(?:'ll)? \w+ \w.*$", r"\1"),
        (r"^early out\b", "I get an early out"),
        (r"^i succeed (?:at|in) ", ""),
        (r"^(“[^“”]*?)[.!]?”[.,]? that'?s what (.+) (?:says|tells me)$", r"\2 says \1”"),
        (r"\?\s*(?:yes|yeah|yep)\W*$", ""),
        (r"^(?!(?:i|we)\b)((?:\w+ ){1,2}says),? (i'?m sorry|i love you|i forgive you|thank you)\b", r"\1 “\2”"),
        (r"\bre: ", "about "),
        (r"\b(i|the|a|to|and|we|my) \1\b", r"\1"),
        (r"^pop smoke\b", "I pop smoke"),
        (r"^i, \w+, ", "I "),
        (r"^still (?=alive|here|standing)", "I am still "),
        (r"\b(lets? (?:me|us|him)) to (?=go|stay|keep|have|take)", r"\1 "),
        (r"\b(a (?:\w+ )?(?:night|day|week|month|moment|minute))s (?=sleep|rest|pay|leave|peace|ration)", r"\1's "),
        (r"^hands off (?=my|our|the)", "nobody touches "),
        (r"^(?:best case|ideally|with (?:any )?luck|god willing|yes|yeah)[,:]? (?=\w+ \w)", ""),
        (r"^zero (?=\w+s\b)", "no "),
        (r"^i(?:'?d| would|'?ll) (?:settle|kill) for ", "I want "),
        (r"^let (?:me|us) (?=(?:through|thru|in|out|across|off|past)\b)", "I get "),
        (r"^gods\b", "God's"),
        (r" @ ", " at "),
        (r"^would like (?=to )", "I want "),
        (r" (?:god ?)?dam[mn] ?it\W*$", ""),
        (r"\bpt man\b", "point man"),
        (r"^(?:plt|platoon) (?=sgt|sergeant)", "the platoon "),
        (r"^mine (?=is the \w+ that)", "ours "),
        (r"^(?:can|could|may) (i|we)\b", r"\1"),
        (r"\b(wants?|needs?|gets?) 2 (?=(?:know|go|be|get|see|find|keep|stay)\b)", r"\1 to "),
        (r"^(?:wants?|needs?|wanna) (?=\w)(?!.*\bhis\b)", "I want "),
        (r"^(?:trying|gonna|going)(?: to)? (?=(?:get|make|find|keep|stop|save|be|take|talk|kill|go)\b)", "I want to "),
        (rf"^(i|we)(?:'?m| am|'re| are) (?:gonna|going to) (?!(?:{_PLACES})\b)(?=(?-i:[a-z]))", r"\1 want to "),
        (r"^(?:hoping|hope|hopefully|wish)\b,? ", "I hope "),
        (r"^let ((?:the|my) \w+) (?=be\b)", r"I want \1 to "),
        (r"^(i|we)(?:'ll| will) (?!not\b|never\b)", r"\1 want to "),
        (
            r"^(?:i'?d (?:really )?(?:love|like) it if|it(?:'d| would) be \w+ if|i'?d rather|if only) (?=\w+ \w)",
            "I wish ",
        ),
        (r"^were (?=(?:back|all|not|out|across|off|in|on|home|even|friends)\b)", "we're "),
        (r"^(?:myself|me) and\b", "I and"),
        (r"^ill (?=\w)", "I want to "),
        (r"^y'?all\b", "they"),
        (r"\b(i|we) ain'?t\b", r"\1 aren't"),
        (r"\b(\w+)[.!] just \1$", r"\1"),
        (r"^for (?=(?:\S+ ){1,3}to \w)", "I want "),
        (
            rf"^(“[^“”]*?)[.!]?”[\s,—–-]*(?:from |says )?(?!and\b)({_WHO})(?: says)?(?=,|$| to | in | with )",
            r"\2 says \1”",
        ),
        (r"^(big white|the \w+|\w+): ?(?=“)", r"\1 says "),
        (r"^(“[^“”]*?)[.!]?”[.,]?(?= and )", r"I say \1,”"),
    )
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
    text = _unquoted(plain(text))
    if (goal := _REAL_GOAL.search(text)) and text[goal.end() :].strip(" )"):
        text = text[goal.end() :].rstrip(")")
    if found := _IF_WIN.search(text):
        before, after = text[: found.start()], _IF_WIN.split(_IF_LOSE.sub("", text[found.end() :]))[0]
        text = after if re.search(r"\w", after) else before
    text = _ASIDE.sub("", _IF_LOSE.sub("", text)).strip()
    said, quote, after = text.rpartition("”")
    text = said + quote + _AFTERTHOUGHT.sub("", after)
    while (label := _LABEL.match(text)) and label.end() < len(text):
        text = text[label.end() :]
    for pattern, plainly in _REPHRASED:
        text = pattern.sub(plainly, text)
    return _unquoted(text.strip(" ,;:.…!?(/|—–-"))


def _unquoted(text: str) -> str:
    whole = re.fullmatch(r"“([^“”]*)”[.!]?", text)
    return whole[1].strip(" .!?,") if whole else text

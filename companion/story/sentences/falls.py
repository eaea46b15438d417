"""How a man fell and what it came to, as one sentence."""

import re

from companion.rules.squad import SQUAD, name
from companion.story import grammar
from companion.story.grammar.words import known, past_forms
from companion.story.harm import HARMS, Harm

_WHERE = re.compile(
    r"(?:in|on|at|by|under|behind|beside|near|while|halfway|\w+ (?:feet|yards) (?:short of|from)) ", re.IGNORECASE
)
# "Falling tree" is no deed of his, and "pulling Ram out" is.
_DOING = re.compile(r"\w+(?<!th)(?<!morn)(?<!even)ing (?:[A-Z]|(?:an?|the|his|to|up|out|back|across|over|for|on|in) )")
_STATE = re.compile(r"(?:still|too|shot|hit|alone|asleep|un(?:covered|armed|seen))[ ,]", re.IGNORECASE)
_STRUCK = re.compile(r"(?:was )?(shot|hit|blown up|crushed|stabbed) (.+)")
# He lived a while, or the sentence has gone on to something else.
_LIVED_ON = re.compile(r"\b(?:and|but|then|never|until|till|out)\b|^at ")
_VITAL = re.compile(r"(?:in|through) the (?:back|belly|chest|face|gut|head|heart|lung|neck|stomach|throat)\b(?! of)")
_CARRIED_OFF = re.compile(r"(?:flown|hoisted|lifted|carried|dragged|sent|blown) (?:out|off|home|up)\b")
_A_WEAPON = re.compile(
    r"(?:(first|second|concrete|stone) )?([a-z]+(?: [a-z]+)??)(?:\.|(,? )((?:in|on|at|while|\w+ing) .+))"
)
_IN_ORDER = re.compile(r"(?:first|last) (?:(man) )?(?:in|into|out|on|off|over|across|up|through)\b")
_HIS_DEATH = re.compile(
    r"\b(?:killed(?! (?:an?|the|his|two|three)\b)|kills? him|die[ds]?|(?<!the )(?<!a )dead|(?:to|his) death|his body"
    r"|drown(?:ed|s)|ble(?:d|eds) out|last breath|never came (?:up|back)|kia)\b",
    re.IGNORECASE,
)
_OF_ANOTHER = re.compile(r"\b(?:who|whom|that|which|where)\b[^,;.]*")


def states_his_death(who: str, words: str) -> bool:
    """ "Shot beside the man who saw Ames drown" and "hit where Ram died" speak only of another's."""
    others = "|".join(name(one) for one in SQUAD if one != who)
    theirs = rf"\b(?:{others}) (?:was |had )?(?:died|killed(?! him)|dead|drowned)|\b(?:killed|dead) (?:{others})"
    return bool(_HIS_DEATH.search(re.sub(theirs, "", _OF_ANOTHER.sub(_if_of_him, words))))


def _if_of_him(clause: re.Match[str]) -> str:
    return clause[0] if re.match(r"\w+ (?:he|killed him)\b", clause[0]) else ""


def with_its_end(man: str, words: str) -> str:
    """His own sentence, with the death that it leaves unsaid. Empty if the two cannot be joined."""
    if not (words.startswith(f"{man} ") and words.endswith(".")) or re.search(r"[.!?;:]", words[:-1]):
        return ""
    rest = words[len(man) + 1 : -1]
    if rest.startswith("was ") and (struck := _struck_dead(man, rest)):
        return f"{struck}."
    if rest.startswith("was ") and _DOING.match(rest[4:]):
        return f"{man} was killed {rest[4:]}."
    if re.search(r"\b(?:and|but|when|while|until|so|then)\b", rest) or not _is_his_own_act(rest):
        return ""
    if rest.startswith("was "):
        return f"{man} {rest}{',' * (',' in rest)} when he was killed."
    return f"{man} {rest}, and was killed."


def _is_his_own_act(rest: str) -> bool:
    """After "was hit" or "burned", the killing would sound like a second blow."""
    first, second, *_ = [*rest.split(), ""]
    if first == "was":
        return bool(_WHERE.match(f"{second} ")) or second in ("asleep", "alone", "still")
    return first in ("stood", "ran", "went", "turned", "stayed", "got", "looked", "crawled", "stopped", "reached")


def with_his_name(man: str, words: str, *, unsaid: bool) -> str:
    """ "The roof came down on him" is "…on Bull", or how he was killed if that is `unsaid`.

    Empty if it may be another man.
    """
    his = re.search(r"\b(?:[Hh]e|him|[Hh]is)\b(?!’)", words)
    if not his or grammar.names_a_man(words[: his.start()]) or "“" in words[: his.start()]:
        return ""
    if unsaid:
        plain = re.match(r"(?:The|An?) [^.,;:]*\.$", words)
        return f"{man} was killed when {words[0].lower()}{words[1:]}" if plain else ""
    return f"{words[: his.start()]}{man}{'’s' * (his[0].lower() == 'his')}{words[his.end() :]}"


def with_its_man(man: str, what: Harm, fragment: str, people: tuple[str, ...], turn: int) -> str:
    """ "On the roof." is "Bull was killed on the roof." A colon joins what no verb can be guessed for."""
    first, second, *_ = [*re.findall(r"\w+", fragment), "", ""]
    names = {part for one in (*map(name, SQUAD), *map(grammar.written_out, people)) for part in re.findall(r"\w+", one)}
    proper = first in names or first != first.capitalize() or first == "I"
    leads_in = _WHERE.match(fragment) or _DOING.match(fragment)
    if not proper and (leads_in or _STATE.match(fragment) or not second.istitle() or second in names):
        fragment = fragment[0].lower() + fragment[1:]
    if what == "kill" and fragment.startswith("killed "):
        return f"{man} was {fragment}"
    if plain := _with_a_verb(man, what, fragment):
        return plain
    died = what == "kill" and turn % 2 and first.lower() != "by"
    fact = f"{man} died" if died else f"{man} was {HARMS[what]}"
    if leads_in and what in ("kill", "wound", "serious"):
        return f"{fact} {fragment}"
    return f"{fact}{',' if _STATE.match(fragment) else ':'} {fragment}"


def _struck_dead(man: str, words: str) -> str:
    """ "Shot covering the hole" is "was shot and killed while covering the hole"."""
    if not (found := _STRUCK.fullmatch(words)) or _LIVED_ON.search(found[2]):
        return ""
    how, rest = found.groups()
    if any(word in past_forms() for word in re.findall(r", (?:he )?(\w+)", rest)):
        return ""
    if _VITAL.match(rest):
        return f"{man} was fatally {how} {rest}"
    # A bullet in the arm may not be what killed him.
    if any(word.removesuffix("s") in known("body") for word in re.findall(r"\w+", rest)[:4]):
        return ""
    if _DOING.match(rest):
        return f"{man} was {how} and killed while {rest}"
    return f"{man} was {how} and killed {rest}" if _WHERE.match(rest) or rest.startswith("from ") else ""


def _with_a_verb(man: str, what: Harm, fragment: str) -> str:
    """The scraps that have only one reading. Empty for any other."""
    fact = f"was {HARMS[what]}"
    if what not in ("kill", "wound", "serious"):
        return ""
    if what == "kill" and (struck := _struck_dead(man, fragment)):
        return struck
    if what != "kill" and _CARRIED_OFF.match(fragment):
        blown = fragment.startswith("blown")
        return f"{man} {fact} {'when he' if blown else 'and'} was {fragment}"
    if what == "kill" and fragment.startswith("blown "):
        return f"{man} {fact} when he was {fragment}"
    if order := _IN_ORDER.match(fragment):
        return f"{man} was {'the ' if order[1] else ''}{fragment.rstrip('.')}, and {fact}."
    return f"{man} {fact} by {cause}" if (cause := _by_a_weapon(fragment)) else ""


def _by_a_weapon(fragment: str) -> str:
    """ "Rocket, holding the corner" is "a rocket while holding the corner"."""
    if not (found := _A_WEAPON.fullmatch(fragment)):
        return ""
    kind, weapon, pause, rest = (part or "" for part in found.groups())
    many = weapon in known("debris")
    if not many and weapon.replace(" ", "_") not in known("weapons"):
        return ""
    # With no comma, "sniper hiding in a tree" is not what he was doing.
    if rest and not _WHERE.match(rest):
        if pause == " " or weapon == "sniper" or not _DOING.match(rest):
            return ""
        rest = f"while {rest}"
    article = "the" if kind in ("first", "second") else "" if many else "a"
    if article == "the" and pause == ", ":
        weapon += ","  # not "the first rocket in his bunk"
    return " ".join(filter(None, (article, kind, weapon, rest))) + ("" if rest else ".")


def is_a_circumstance(words: str) -> bool:
    """ "In the gap that Temple left." has a verb, and is still no sentence."""
    return bool(_WHERE.match(words)) and "," not in words and not re.search(r"\b(?:he|they|it|was|were)\b", words)

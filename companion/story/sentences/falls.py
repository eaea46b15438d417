"""How a man fell and what it came to, as one sentence."""

import re

from companion.rules.squad import SQUAD, name
from companion.story import grammar
from companion.story.harm import HARMS, Harm

_WHERE = re.compile(r"(?:in|on|at|by|under|behind|beside|near|while) ", re.IGNORECASE)
# "Falling tree" is no deed of his, and "pulling Ram out" is.
_DOING = re.compile(r"\w+(?<!th)(?<!morn)(?<!even)ing (?:[A-Z]|(?:an?|the|his|to|up|out|back|across|over|for|on|in) )")
_STATE = re.compile(r"(?:still|too|shot|hit) ", re.IGNORECASE)
_A_CLAUSE = re.compile(r"\b(?:who|that|which|where|when|while|as|until|after|before|so|but)\b")
_NO_MOMENT = re.compile(r"(?:was|had|never|did|would|could|and)\b")


def with_its_end(man: str, words: str) -> str:
    """His own sentence, with the death that it leaves unsaid. Empty if the two cannot be joined."""
    if not (words.startswith(f"{man} ") and words.endswith(".")) or re.search(r"[.!?;:]", words[:-1]):
        return ""
    rest = words[len(man) + 1 : -1]
    # After a clause about another man, "and died" could be said of him.
    if "," not in rest and not (grammar.names_a_man(f" {rest}") and _A_CLAUSE.search(rest)):
        return f"{man} {rest}, and {'died' if 'was' in rest.split() else 'was killed'}."
    if re.match(r"was (?:shot|hit|\w+ed)\b", rest):
        return f"{man} was killed, {rest.removeprefix('was ')}."
    return "" if _NO_MOMENT.match(rest) or " when " in rest else f"{man} was killed when he {rest}."


def with_its_man(man: str, what: Harm, fragment: str, people: tuple[str, ...], turn: int) -> str:
    """ "On the roof." is "Bull was killed on the roof." A colon joins what no verb can be guessed for."""
    first, second, *_ = [*re.findall(r"\w+", fragment), "", ""]
    names = {part for one in (*map(name, SQUAD), *map(grammar.written_out, people)) for part in re.findall(r"\w+", one)}
    proper = first in names or first != first.capitalize() or first == "I"
    leads_in = _WHERE.match(fragment) or _DOING.match(fragment)
    if not proper and (leads_in or _STATE.match(fragment) or not second.istitle() or second in names):
        fragment = fragment[0].lower() + fragment[1:]
    died = what == "kill" and turn % 2 and first.lower() != "by"
    fact = f"{man} died" if died else f"{man} was {HARMS[what]}"
    if leads_in and what in ("kill", "wound", "serious"):
        return f"{fact} {fragment}"
    return f"{fact}{',' if _STATE.match(fragment) else ':'} {fragment}"


def is_a_circumstance(words: str) -> bool:
    """ "In the gap that Temple left." has a verb, and is still no sentence."""
    return bool(_WHERE.match(words)) and "," not in words and not re.search(r"\b(?:he|they|it|was|were)\b", words)

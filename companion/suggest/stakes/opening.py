"""The opening clause: a stake, however it was typed, as the GM would say it back to the player."""

import re
from dataclasses import dataclass

from companion.rules.squad import SQUAD, name, sentence
from companion.suggest.stakes import lexicon
from companion.suggest.stakes.cast import Person, man, mentions
from companion.suggest.stakes.fragments import is_action, whole_clause
from companion.suggest.stakes.moods import as_statement, in_the_present, is_garbled, unspliced
from companion.suggest.stakes.person import second_person, speaks_as_i
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.tidy import is_foreign, tidy
from companion.suggest.stakes.tokens import (
    CALL_SIGNS,
    at,
    bare,
    finite_verb,
    join,
    past_adverbs,
    split,
)
from companion.suggest.stakes.typed import plain, winning_part
from companion.suggest.stakes.wishes import wish_granted

_DONE_TO_OPPONENT = ("convince", "make", "persuade", "stop", "talk", "deck", "punch", "knock", "beat", "outshoot")
# A Grunt who is arguing the other side is not the one being shot, buried or patched up.
_NOT_TO_OPPONENT = frozenset(
    {"shoot", "kill", "waste", "execute", "finish", "bury", "mourn", "untie", "spare", "question"}
    | {"carry", "drag", "save", "bandage", "treat", "interrogate", "capture", "find", "leave", "bring"}
)
_BEFALLS = ("live", "survive", "die", "make", "pull", "get", "be", "isn't")
_VAGUE = ("the man", "the friend", "the dead man", "the guy", "the buddy", "the husband")
_DEATH = re.compile(r"\b(?:death|dead|died|killed|body|grave|effects)\b")
_HARM = re.compile(rf"{_DEATH.pattern}|\b(?:dying|wounded|hit|caught|captured)\b")
# A scene that opens on "he" is about someone it never names.
_STRANGER = re.compile(r"^(?:He|His)\b")
_DONE_FOR_BYSTANDER = ("hold", "bury", "spare", "carry", "save", "leave", "untie", "bring", "drag", "keep", "take")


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
    tokens = second_person(_he_is_the_grunt(as_statement(tokens, stake), stake), stake)
    clause = whole_clause(wish_granted(tokens))
    if not clause and _two_nouns(tokens):
        return Opening(f"You get “{quotation}”", ["you", "get", *tokens], quoted=True)
    if not clause or is_garbled(clause := in_the_present(clause)):
        return Opening(f"It goes as you say, “{quotation}”", tokens, quoted=True)
    tokens = _antecedents(split(join(unspliced(clause))), stake)
    return Opening(sentence(join(tokens)), tokens)


def _two_nouns(tokens: list[str]) -> bool:
    other = any(lexicon.is_adverb(word) or lexicon.is_past(word) or lexicon.is_helping(word) for word in tokens)
    return len(tokens) == 2 and finite_verb(tokens) is None and not other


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


def _he_is_the_grunt(tokens: list[str], stake: Stake) -> list[str]:
    """Some players say "he" of their own man."""
    if stake.grunt not in SQUAD or speaks_as_i(tokens):
        return tokens
    grunt = name(stake.grunt)
    if not any(bare(token) == grunt for token in tokens):
        if lexicon.is_singular(tokens[0]) and is_action(tokens[0], at(tokens, 1), finite_verb(tokens) == 1):
            return [grunt, *tokens]
        # "If Temple wins, Raven apologizes to him."
        first = next((i for i, token in enumerate(tokens) if token in ("he", "him")), None)
        if first is not None and re.search(rf"(?i)\bif {grunt} wins", stake.text):
            own = tokens[first] == "him" or first == 0
            return [*tokens[:first], grunt, *tokens[first + 1 :]] if own else tokens
    # Without a sign that the Grunt is meant, "he lives" is more likely about someone else, and stays as typed.
    meant = bool(re.search(r"(?i)if he wins|^(?:\w+ ){0,2}burden\b", stake.text))
    in_view = meant or (grunt in stake.scene and not re.search(r"(?i)\bsome(?:one|body)\b", stake.scene))
    alone = in_view and stake.against not in SQUAD and not any(p.pronoun == "he" for p in scene_people(stake))
    if tokens[0] == "his" and alone and not re.search("dead|killed|died|effects|body", stake.scene):
        return [f"{grunt}'s", *tokens[1:]]
    if tokens[0] not in ("he", "he's"):
        return tokens
    verb = lexicon.plural(at(tokens, past_adverbs(tokens, 1)))
    if verb == "want" or "him" in tokens:
        own = verb == "want" or (in_view and stake.against not in SQUAD)
    elif stake.against in SQUAD:
        # Nobody stakes a favor for his opponent.
        favor = bool(re.match(r"he (?:gets to|doesn't have to|can keep|is allowed|wins|keeps the)\b", " ".join(tokens)))
        third = any(p.pronoun == "he" and p.id != stake.against for p in scene_people(stake))
        own = (favor and in_view and not third) or any(bare(token) == name(stake.against) for token in tokens)
    else:
        others = [p for p in scene_people(stake) if p.pronoun == "he" and bare(p.name.split()[-1]) not in tokens]
        yields = verb in lexicon.words("fates") or verb in ("tell", "sign", "agree", "let", "believe", "back", "give")
        own = in_view and (not others or not (yields or others[0].id or others[0].side == "local"))
    if own and not any(bare(token) == name(stake.grunt) for token in tokens):
        return [name(stake.grunt) + tokens[0][2:], *tokens[1:]]
    return tokens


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
            tail = "'s" if word == "his" else {"'ll": " will", "'d": " would"}.get(tail, tail)
            return [*tokens[:index], *split(person.name + tail), *tokens[index + 1 :]]
        break
    return tokens


def _of_the_dead(tokens: list[str], index: int, stake: Stake) -> bool:
    """With a death in the scene, a "he" that neither acts on the Grunt nor is made to act may be the dead man."""
    if not _DEATH.search(stake.scene) or not index:
        return False
    before, after = lexicon.plural(at(tokens, index - 1)), tokens[index + 1 :]
    return not (before in (*_DONE_TO_OPPONENT, "tell", "and") or "you" in after or at(after, 0) == "to")


def _meant(pronoun: str, tokens: list[str], index: int, stake: Stake, named: set[str]) -> Person | None:
    """Where it could be either of two men, his own word is safer than a wrong name."""
    people = [p for p in scene_people(stake) if p.pronoun == pronoun and p.name not in named]
    others = list(dict.fromkeys(p for p in people if p.id != stake.against))
    if not {"died", "suffered", "suffer", "killed"}.isdisjoint(tokens[index + 1 : index + 4]):
        return None
    if _of_the_dead(tokens, index, stake) or (pronoun == "he" and _STRANGER.search(stake.scene)):
        return None
    opponent = man(stake.against) if pronoun == "he" and stake.against in SQUAD else None
    opponent = opponent if opponent and opponent.name not in named else None
    bystander = others[0] if len(others) == 1 and others[0].name not in _VAGUE else None
    if bystander and not bystander.id and (tokens[index] == "his" or index > (0 if bystander.side == "rank" else 4)):
        bystander = None
    if tokens[index].split("'")[0] in ("he", "she"):
        verb = lexicon.plural(at(tokens, past_adverbs(tokens, index + 1)))
        toward_you = not {"you", "your", "you're"}.isdisjoint(tokens[index:])
        suffers = not toward_you and (verb in _BEFALLS or "alive" in tokens or tokens[index].endswith("'s"))
        if suffers and others:
            return bystander if bystander and bystander.side != "rank" and (not opponent or verb != "get") else None
        if opponent:
            return opponent if toward_you or not (others or (suffers and _HARM.search(stake.scene))) else None
        return bystander
    verb = lexicon.plural(at(tokens, index - 1))
    if not opponent:
        return bystander
    if verb in _DONE_TO_OPPONENT or (verb == "get" and "to" in tokens[index : index + 2]):
        return opponent
    if not others:
        return None if _NOT_TO_OPPONENT & {verb, lexicon.from_gerund(verb)} else opponent
    return bystander if bystander and (verb in _DONE_FOR_BYSTANDER or bystander.side == "local") else None

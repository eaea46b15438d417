"""The opening clause: a stake, however it was typed, as the GM would say it back to the player."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise

from companion.rules.squad import SQUAD, name, sentence
from companion.story import grammar
from companion.suggest.stakes.english import lexicon
from companion.suggest.stakes.english.cast import in_scene
from companion.suggest.stakes.english.clause import is_action, whole_clause
from companion.suggest.stakes.english.person import conjugate, second_person, speaks_as_i
from companion.suggest.stakes.english.tidy import is_foreign, tidy
from companion.suggest.stakes.english.tokens import at, bare, finite_verb, join, means_is, past_adverbs, split
from companion.suggest.stakes.english.typed import winning_part
from companion.suggest.stakes.stake import Stake

# For a stake that cannot be turned safely, with his own words after it.
UNTURNED = "You get what you asked for"
_WHITE = re.compile(r"(?:(?<![Bb]ig )(?<![Tt]he )(?<!\ba )\bWhite|^white)\b(?! (?:Marine|guy|boy|m[ae]n|House|flag))")
# Signs, a numbered corps, a verb left hanging, or a second sentence that may be spoken to someone else.
_UNSAFE = re.compile(
    r"(?i)[=<>]|\bI Corps|\band not (?:get|be|tell|let|have|go|say)\b"
    r"|\bI mean\b|[.!] +(?:i|we|he|they)\b.*,"
)
_LATER_SENTENCE = re.compile(r"(?i)(?<=\w{4})[.!] +(?!(?:i|we|he|they|and|it'?s|that'?s)\b)([^.!]+)")
_TO_HIM = {"your": "his", "yours": "his", "yourself": "himself", "you're": "he's"}
PLAIN = "It does not happen."


@dataclass(frozen=True, slots=True)
class Opening:
    text: str
    tokens: list[str]

    @property
    def retold(self) -> bool:
        return not self.text.startswith(UNTURNED)


def opening(stake: Stake) -> Opening | None:
    """None if nothing was typed."""
    typed = winning_part(stake.text)
    if "big-white" in (stake.grunt, stake.against):
        typed = _WHITE.sub("Big White", typed)
    typed = _with_call_signs_mended(typed, stake)
    tokens = tidy(typed, stake.scene) if re.search(r"\w", typed) else []
    if not tokens:
        return None
    if is_foreign(typed):
        return Opening(_quoted(typed), [])
    # Spelled out, unless that has also run his sentences together.
    quoted = _quoted(typed if "(" in tokens or re.search(r"[.!;…—-]", typed) or typed[0].isupper() else join(tokens))
    # A question cannot be turned round, nor a "you" that may be anybody.
    has_you = speaks_as_i(tokens) and not {"you", *_TO_HIM}.isdisjoint(tokens)
    unquoted = re.sub("“.*?”", "", typed)
    goes_on = any(_is_a_clause(split(later)) for later in _LATER_SENTENCE.findall(unquoted))
    if "?" in tokens or (has_you and stake.against not in SQUAD) or goes_on or _UNSAFE.search(unquoted):
        return Opening(quoted, tokens)
    if has_you and not (tokens := _said_to(name(stake.against), tokens)):
        return Opening(quoted, tidy(typed, stake.scene))
    grunt = name(stake.grunt) if stake.grunt in SQUAD else "you"
    tokens = _ordered(tokens, stake)
    whole = _about_the_grunt(tokens, stake, grunt)
    # In "gets the tube in his throat" it is the scene's other man who is meant, as likely as not.
    if len(whole) > len(tokens) and not {"he", "his"}.isdisjoint(tokens) and _has_another_man(stake):
        tokens = whole
    else:
        tokens = second_person(whole, grunt, opposed=stake.against in SQUAD)
    clause = split(join(whole_clause(tokens)))
    # Left in the third person, he would seem another man than the "you" of the twist.
    if not clause or (grunt != "you" and grunt in map(bare, tokens)) or not _is_a_sentence(clause):
        return Opening(quoted, tokens)
    clause = _opponent_named(clause, stake)
    return Opening(sentence(join(clause)), clause)


def _quoted(words: str) -> str:
    return "{} (“{}”)".format(UNTURNED, words.replace("“", "‘").replace("”", "’"))


def _is_a_sentence(clause: list[str]) -> bool:
    """A second opinion, from the diary's editor: "three days light duty" only looks like one."""
    return grammar.is_a_sentence(join(clause)) or any(
        w.endswith("'s") and means_is(clause, i) for i, w in enumerate(clause)
    )


def _is_a_clause(tokens: list[str]) -> bool:
    """ "All of it" and "with the knife" can run on from the sentence before."""
    head = [word.lower() for word in tokens[:4]]
    return finite_verb(head) is not None or lexicon.is_base(head[0])


def _said_to(opponent: str, typed: list[str]) -> list[str]:
    """ "You tell me where you go" is "Skid tells me where he goes". Nothing, if "he" is already somebody else."""
    if (
        ("of", "you") in pairwise(typed)
        or not {"he", "him", "his", opponent}.isdisjoint(typed)
        or any("'" in word for word in typed if word[:3] == "you")
    ):
        return []
    tokens, named = list(typed), False
    for index, word in enumerate(typed):
        verb = at(typed, past_adverbs(typed, index + 1))
        governed = at(typed, index - 1) in ("make", "let", "see", "hear", "watch", "help", "have")
        acts = (
            word == "you"
            and not governed
            and (lexicon.is_base(verb) or lexicon.is_helping(verb) or lexicon.is_past(verb))
        )
        if word == "you":
            tokens[index] = opponent if not named else "he" if acts else "him"
        elif word in _TO_HIM:
            tokens[index] = _TO_HIM[word] if named else f"{opponent}'s"
        if acts and not lexicon.is_past(verb):
            conjugate(tokens, index + 1, many=False)
        named |= word == "you" or word in _TO_HIM
    return tokens


def _with_call_signs_mended(typed: str, stake: Stake) -> str:
    """ "proffesor" is Professor, if he is one of the two men in the conflict."""
    signs = [name(id).lower() for id in (stake.grunt, stake.against) if id in SQUAD]

    def mended(word: re.Match[str]) -> str:
        close = get_close_matches(word[0].lower(), signs, cutoff=0.77) if not lexicon.is_known(word[0].lower()) else []
        slip = close and word[0].lower() not in (close[0], f"{close[0]}s") and word[0][0].lower() == close[0][0]
        return close[0].title() if slip and (len(close[0]) > 6 or word.start() == 0) else word[0]

    return re.sub(r"\b[A-Za-z]{4,12}\b", mended, typed)


def _ordered(tokens: list[str], stake: Stake) -> list[str]:
    """ "Give me the map" is for the opponent to do."""
    order = lexicon.is_base(tokens[0]) and at(tokens, 1) == "me" and tokens[0] not in ("let", "get", "find", "have")
    if not order or stake.against not in SQUAD:
        return tokens
    called = tokens[-1] in (name(stake.against), "man")
    action = tokens[: -1 - (tokens[-2] == ",")] if called else list(tokens)
    conjugate(action, 0, many=False)
    return [name(stake.against), *action]


def _about_the_grunt(tokens: list[str], stake: Stake, grunt: str) -> list[str]:
    """Some players leave their man out ("keeps his head") or call him "he", where no one else can be meant."""
    if tokens[:2] in (["my", "guy"], ["my", "character"], ["my", "grunt"]) and stake.grunt in SQUAD:
        return [grunt, *tokens[2:]]
    if speaks_as_i(tokens) or grunt in tokens or stake.grunt not in SQUAD:
        return tokens
    if lexicon.is_singular(tokens[0]) and is_action(tokens, finite_verb(tokens[:3])):
        return [grunt, *tokens]
    own = at(tokens, 1) == "wants" or re.search(rf"(?i)if (?:he|{grunt}) wins|^(?:\w+ ){{0,2}}burden\b", stake.text)
    return [grunt, *tokens[1:]] if tokens[0] == "he" and own else tokens


def _opponent_named(tokens: list[str], stake: Stake) -> list[str]:
    """ "He buys my story" is the opponent's doing, if the scene has no other man."""
    to_you = not {"you", "your", "you're"}.isdisjoint(tokens)
    verb = lexicon.plural(at(tokens, past_adverbs(tokens, 1)))
    if tokens[0] != "he" or not to_you or stake.against not in SQUAD or name(stake.against) in tokens:
        return tokens
    fated = verb in ("live", "survive", "die", "stay", "go", "come", "get", "make", "pull", "are")
    return tokens if fated or _has_another_man(stake) else [name(stake.against), *tokens[1:]]


def _has_another_man(stake: Stake) -> bool:
    return any(person.pronoun == "he" and person.id != stake.against for person in in_scene(stake))


def negation(clause: Opening | None) -> str:
    """The losing stake with no twist. Only one plain clause is turned: "not A and B" could mean three things."""
    tokens = clause.tokens if clause and clause.retold else []
    verb = finite_verb(tokens)
    tangled = re.search(
        r"\b(?:and|but|so|or|not?|never|none|no\w+|some\w*|any\w*|every\w*|all|only|just|still)\b|n't|,", join(tokens)
    )
    if verb is None or tangled or "'" in tokens[verb] or lexicon.is_past(tokens[verb]):
        return PLAIN
    before, word, after = (
        [word for word in tokens[:verb] if not lexicon.is_adverb(word)],
        tokens[verb],
        tokens[verb + 1 :],
    )
    if word in ("is", "are", "was", "were", "will"):
        denied = [word, "not"]
    elif word in lexicon.MODALS:
        return PLAIN
    else:
        denied = ["does" if lexicon.plural(word) != word else "do", "not", lexicon.plural(word)]
    return f"{sentence(join([*before, *denied, *after]))}.".replace("”.", ".”")

"""The small words that give a sentence its shape, and what a word's neighbours show of it."""

import re

from companion.story.grammar.words import Word, known, past_forms, stem, verbs

HELPERS = {
    **{"is": "was", "am": "was", "are": "were", "has": "had", "does": "did", "will": "would", "can": "could"},
    **{"isn't": "was not", "aren't": "were not", "hasn't": "had not", "haven't": "had not", "won't": "would not"},
    **{"doesn't": "did not", "don't": "did not", "can't": "could not", "cannot": "could not", "may": "might"},
    "must": "had to",
}
HELPERS |= {typed.replace("'", ""): turned for typed, turned in HELPERS.items()}
SHORTENED = {"s": "was", "m": "was", "re": "were", "ll": "would", "ve": "had"}
BEFORE_A_STEM = {*HELPERS, "to", "would", "could", "should", "might", "did", "do", "didn't", "than", "dare"}
BEFORE_A_STEM -= {"is", "am", "are", "has", "isn't", "aren't"}
PAST = {"was", "were", "had", "did", "would", "could", "should", "might", "didn't", "wasn't", "couldn't", "wouldn't"}
SUBJECTS = {"i", "we", "they", "he", "she"}
JOINS = {"and", "but", "or", ",", "+", "&", "—", "–", "-", "("}
OPENS = {"when", "while", "because", "if", "unless", "although", "though", "whether", "who", "which", "whose", "where"}
OPENS |= {"what", "how", "why", "so", "until", "till", "til", "before", "after", "as", "since", "that", "whom", "once"}
OPENS |= {"whenever", "whoever", "whatever", "wherever", "time", "moment", "way", "night", "day", "sure", "than"}
TIMES = {"time", "moment", "way", "night", "day", "sure"}
# "He says the men know": a clause may follow with no "that".
REPORTS = {"say", "think", "know", "believe", "swear", "claim", "admit", "decide", "learn", "realize", "hope", "prove"}
# "He makes the men walk": the second verb has no tense.
GOVERNS = re.compile(
    r"mak(?:es?|ing)|made|let(?:s|ting)?|see(?:s|n|ing)?|saw|(?:over)?hear(?:s|d|ing)?|ha(?:ve|s|d|ving)"
    r"|(?:watch|help)(?:e?s|ed|ing)?|feels?"
)
# Before "of you", these make it plural.
SOME_OF = {"two", "three", "four", "pair", "both", "neither", "either", "all", "each", "any", "one", "none", "rest"}
SOME_OF |= {"many", "some", "few", "several", "which"}


def is_subject(words: list[Word], at: int) -> bool:
    """Whether this "you" does something, or has something done to it."""
    before = words[at - 1].low if at else ""
    after = next((word.low for word in words[at + 1 :] if not is_adverb(word)), "")
    if GOVERNS.fullmatch(before) and after not in HELPERS and after not in PAST:
        return False
    if after in HELPERS or after in PAST or after == "have" or "'" in words[at].low:
        return before not in ("of", "for", "with", "to", "behind", "beside", "around", "near")
    if before in known("prepositions") and before != "like" and words[at - 2].low not in ("now", "then"):
        return False
    acts = after in verbs() or after in past_forms() or after == "do"
    object_of = (stem(before) or before) in known("verbs") | known("either") or before.endswith("ing")
    return acts and (
        not object_of or (stem(before) or before) in REPORTS or before.endswith("thing") or _noun_at(words, at - 1)
    )


def _noun_at(words: list[Word], at: int) -> bool:
    return at > 0 and modifies(words[at - 1])


def is_adverb(word: Word) -> bool:
    made = word.low.endswith("ly") and word.typed.islower() and word.low not in verbs()
    return word.low in known("adverbs") or (made and word.low not in ("family", "belly", "ally"))


def modifies(word: Word) -> bool:
    """Whether a noun must follow."""
    if word.named:
        return False
    if word.low in known("determiners") or word.low in known("adjectives") or word.low.isdigit():
        return True
    return word.possessive and word.low.partition("'")[0] not in ("he", "she", "it", "that", "there", "who", "what")


def is_plural(word: Word) -> bool:
    ends = word.low.endswith("s") and not word.low.endswith(("ss", "us", "'s", "is")) and not word.named
    # Sayles is one man.
    ends &= word.opens or not word.typed.istitle() or word.low.endswith(("marines", "ans"))
    return word.low in known("plurals") or word.low == "those" or (ends and not is_small_word(word.low))


def is_small_word(low: str) -> bool:
    return (
        low in HELPERS
        or low in OPENS
        or low in JOINS
        or low in PAST
        or any(low in known(kind) for kind in ("adverbs", "determiners", "prepositions"))
    )


def is_common(low: str) -> bool:
    """Whether it is an ordinary word, as far as the lists know."""
    listed = any({low, low.removesuffix("s")} & known(kind) for kind in ("nouns", "men", "plurals", "adjectives"))
    pronoun = low in (*SUBJECTS, *SOME_OF, "you", "it", "there") or low.endswith(("body", "one", "thing"))
    return listed or pronoun or is_small_word(low) or bool(stem(low)) or low in verbs() or low.endswith(("ing", "ed"))


def is_only_a_verb(low: str) -> bool:
    return low in known("verbs") or low in ("be", "do", "have", "don't")

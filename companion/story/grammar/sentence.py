"""Finding a sentence's verbs. Most of the work is telling "orders" the verb from "orders" the noun."""

import re
from itertools import takewhile

from companion.story.grammar.kinds import (
    BEFORE_A_STEM,
    GOVERNS,
    HELPERS,
    JOINS,
    OBJECTS,
    ONE,
    OPENS,
    PAST,
    REPORTS,
    SHORTENED,
    SOME_OF,
    SUBJECTS,
    TIMES,
    is_adverb,
    is_plural,
    is_small_word,
    is_subject,
    modifies,
)
from companion.story.grammar.words import NOTHING, Word, known, past, past_forms, stem, verbs

_DEMANDS = re.compile(r"(?:demand|ask|suggest)(?:s|ed)?")
_SIDES = ("behind", "above", "below", "inside", "outside", "within")


class Unsure(Exception):
    """The sentence can be read two ways."""


class Sentence:
    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.verbs: list[int] = []
        # Whether a subject may be waiting for its verb, and whether the opening one still is.
        self.waiting = True
        self.interrupted = 0
        # The verbs so far that another could be joined to with "and".
        self.singular = self.plural = False
        self.infinitive = self.governed = self.relative = False

    def at(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else NOTHING

    def back(self, index: int) -> int:
        """The word before, passing over adverbs."""
        index -= 1
        while is_adverb(self.at(index)) and self.at(index - 1).low not in known("determiners"):
            index -= 1
        return index - (self.at(index).low == "so" and self.at(index - 1).low == "and")

    def turn(self, *, plainest: bool = False) -> bool:
        """Whether any verb was in the present."""
        turned = False
        for at, word in enumerate(self.words):
            if self._name(at) or word.quotation:
                continue
            if now := self._helper(at) or (self._main_verb(at) if not plainest or self._is_plain(at) else ""):
                word.become(now)
                self._found(at)
                turned = True
            elif self._already_past(at):
                self._found(at)
            else:
                self._note(at)
        return turned

    def _is_plain(self, at: int) -> bool:
        verb, before = stem(self.at(at).low), self.at(self.back(at))
        joined_on = (before.low in JOINS or self.waiting) and self._object(at + 1)
        if not verb and before.low in ("they", "we"):
            return self.at(at).low in known("verbs") | known("either")
        if not verb and is_plural(before) and self.at(at - 2).low == "the" and self.at(at - 3).low in JOINS:
            return self.at(at).low in known("verbs") | known("either") and self.at(at + 1).low.isalpha()
        # "He died among the rice shoots" has no verb at its end.
        goes_on = before.low in JOINS or self.at(at + 1).low.isalpha()
        # "…, the roof stands" is a whole clause.
        goes_on |= before.low in known("nouns") and self.at(at - 2).low == "the" and self.at(at - 3).low == ","
        return (verb in known("verbs") and goes_on) or (
            bool(verb) and (before.named or before.low in ("he", "she") or joined_on)
        )

    def _name(self, at: int) -> bool:
        word = self.at(at)
        return word.named or (at > 0 and word.typed[:1].isupper() and word.low.split("'")[0] != "i")

    def _found(self, at: int) -> None:
        low, before = self.at(at).low, self.at(self.back(at))
        self.verbs.append(at)
        if before.low not in JOINS:
            many = before.low in ("i", "you", "we", "they") or low[:2] == "i'"
            self.plural |= many or low in verbs() or low in ("are", "have", "do") or is_plural(before)
            self.singular |= not many and (low.endswith("s") or not is_plural(before))
        self.waiting = bool(self.interrupted) or (stem(low) or low) in REPORTS
        self.interrupted = max(0, self.interrupted - 1)
        self.infinitive = low in BEFORE_A_STEM
        self.governed = bool(GOVERNS.fullmatch(low))

    def _note(self, at: int) -> None:
        low = self.at(at).low
        if low in TIMES:
            self.waiting |= self.at(at + 1).low in ("the", *known("determiners")) or self._name(at + 1)
        elif low == "that" and self.governed and self._points_at_a_doer(at):
            return
        elif low in OPENS or low in JOINS:
            if low in ("who", "whose", "which", "that", "whom") and self.waiting and self.at(at - 1).low not in JOINS:
                self.interrupted += at > 0 and at - 1 not in self.verbs
            self.relative = low in ("who", "that")
            self.waiting = True
            self.governed &= low in ("and", "or") and self.at(at - 1).low != ","
        elif GOVERNS.fullmatch(low) and self.at(at - 1).low not in known("determiners"):
            self.governed = True
        if low in verbs() and self.at(self.back(at)).low not in (*known("determiners"), *known("adjectives")):
            if self.at(self.back(at)).low == "to":
                self.infinitive = True
                self.waiting = not self.verbs or low in REPORTS
            elif self.governed and at - 1 not in self.verbs and not GOVERNS.fullmatch(low):
                self.infinitive = True

    def _points_at_a_doer(self, at: int) -> bool:
        """ "He has seen that gun jam" opens no clause."""
        return self.at(at + 1).low in known("nouns") and self.at(at + 2).low in known("verbs")

    def _helper(self, at: int) -> str:
        word, before, after = self.at(at), self.at(self.back(at)), self.at(at + 1).low
        subject, _, short = word.low.partition("'")
        if short in SHORTENED and subject in (*SUBJECTS, *ONE, "you", "there", "here") and subject != "one":
            if short == "s" and subject not in ("he", "she", "it", "that", "there", "who", "what", "here"):
                return ""
            perfect = short == "s" and after in ("been", "got", "had", "seen")
            return f"{word.typed[: len(subject)]} {'had' if perfect else SHORTENED[short]}"
        if word.low == "ain't":
            raise Unsure
        if word.low in ("have", "do"):
            return {"have": "had", "do": "did"}[word.low] if self._stem_is_verb(at) else ""
        counted = before.low in ("two", "three", "four", "other") or (before.possessive and self.at(at - 2).low == "of")
        helps = after in ("be", "not") or (counted and (after == "have" or after in verbs()))
        if word.low in ("can", "will") and ((modifies(self.at(at - 1)) and not helps) or after in ("of", "is", "has")):
            return ""
        if word.low == "can" and self._is_a_tin(at):
            return ""
        if word.low == "must" and after in ("have", "not", "never"):
            return "must"
        return "" if word.low == "may" and before.low in known("prepositions") else HELPERS.get(word.low, "")

    def _is_a_tin(self, at: int) -> bool:
        """With no verb to follow, "can" needs a plain subject or a comparison: "if he can", "as far as one can"."""
        before, after = self.at(at - 1), self.at(at + 1).low
        if self._stem_follows(at):
            return False
        # "He fetches that can", but "the only gun that can".
        pointed_at = self.at(at - 2).low in known("prepositions") or at - 2 in self.verbs
        if before.low in known("canned") or (before.low == "that" and pointed_at):
            return True
        if after.isalpha() and after not in known("prepositions") | {"and", "or"}:
            return False
        plain = before.named or before.low in {*SUBJECTS, "i", "you", "we", "it", "who", "that", "which", "men"}
        anyone = before.low.endswith(("body", "yone", "eone", "s")) or self.at(at - 2).low == "no"
        compared = any(self.at(at - back).low in ("as", "than", "if", "what", "only") for back in (2, 3))
        return not (plain or anyone or compared or is_adverb(before))

    def _stem_follows(self, at: int) -> bool:
        after = next((word.low for word in self.words[at + 1 :] if not is_adverb(word)), "")
        return after in ("be", "not", "have", "do") or after in known("verbs") | known("either")

    def _is_threatened(self, at: int) -> bool:
        """ "He leaves unless he is paid" and "he wants money or he shoots" have not happened."""
        if self.at(at - 2).low == "or" and self.at(at - 1).low in SUBJECTS:
            return any(stem(self.at(verb).low) in ("want", "demand") for verb in self.verbs)
        if self.verbs or (stem(self.at(at).low) or self.at(at).low) in known("lasting") | REPORTS:
            return False
        clause = takewhile(lambda word: word.low not in JOINS, self.words[at + 1 :])
        return any(word.low == "unless" for word in clause)

    def _main_verb(self, at: int) -> str:
        low, before = self.at(at).low, self.at(self.back(at))
        verb = (
            stem(low) if stem(low) and self._s_is_verb(at) else low if low in verbs() and self._stem_is_verb(at) else ""
        )
        if verb == low and self._is_demanded(at):
            return verb
        if low == "lay" and not self._object(at + 1) and self.at(at + 1).low != "out":
            return ""  # the past of "lie"
        if verb and self._is_threatened(at):
            return f"would {verb}"
        if verb == "lie":
            return self._lie(at)
        if verb:
            return past(verb)
        # A verb that is not in the lists shows itself by its subject, or by its object.
        if re.fullmatch(r"[a-z-]{2,}[^sui']s", low) and not stem(low) and not is_small_word(low):
            subject = before.low in ("he", "she") or (before.named and self.waiting)
            joined_on = before.low in ("and", "but", ",") and self.singular
            pronoun = self.at(at + 1).low in ("him", "them", "it", "you", "me", "his", "her", "your", "my", "himself")
            takes = self._object(at + 1) and (joined_on or (pronoun and self.waiting and not modifies(before)))
            if subject or takes:
                return past(re.sub("ies$", "y", re.sub("(?<=ch|sh|ss|zz)es$|(?<=x)es$|(?<!ie)s$", "", low)))
        known_word = low in verbs() or low in past_forms() or low.endswith("ed") or is_small_word(low)
        if before.low in ("i", "we", "they") and low.isalpha() and not (known_word or is_adverb(self.at(at))):
            raise Unsure
        return ""

    def _is_demanded(self, at: int) -> bool:
        """ "He demands that one of them go" keeps its "go"."""
        that = next((back for back in range(at - 1, max(at - 6, 0), -1) if self.at(back).low == "that"), 0)
        return bool(that and _DEMANDS.fullmatch(self.at(self.back(that)).low)) and max(self.verbs, default=0) < that

    def _lie(self, at: int) -> str:
        after = self.at(at + 1).low
        if self.at(at + 3).low in ("record", "stand", "report", "form", "radio", "log", "statement", "letter"):
            return "lied"
        placed = (
            after in known("prepositions") - {"to", "about", "for", "like", "through"}
            or after.endswith(("ing", "ed"))
            or "-" in after
            or "where" in (self.at(at - 2).low, self.at(at - 3).low)
            or after in known("suffered")
            or after in ("gray", "pale", "helpless", "naked", "unconscious")
            or any(self.at(at + n).low in ("yards", "feet", "paces") for n in (2, 3))
        )
        return (
            "lay"
            if placed or after in known("states") or after in ("still", "there", "flat", "low", "between")
            else "lied"
        )

    def _s_is_verb(self, at: int) -> bool:
        back, verb = self.back(at), stem(self.at(at).low)
        before, after = self.at(back), self.at(at + 1)
        plain = verb in known("verbs")
        if before is NOTHING:
            return plain and (self._object(at + 1) or after.low in ("he", "she", "they"))
        if f"{self.at(at - 1).low}_{self.at(at).low}" in known("compounds") and not self._object(at + 1):
            return False
        if before.low in ("he", "she", "who", "whoever") or (before.low == "it" and self.at(back - 1).low in OPENS):
            return True
        if self.at(back - 1).low == "from" and before.low in _SIDES and self.waiting and self._object(at + 1):
            return True  # "a round from behind tears the canteen"
        if (
            plain
            and [self.at(back - n).low for n in (3, 2, 1)] == ["one", "of", "the"]
            and before.low in known("counts")
        ):
            return True
        if plain and after.low in ("him", "them", "it") and not modifies(before):
            return True
        relative = self.at(back - 1).low in ("you", "he") and self.at(back - 3).low == "the"
        if relative and before.low in past_forms() and (self._object(at + 1) or after.low == "everyone"):
            return True  # "the fuss he made shows everyone"
        if after.low == "of" and verb not in known("take of"):
            return False  # "both sets of papers"
        if after.low in HELPERS or after.low in ("have", "were", "came", "went", "fell", "included"):
            return plain and not modifies(before)
        if after.low in ("that", "which") and self.at(back - 1).low in known("prepositions") and not before.named:
            return plain
        if before.low in ONE:
            return plain or self.waiting or self.at(back - 1).low not in verbs() or self._object(at + 1)
        if before.low in known("prepositions") or modifies(before):
            # "The man on watch wakes", "the wounded man's last hope dies".
            if before.low == "other" or before.low.isdigit():
                return self.waiting and self._object(at + 1)
            awaited = self.waiting or (after.low.isalpha() and self._in_a_subject(back))
            return plain and awaited and not before.possessive and before.low not in known("determiners")
        if plain:
            return before.low not in ("say", "says", "said")
        if before.low in verbs() and self.at(back - 1).low == "to":
            return False
        if (
            before.low != "left"
            and before.low in past_forms()
            and modifies(self.at(back - 1))
            and not self._object(at + 1)
        ):
            return False
        if before.low in past_forms() and self.at(back - 1).low == "and" and after.low == "for":
            return False  # "and drew names for it"
        if verb in known("seldom") and after.low in (".", "") and not before.named and self.at(back - 1).low != "the":
            return False  # "just blood trails"
        if before.low == "so":
            return self._object(at + 1)
        if back in self.verbs or before.low in (OPENS - TIMES) or before.low in ("him", "them", "you", "me", "us"):
            return self.waiting and self._object(at + 1) and before.low not in OPENS
        if after.low == "of":
            return verb in ("smell", "dream", "talk", "taste") and self.waiting
        if self._object(at + 1):
            return True
        if before.low in JOINS:
            return self._joined_s(at, back, verb)
        if (
            self.waiting
            and after.low in ("up", "out", "off", "in")
            and (verb not in known("seldom") or self._name(back) or self._opens_a_clause(back, 6))
        ):
            return True
        if before.low.endswith(("ing", "ed")) and not self._name(back) and not self._is_noun(back):
            return self.waiting and not self.verbs and back > 1 and verb not in known("seldom")
        if not self.waiting or (is_plural(before) and self.verbs) or self._verb_follows(at):
            return False
        return not self.verbs or before.named or verb not in known("seldom") or self._opens_a_clause(back)

    def _joined_s(self, at: int, back: int, verb: str) -> bool:
        """After "and" or a comma: another verb, another thing in a list, or the subject of a new clause."""
        after = self.at(at + 1)
        if self._verb_follows(at):
            return False
        if not self.verbs or self.interrupted:
            return self.at(back).low == "," and verb not in known("seldom")
        if not self.singular:
            return False
        if after.low == "and" and self.at(at + 2).low == "all":
            return False
        if (
            back - 1 in self.verbs
            or self.at(back - 1).low == ","
            or back < at - 1
            or after.low in ("up", "down", "off", "out", "back", "away")
        ):
            return True
        return verb not in known("seldom") and not (is_plural(self.at(back - 1)) and after.low in ".,")

    def _stem_is_verb(self, at: int) -> bool:
        back, low = self.back(at), self.at(at).low
        before = self.at(back)
        if before.low in ("i", "we", "they"):
            return self.at(back - 1).low not in HELPERS or back - 1 not in self.verbs or self.waiting
        if before.low in BEFORE_A_STEM or before.low.endswith(("'ll", "'d")) or before is NOTHING:
            return False
        if before.low in ("need", "dare") and self.at(at - 1).low == "not":
            return False
        if low in known("adjectives") and not self.at(at + 1).low.isalpha() and self.verbs:
            return False  # "with the valve open"
        plain = low not in known("either") and low not in known("seldom")
        several = before.low == "you" and self.at(back - 2).low in SOME_OF
        if (several or before.low in ("them", "us")) and self.at(back - 1).low == "of" and self.waiting:
            return low not in known("seldom") and not self.governed
        if self._ends_a_number_of(back) and self.waiting and not self.governed:
            return plain or (low in known("either") and self.at(at + 1).low in known("prepositions") - {"of"})
        if before.low in ("two", "three", "four") and self.at(back - 1).low in (*JOINS, "the"):
            return low == "have" or (plain and self._object(at + 1))
        if before.low == "you":
            return is_subject(self.words, back)
        if before.low in JOINS:
            return self._joined_stem(at, back, plain)
        if before.low in ("who", "that", "which"):
            antecedent = self.at(back - 1 - (self.at(back - 1).low == ","))
            return (
                is_plural(antecedent)
                and back - 1 not in self.verbs
                and (plain or before.low != "that" or low in known("either"))
            )
        pair = self._name(back) and self.at(back - 1 - (before.low == "white")).low == "and"
        pair |= (
            self.at(back - 2).low == "and"
            and self.at(back - 3).low != ","
            and not self.verbs
            and (plain or self._object(at + 1) or (low in known("either") and not self.at(at + 1).low.isalpha()))
        )
        # Its subject is some way back, or is plural with no s: "the men who saw it know", "the ARVN never hear".
        stranded = low in ("have", "do") or (low in known("verbs") and (self.waiting or self.relative))
        free = not (self.governed or self.infinitive or is_small_word(before.low) or modifies(before))
        free &= self.at(back - 1).low not in ("a", "an")
        free &= not before.low.endswith("ing") or self._is_noun(back)
        free |= low == "have" and before.low == "her" and not self.governed
        many = any(is_plural(word) or word.typed.isupper() for word in self.words[:at] if word.low != "i")
        if stranded and free and many and low != "like" and back not in self.verbs:
            return True
        if not (pair or is_plural(before) or self._plural_subject(back, plain)) or back in self.verbs:
            return False
        if self.at(back - 1).low in ("a", "an"):
            return False  # "a VC suspect"
        if self.governed or not self.waiting or low == "like" or self.at(at + 1).low in HELPERS:
            return False
        if low == "close" and self.at(at + 1).low in ("on", "in"):
            return True
        return low not in known("seldom") or self._object(at + 1) or (not self.verbs and not self._later_verb(at))

    def _ends_a_number_of(self, back: int) -> bool:
        """ "Forty of the enemy" are many, though "the enemy" is one."""
        number, of, the = (self.at(back - n).low for n in (3, 2, 1))
        many = number in known("counts") or number in ("few", "several", "many", "dozen", "dozens")
        return many and (of, the) == ("of", "the") and self.at(back).low in ("enemy", "squad", "platoon", "crew")

    def _joined_stem(self, at: int, back: int, plain: bool) -> bool:
        low, after, pause = self.at(at).low, self.at(at + 1), self.at(back - 1).low == ","
        if not self.verbs:
            many = any(is_plural(word) or word.low == "and" for word in self.words[:back])
            return many and self.at(back).low == "," and (plain or (self._object(at + 1) and low not in ("cut", "hit")))
        if not self.plural or after.low in HELPERS or after.low == "of" or (stem(after.low) in known("verbs")):
            return False
        if self.at(back).low == "or" and any(word.low == "either" for word in self.words[:back]):
            return False
        if self.infinitive and not pause and back == at - 1:
            return False
        if [word.low for word in self.words[max(back - 3, 0) : back]] == ["as", "they", "are"]:
            return False  # "to leave things as they are and cough"
        if low in known("seldom"):
            return self._object(at + 1)
        if self.at(at - 1).low == "then" and not self.infinitive:
            return True
        return plain or pause or self._object(at + 1) or after.low in known("prepositions") or back - 1 in self.verbs

    def _plural_subject(self, back: int, plain: bool) -> bool:
        """ "The men in the hut know": the subject is some way back."""
        start = max(self.verbs[-1:] + [at for at in range(back) if self.at(at).low in JOINS | OPENS - TIMES] + [-1])
        phrase = self.words[start + 1 : back + 1]
        split_at = next((at for at, word in enumerate(phrase) if word.low in known("prepositions")), 0)
        fits = plain or (self._object(back + 2) and not modifies(self.at(back)))
        return bool(split_at) and is_plural(phrase[split_at - 1]) and fits and not is_small_word(self.at(back).low)

    def _opens_a_clause(self, back: int, within: int = 5) -> bool:
        """Whether the phrase that ends here follows ", and" or a word like "when"."""
        for at in range(back - 1, max(back - within, *self.verbs[-1:], 0), -1):
            if self.at(at).low in known("prepositions"):
                return False
            if self.at(at).low in OPENS or (self.at(at).low in JOINS and self.at(at - 1).low == ","):
                return True
        return False

    def _in_a_subject(self, back: int) -> bool:
        """Whether the last verb only described the subject: "and the job you were in line for goes"."""
        start = max((at for at in range(back) if self.at(at).low in JOINS), default=-1)
        since = [at for at in self.verbs if at > start]
        return len(since) == 1 and since[0] > start + 2 and self.at(since[0] - 1).low in (*SUBJECTS, "you")

    def _verb_follows(self, at: int) -> bool:
        """Whether the next word is the verb, and this one its plural subject."""
        after = self.at(at + 1 + is_adverb(self.at(at + 1))).low
        return (after in known("verbs") and after != "like") or (
            after in known("either") and not self._later_noun(at + 1)
        )

    def _later_noun(self, at: int) -> bool:
        return self.at(at + 1).low in (".", ",", "") or self.at(at).low in ("fire", "cover", "watch", "point", "help")

    def _later_verb(self, at: int) -> bool:
        clause = takewhile(lambda word: word.low != ",", self.words[at + 1 :])
        return any(word.low in HELPERS or stem(word.low) in known("verbs") for word in clause)

    def _is_noun(self, at: int) -> bool:
        return self.at(at - 1).low in known("determiners") and self.at(at).low.endswith("ing")

    def _object(self, at: int) -> bool:
        word = self.at(at)
        if word.low == "you":
            return not is_subject(self.words, at)
        return word.low in OBJECTS - {"that"} or word.low in known("determiners") or self._name(at)

    def _already_past(self, at: int) -> bool:
        low, before = self.at(at).low, self.at(self.back(at))
        if low in PAST:
            return before.low not in ("has", "have", "to")
        subject = before.low in (*SUBJECTS, "you", "who") or before.named
        return low in past_forms() and subject and (self.waiting or before.low in SUBJECTS)

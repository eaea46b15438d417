"""What typed words seem to be about. These are guesses, which choose defaults and cards and never assert anything."""

import re
from functools import lru_cache

from companion.story.accents import fold
from companion.story.fiction import Kind
from companion.story.mentions import called

# A word that ends in * may go on: pray* finds prayers.
_TOPICS = {
    "killing": "killed|kills|killing|murder*|executed|(?<!was )(?<!got )(?<!a )shot|gunned",
    "death": "killed|kills|killing|murder*|executed|shot|death|died|drowned",
    "report": "report|reported|reports|logged|the log|statement|citation|falsif*|wrote (?:it|him|her|them) up",
    "theft": "stole*|steal*|theft|thief|black market|sell(?:s|ing)|sold|skim*|loot*|pilfer*",
    "money": r"money|dollars?|bucks|piasters?|piastres?|cash|wages|unpaid|loan*|gambl*|poker|mpc|\$\d+",
    "blood": "kill*|murder*|shot|shoot*|dead|death|die[ds]?|dying|drown*|wound*|maim*|cripp*|minefield|tortur*|frag*",
    "rescue": "saved|his life|my life|dragged|pulled (?:him|me)|carried (?:him|me)|took a bullet",
    "love": "in love|lover|affair|sleeping with|slept with|marry|pregnant",
    "nerve": "froze|coward*|asleep|panick*|ran away|ran from|he ran|i ran|left his post|abandon*",
    "drugs": "morphine|heroin|opium|pills|dope|syrettes?|addict*",
    "informer": "inform(?:er|ant|ing)*|tipping|tipped|tips off|spy|traitor|leak*|signal*|feeding",
    "sickness": "sick|ill|fever|medicine|penicillin|infect*|doctor|malaria|hospital",
    "failing": "deaf*|going blind|night.?blind|eyesight|eyes|ears|tremor*|shakes|hands shake|blackouts?|seizures?"
    "|(?:can'?t|cannot|barely|hardly|no longer) (?:hear|see)",
    "missing": "missing|vanished|disappear*|never came back|never found"
    "|(?:is|still) alive|captured|a prisoner|where (?:is|are)|taken by",
    "escape": r"get (?:\w+ ){1,3}out|evacuat*|out of the (?:village|valley|country)|to da nang|to saigon|a seat on",
    "protection": "safe|protect*|look after|looking after|alive|no harm|watch over|take care of",
    "keepsake": "deliver*|letter|ring|photo*|watch|locket|medal",
    "attack": "attack*|overrun|assault*|sappers?|massing|mortar*|ambush*|raid*|trackers?"
    "|(?:nva|vc|viet cong|enemy|guerrillas?|regiment|people) (?:is|are) (?:coming|closing|following)",
    "burning": "burn(?:s|ing)? (?:the )?(?:vill*|hamlet|houses|it down)|torch*|relocat*|free.fire|raze*|bulldoz*",
    "inquiry": "inquiry|investigat*|court.?martial*|charges?|cid|testify",
}
_KINDS: dict[Kind, str] = {
    "promise": "promis*|swore|swear*|vow*|(?:his|my) word",
    "debt": "owes?|owed|debt*|loan*",
    "secret": "secret*|hid|hide*|hiding|lied?|lies|false*|cover*|pretend*|(?:nobody|no one) knows|told no*|never told"
    "|(?:i|he) (?:killed|shot|stole|froze|ran)",
    "grudge": "hates?|blames?|grudge|resent*|revenge|forgive*|humiliat*|get even",
    "threat": "threat*|will (?:kill|burn|come|attack)|going to|hunt*|price on|warn*",
    "loss": "died|dead|dies|killed|lost|grie*|mourn*|buried",
}
_WRONGS = {"theft", "drugs", "report", "nerve", "love", "failing"}
# The rest are known from who did what and who was lost, and not from these words.
TOPICS = (*_TOPICS, "guilt", "shielding", "wronged", "wounds")
_DID_WRONG = (
    "killed|shot|stole|steals|stealing|sold|sells|selling|lied|faked|forged|falsified|slept|asleep|froze|ran|dumped"
    "|mixed up|switched|skim*|cheat*|abandoned|burned|fired|pocketed|looted|wrecked"
    "|took|signed|reported|shoots|gave away|told \\w+ he|left \\w+ (?:to|behind|out)"
)
_AUXILIARY = "(?: (?:has|have|had|was|is|been|fell|still|now|just|once|secretly)){0,2}"
_IS_OUT = (
    r"(?:every(?:one|body)|(?:they|men) all|(?:squad|platoon|company|village)) (?:now )?(?:knows?|found out|heard)"
    r"|(?:it|secret|truth)(?: is|'s|s| all| has)? (?:came |come |got )?out|out in the open|no longer (?:a )?secret"
)


@lru_cache(maxsize=256)
def _pattern(words: str) -> re.Pattern[str]:
    stems = re.sub(r"(?<=[a-z)])\*", r"\\w*", words)
    return re.compile(rf"(?<!\w)(?:{stems})\b")


@lru_cache(maxsize=512)
def topics_of(words: str) -> frozenset[str]:
    folded = fold(words)
    return frozenset(topic for topic, its in _TOPICS.items() if _pattern(its).search(folded))


def did_wrong(words: str, man: str) -> bool:
    """Whether the wrong is this man's own, where he might only have seen it."""
    return bool(_pattern(rf"(?:{called(man)}|i)(?: and \w+)?{_AUXILIARY} (?:{_DID_WRONG})").search(fold(words)))


def shields_another(words: str, man: str) -> bool:
    """Whether a secret is somebody else's, which this man only keeps."""
    him = f"(?:{called(man)}|i|you)"
    knows = r"saw|seen|sees|knows?|knew|found|recogni[sz]ed|noticed|overheard|learned|swore|promised|cover(?:s|ed|ing)"
    keeps = _pattern(rf"{him}{_AUXILIARY} (?:{knows})").search(fold(words))
    hides = re.search(r"\b(?:hid|hides|hiding|shelter\w*) (?!I\b)[A-Z]\w+\b(?!['’])", words)
    return bool(keeps or hides or not speaks_of(words, man)) and not did_wrong(words, man)


def speaks_of(words: str, man: str) -> bool:
    return bool(_pattern(rf"{called(man)}s?|i|me|my|he|his|you|your|we|us").search(fold(words)))


def hangs_over(threat: str, man: str) -> bool:
    """Whether a threat is to this man or his squad. "Ames suspects Lien, on Saint’s word" is a threat to Lien."""
    return bool(_pattern(rf"{called(man)}(?!['’]s word)|i|me|my|him|you|your|we|us|squad|men").search(fold(threat)))


def was_wronged(words: str, man: str) -> bool:
    """Whether a grudge is plainly this man's against another."""
    resents = r"blames|hates|resents|(?:can'?t|cannot|will never|won'?t|not) forgiven?|means to|wants to get|swore to"
    return bool(_pattern(rf"(?:{called(man)}|i){_AUXILIARY} (?:{resents})").search(fold(words)))


def opens_by_acting(words: str, name: str) -> bool:
    """ "Duc has the list" says whom a threat comes from, and "Mai will be killed" does not."""
    suffers = r"(?:'s| is| was| has been| will be| may| might| could| needs| will die| has nowhere| fears)\b"
    return bool(re.match(rf"(?:[\w.]+ )?(?>{called(name)})\b(?!{suffers})", fold(words)))


def is_out(words: str, man: str) -> bool:
    """Whether a secret of his has been told."""
    told = rf"(?:{called(man)}|i){_AUXILIARY} (?:confessed|admitted|came clean|owned up|told (?:every|the |them )\w*)"
    return bool(_pattern(f"{_IS_OUT}|{told}").search(fold(words)))


def owed_to(words: str, man: str) -> bool | None:
    """Whether a debt or promise runs toward this man or from him. None if the words do not say."""
    him, gives = f"(?:{called(man)}|i|me)", "(?:promise[sd]|swore|owes?|gave his word)"
    if _pattern(rf"{him}(?: was| is| has been) (?:promised|owed)").search(fold(words)):
        return True
    if _pattern(rf"{him}(?:'s)?{_AUXILIARY} {gives}").search(fold(words)):
        return False
    return True if _pattern(rf"{gives}(?: to)? {him}(?!['’]s)").search(fold(words)) else None


def guess_kind(words: str) -> Kind:
    """A wrong that somebody did, with no word of a promise, a debt or a grudge, is taken for his secret."""
    folded = fold(words).strip()
    if folded.endswith("?") or re.match(r"(?:who|why|where|whether|somebody|someone)\b", folded):
        return "question"
    said = next((kind for kind, its in _KINDS.items() if _pattern(its).search(folded)), None)
    return "secret" if said in (None, "loss") and topics_of(words) & _WRONGS else said or "question"

"""The parts that people and places can play on a card, and a first guess at one from a name and a note."""

import re

from companion.story.accents import fold

# Each is a card slot, with what the GM reads when he chooses.
PARTS = {
    "elder": "Old man or village elder",
    "grandmother": "Old woman",
    "farmer": "Local man",
    "woman": "Local woman",
    "boy": "Boy",
    "girl": "Girl",
    "soldier": "Enemy soldier or guerrilla",
    "scout": "Scout",
    "interpreter": "Interpreter",
    "lieutenant": "Lieutenant",
    "captain": "Captain",
    "gunny": "Gunnery sergeant",
    "staff": "Staff sergeant",
    "major": "Major or colonel",
    "corpsman": "Corpsman",
    "chaplain": "Chaplain",
    "marine": "Marine from another unit",
    "reporter": "Reporter",
    "home": "Someone back home",
    "stranger": "A name on papers",
}
# All are matched without case or accents.
_TITLES = {
    "major": r"major|maj|colonel|col|ltcol|lt\.? ?col|lieutenant colonel|general",
    "staff": "staff sergeant|staff sgt|ssgt|supply sergeant",
    "gunny": "gunny|gunnery|gysgt|first sergeant",
    "lieutenant": "lieutenant|lt|2ndlt|platoon leader|platoon commander",
    "captain": "captain|capt|cpt|skipper|company commander",
    "corpsman": "doc|corpsman|medic",
    "chaplain": "chaplain|padre",
    "scout": "scout",
    "interpreter": "interpreter|translator",
    "reporter": "reporter|journalist|correspondent|photographer",
}
_FORMS_OF_ADDRESS = {
    "grandmother": "^ba|grandmother|granny",
    "elder": "^ong|^old|elder|chief|headman|grandfather",
    "woman": "thi|^co|^chi|mrs|miss|madame|widow|sister",
    "farmer": "^anh|^chu|mr",
    "marine": "^(?:pfc|pvt|private|lcpl|cpl|corporal)",
}
_NOUNS = {
    **_TITLES,
    "soldier": "vc|viet ?cong|nva|guerrilla|sniper|cadre|sapper|enemy|prisoner",
    "grandmother": "grandmother|old woman|old lady",
    "elder": "elder|chief|headman|grandfather|old man|monk",
    "girl": "girl|schoolgirl|granddaughter",
    "boy": "boy|child|kid|orphan|baby|infant|toddler|schoolboy|teenager|grandson",
    "woman": "woman|widow|mother|midwife|wife|laundress|washerwoman|sister|aunt|daughter",
    "farmer": "farmer|ferryman|fisherman|barber|carpenter|father|husband|brother|uncle|man",
    "marine": "marine|pilot|clerk|replacement",
}
_AT_HOME = re.compile(r"\b(?:back home|at home in|stateside|in the states|back in|fiancee?)\b")
# "Twelve, runs errands", "aged 9", "a ten-year-old". Lines about children depend on knowing one.
_YEARS = "(?:[2-9]|1[0-6]|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six)teen)"
_CHILDS_AGE = re.compile(
    rf"(?:^|[,(] ?)(?:about |only |maybe )?{_YEARS} ?(?:[,.;)]|$)|\baged? {_YEARS}\b"
    rf"|(?<![\w-]){_YEARS}[ -](?:years?|yrs?)[ -]old"
)
_SHE = re.compile(r"\b(?:she|her|girl|daughter|sister|niece|granddaughter)\b")
# "A widow with a little girl" is a widow: only the words before the first of these say who he is.
_BESIDES = re.compile(r"[;.(]|\b(?:whose|who|with|of|and|but|his|her|that|for|to)\b|\bs?he (?!is |was )")
_NO_ENEMY = re.compile(
    r"\b(?:arvn|rvn|south vietnamese|popular forces?|pf|militia\w*|deserter|defector|ally|allied|friendly)\b",
    re.IGNORECASE,
)
_NO_LOCAL = re.compile(
    r"\b(?:nun|priest|missionary|french|american|australian|red cross|usaid|uso|arvn|refugee)\b", re.IGNORECASE
)
_PLACES = {
    "village": "village|hamlet|ville",
    "base": "base|firebase|fsb|camp|fort|outpost|airstrip"
    "|^(?:khe sanh|con thien|dong ha|da nang|chu lai|phu bai|an hoa|ca lu)$",
    "hill": "hill|ridge|mountain|nui|lz|rockpile",
    "road": "road|route|highway|trail",
    "river": "river|song|stream|creek",
}
# Named, but nothing that a slot's sentences would suit.
_OTHER_GROUND = re.compile(
    r"\b(?:hills|mountains|valley|forest|bridge|pass|ford|ferry|crossing|mission"
    r"|pagoda|church|school|island|province|beach)\b"
)


def guess_part(name: str, note: str = "") -> str:
    """Only a default for the GM's choice. Empty if the words do not say."""
    name, note = fold(name), fold(note)
    if title := _earliest(_TITLES, name):
        return title
    if _AT_HOME.search(note):
        return "home"
    if _CHILDS_AGE.search(_BESIDES.split(note.replace("(", ", "))[0].strip()):
        return "girl" if _SHE.search(note) else "boy"
    # In "the dead boy's mother" it is the mother who is meant.
    who = re.sub(r"^.*'s ", "", _BESIDES.split(note)[0])
    noun, address = _earliest(_NOUNS, who), _earliest(_FORMS_OF_ADDRESS, name)
    return noun if noun in (*_TITLES, "soldier") else address or noun


def is_belied(part: str, note: str) -> bool:
    """Whether the note shows that he is not the enemy, or the villager, whose slot he fills."""
    against = {"soldier": _NO_ENEMY, "farmer": _NO_LOCAL, "woman": _NO_LOCAL}.get(part)
    return bool(against and against.search(note))


def guess_place(place: str) -> str:
    """A bare name is taken for a hamlet. A description, such as "the old well", fits no slot."""
    if _OTHER_GROUND.search(fold(place)):
        return ""
    described = place[:1].islower() or fold(place).startswith(("the ", "a ", "an old "))
    named = place.removeprefix("the ").removeprefix("The ")[:1].isupper()
    return (_earliest(_PLACES, fold(place)) if named else "") or ("" if described else "village")


def _earliest(words: dict[str, str], text: str) -> str:
    found = ((re.search(rf"\b(?:{pattern})\b", text), part) for part, pattern in words.items())
    return min(((match.start(), -match.end(), part) for match, part in found if match), default=(0, 0, ""))[2]

"""What becomes of the Grunts: what they carry, and how they end."""

from collections.abc import Iterator

from companion.rules import events as e
from companion.rules.squad import name, names
from companion.rules.state import Fate, Telling
from companion.story import grammar, harm, texts
from companion.story.numbers import in_words
from companion.story.sentences.casualties import keepsakes
from companion.story.sentences.line import Line
from companion.story.sentences.voice import Voice, his

CLOSING_WORDS = "And the war continued on..."

_TOOK_UP = ("{who} had something new to carry:", "it stayed with {who}:", "{who} took this away with him:")
_PUT_DOWN = ("{who} let go of this at last:", "one thing stopped weighing on {who}:", "{who} made his peace with this:")
_FATES: dict[Fate, str] = {
    "home": "went home",
    "wounded": "went home wounded",
    "stayed": "stayed in the war",
    "captured": "{was} taken prisoner",
    "missing": "{was} listed as missing",
    "killed": "{was} killed",
}


def telling_title(telling: Telling) -> str:
    """As the table knows it."""
    who, about = name(telling.who), telling.about
    match telling.kind:
        case "denouement" if about == (telling.who,):
            return f"{who} tells his own Denouement"
        case "denouement":
            return f"{who} tells the Denouement{'s' * (len(about) > 1)} of {names(about)}"
        case "victory":
            return f"{who}’s Monologue of Victory over {names(about)}"
        case "defeat":
            return f"{who}’s Monologue of Defeat by {names(about)}"
    return f"{who}’s {'Epilogue' if telling.kind == 'epilogue' else 'ending'}"


def told_of(telling: Telling) -> tuple[str, ...]:
    return telling.about if telling.kind == "denouement" else (telling.who,)


def _heading(telling: Telling) -> str:
    """As the diary has it."""
    who, about = name(telling.who), names(telling.about)
    ways = {
        "denouement": f"What became of {about}",
        "victory": f"{who}, over {about}",
        "defeat": f"{who}, beaten by {about}",
    }
    return ways.get(telling.kind, f"{who}, afterward")


def tell(voice: Voice) -> Iterator[Line]:
    for seq, event in voice.chapter.beats:
        match event:
            case e.EntryAdded() | e.EntryMarked(resolved=True, by_hand=True) if voice.chapter.number:
                if words := voice.view.text(key := texts.burden_key(event.who, event.entry)):
                    ways = _TOOK_UP if isinstance(event, e.EntryAdded) else _PUT_DOWN
                    lead = voice.say(ways, voice.chapter.number, who=name(event.who))
                    yield Line(seq, "change", lead, words, key, "apart", (event.who,))
            case e.EndgameBegan(agreed=False):
                left = len(voice.chapter.grunts)
                said = f"After that there {'were' if left > 1 else 'was'} only {in_words(left)} of them left."
                yield Line(seq, "change", said, opens=True)
            case e.TargetsRevealed() if voice.view.state.rules.book.monologues:
                yield Line(seq, "story", _turned_on(event.targets), opens=True)
            case e.Told(telling=telling):
                key = texts.telling_key(voice.chapter.id, telling)
                words, men = voice.view.text(key), told_of(telling)
                again = any(
                    at < seq and isinstance(one, e.Told) and _heading(one.telling) == _heading(telling)
                    for at, one in voice.chapter.beats
                )
                teller = (
                    f", as {name(telling.who)} told it"
                    if men != (telling.who,) and (grammar.speaks(words) or again)
                    else ""
                )
                yield Line(seq, "telling", _heading(telling) + teller, words, key, "apart", men)
            case e.GameEnded():
                yield from _fates(voice, seq)
                yield Line(seq, "story", CLOSING_WORDS, opens=True)


def _fates(voice: Voice, seq: int) -> Iterator[Line]:
    grunts = voice.chapter.grunts.values()
    for who in (one.who for one in harm.in_chapter(voice.view, voice.chapter) if one.source == "ending"):
        if (text := voice.view.entry(voice.key("fell", who))) and text.body:
            yield voice.prose(seq, "casualty", text, men=(who,), opens=True)
        yield from keepsakes(voice, who, seq)
    groups = {words: [grunt.id for grunt in grunts if grunt.fate == fate] for fate, words in _FATES.items()}
    if said := [f"{names(men)} {words.format(**his(men))}." for words, men in groups.items() if men]:
        yield Line(seq, "outcome", " ".join(said), opens=True)


def _turned_on(targets: dict[str, str]) -> str:
    by = {whom: [who for who, target in targets.items() if target == whom] for whom in targets.values()}
    return " ".join(f"{names(men)} turned on {name(whom)}." for whom, men in by.items())

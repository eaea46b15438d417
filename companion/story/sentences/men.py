"""What becomes of the men: Profile changes, Burdens laid down, comings and goings, and Endgame."""

from collections.abc import Iterator
from dataclasses import replace

from companion.rules import events as e
from companion.rules.editions import Status
from companion.rules.profiles import Profile, a
from companion.rules.squad import listed, name, names
from companion.rules.state import Fate, Telling
from companion.story import texts
from companion.story.sentences.voice import Line, Voice

CLOSING_WORDS = "And the war continued on..."

_CHANGED = (
    "{who} had been {was}. Now he was {now}, {gloss}.",
    "{who} was not the same afterward. The {Was} had become {now}, {gloss}.",
    "{who} came out of it {now}, {gloss}.",
    "{who} could not go on as {was}, and became {now}, {gloss}.",
)
_GLOSS: dict[Profile, tuple[str, ...]] = {
    "accuser": ("with someone to blame for everything", "sure whose fault it was", "keeping a list"),
    "brawler": ("ready to hit first", "frightened and dangerous", "with one answer to everything"),
    "invincible": ("sure that nothing could touch him", "past being afraid", "who needed nobody"),
    "warrior": ("with a code of his own", "who needed it to mean something", "answering to his own rules"),
    "companion": ("who wanted someone else to decide", "staying close to whoever led", "done with deciding"),
    "soldier": ("who went by the book", "there to do a job", "who asked only for orders"),
}
_STATUS: dict[Status, str] = {
    "fit": "returned to duty",
    "shell-shocked": "was shell-shocked",
    "wounded": "was wounded",
    "evacuated": "was evacuated",
    "dead": "was killed",
}
_FATES: dict[Fate, str] = {
    "home": "went home",
    "wounded": "went home wounded",
    "stayed": "stayed in the war",
    "captured": "{was} taken prisoner",
    "missing": "{was} listed as missing",
    "killed": "{was} killed",
}


def telling_title(telling: Telling) -> str:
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


def tell(voice: Voice) -> Iterator[Line]:
    locked: dict[int, list[str]] = {}
    for seq, event in voice.chapter.beats:
        if isinstance(event, e.Locked) and event.locked:
            locked.setdefault(seq, []).append(event.who)
        elif line := _change(voice, seq, event) or _endgame(voice, seq, event):
            yield replace(line, seq=_settled(voice, seq)) if isinstance(event, e.ProfileChanged) else line
        if isinstance(event, e.GameEnded):
            yield Line(seq, "story", CLOSING_WORDS)
    for seq, men in locked.items():
        if stayed := [(name(who), a(profile)) for who in men if (profile := _profile_at(voice, seq, who))]:
            (first, his), *others = stayed
            said = listed([f"{first} would stay {his}", *map(" ".join, others)])
            yield Line(_settled(voice, seq), "change", f"{said} to the end.")


def _settled(voice: Voice, seq: int) -> int:
    """A conflict is told in one breath, so what it did to a man comes after its outcome."""
    ends = ((ev.conflict, at) for at, ev in voice.chapter.beats if isinstance(ev, e.ConflictResolved))
    return next((end for start, end in ends if start <= seq <= end), seq)


def _profile_at(voice: Voice, seq: int, who: str) -> Profile | None:
    for at, event in voice.chapter.beats:
        if at > seq and isinstance(event, e.ProfileChanged | e.ProfileSet) and event.who == who:
            return event.was
    return grunt.profile if (grunt := voice.chapter.grunts.get(who)) else None


def _change(voice: Voice, seq: int, event: e.Event) -> Line | None:
    match event:
        case e.ProfileChanged() | e.ProfileSet() if event.was != event.profile:
            gloss = _GLOSS[event.profile][seq % len(_GLOSS[event.profile])]
            facts = {"who": name(event.who), "was": a(event.was), "Was": event.was.title(), "now": a(event.profile)}
            return Line(seq, "change", voice.choose(_CHANGED, voice.chapter.number, gloss=gloss, **facts))
        case e.EntryMarked(resolved=True, by_hand=False):
            # The conflict has just quoted the entry.
            return Line(seq, "change", f"{name(event.who)} laid that part of his Burden down.")
        case e.EntryMarked() | e.EntryAdded():
            resolved = isinstance(event, e.EntryMarked) and event.resolved
            lead = f"{name(event.who)} {'laid down part of his Burden' if resolved else 'had more to carry'}"
            quoted = voice.quote(seq, "change", f"{lead}:", texts.burden_key(event.who, event.entry))
            return next(quoted, Line(seq, "change", f"{lead}."))
        case e.StatusSet():
            return Line(seq, "casualty", f"{name(event.who)} {_STATUS[event.status]}.")
        case e.PresenceSet() if voice.chapter.kind != "final" and seq not in voice.chapter.contests:
            return Line(seq, "story", f"{name(event.who)} {'arrived' if event.present else 'left'}.")
        case e.PlayerLeft():
            return Line(seq, "story", f"{name(event.who)} faded back into the squad.")
        case e.PlayerJoined():
            return Line(seq, "story", f"{name(event.grunt.id)} stepped forward from the squad.")
    return None


def _endgame(voice: Voice, seq: int, event: e.Event) -> Line | None:
    match event:
        case e.EndgameBegan():
            left = f"Of the whole squad, only {names(voice.chapter.grunts)} were left."
            why = "It had gone far enough." if event.agreed else left
            return Line(seq, "change", f"{why} Endgame began.")
        case e.TargetsRevealed():
            return Line(seq, "story", _targets(event.targets, monologues=voice.view.state.rules.book.monologues))
        case e.Told(telling=telling):
            key = texts.telling_key(voice.chapter.id, telling)
            return Line(seq, "telling", f"{telling_title(telling)}.", voice.view.text(key), key)
        case e.GameEnded():
            grunts = voice.chapter.grunts.values()
            groups = {words: [grunt.id for grunt in grunts if grunt.fate == fate] for fate, words in _FATES.items()}
            met = [(men, words.format(was="were" if men[1:] else "was")) for words, men in groups.items() if men]
            return Line(seq, "outcome", " ".join(f"{names(men)} {words}." for men, words in met)) if met else None
    return None


def _targets(targets: dict[str, str], *, monologues: bool) -> str:
    said = []
    for target in dict.fromkeys(targets.values()):
        men = [who for who, his in targets.items() if his == target]
        handed = "turned on" if monologues else f"handed {'their Burdens' if men[1:] else 'his Burden'} to"
        said.append(f"{names(men)} {handed} {name(target)}.")
    return " ".join(said)

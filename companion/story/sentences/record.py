"""What the story leaves to the ledger: the dice, the stakes as they were typed, and the table's own business."""

from collections.abc import Iterator

from companion.rules import events as e
from companion.rules.profiles import a
from companion.rules.squad import GM, listed, name, names, sentence
from companion.story import keys, texts
from companion.story.chapters import Chapter
from companion.story.harm import HARMS
from companion.story.ledger import entry_for
from companion.story.sentences.framing import framing
from companion.story.sentences.line import Line
from companion.story.view import View

_ANSWERS = {
    (True, True): "agreed and obeyed",
    (True, False): "obeyed, but did not agree",
    (False, True): "agreed, but did not obey",
    (False, False): "neither agreed nor obeyed",
}


def record(view: View, chapter: Chapter) -> Iterator[Line]:
    contest = 0
    for seq, event in chapter.beats:
        contest = seq if seq in chapter.contests else contest
        yield from lines_for(view, chapter, contest, seq, event)


def left_out(view: View, chapter: Chapter, told: list[Line]) -> Iterator[Line]:
    """The falls that the story had no room for."""
    printed = {line.key for line in told}
    for text in view.entries(chapter.id):
        if text.body and text.key not in printed and (key := keys.parse(text.key)).kind.name == "fell":
            yield Line(chapter.beats[-1].seq, "dice", f"{key.label}:", text.body, text.key, "quote")


def lines_for(view: View, chapter: Chapter, contest: int, seq: int, event: e.Event) -> Iterator[Line]:
    if said := _business(event):
        yield Line(seq, "dice", sentence(said))
    for lead, key in _typed(chapter.id, contest, event):
        if words := view.text(key):
            yield Line(seq, "dice", sentence(lead), words, key, "quote")
    if isinstance(event, e.SceneFramed) and not chapter.card:
        opening = framing(view, chapter)
        if opening.words != view.text(opening.key):
            yield Line(seq, "dice", "Framed as:", view.text(opening.key), opening.key, "quote")
    if entry := entry_for(event):
        yield Line(seq, *entry)


def _typed(scene: int, contest: int, event: e.Event) -> Iterator[tuple[str, str]]:
    if isinstance(event, e.ConflictOpened):
        for who in (who for camp in event.camps for who in camp):
            for outcome, winning in (("wins", True), ("loses", False)):
                yield f"If {name(who)} {outcome}:", texts.stake_key(scene, contest, who, winning=winning)
    elif isinstance(event, e.FirefightBegan | e.RoundBegan):
        yield "The order:", texts.order_key(scene, contest, getattr(event, "round", 1))
    elif isinstance(event, e.OrderAnswered) and not event.obeys:
        yield "Instead:", texts.instead_key(scene, contest, event.round, event.who)


def _business(event: e.Event) -> str:
    match event:
        case e.ConflictOpened():
            return f"{' against '.join(names(camp) for camp in event.camps)}."
        case e.GaveIn():
            return f"{name(event.who)} gave in."
        case e.ConflictResolved():
            return f"{names(event.winners) or 'Nobody'} won."
        case e.FirefightBegan() | e.OfficerChanged():
            return f"{name(event.officer)} was Ranking Officer."
        case e.OrderAnswered():
            return f"{name(event.who)} {_ANSWERS[event.obeys, event.agrees]}."
        case e.FalloutSpent() if event.hits:
            hits = listed(f"{name(hit.who)} {HARMS[hit.effect]}" for hit in event.hits)
            return f"Fallout, chosen by {name(event.spender or GM)}: {hits}."
        case e.ProfileChanged():
            return f"{name(event.who)}, {a(event.was)}, became {a(event.profile)}."
        case e.EntryMarked(resolved=True):
            return f"{name(event.who)} resolved part of his Burden."
        case e.PresenceSet():
            return f"{name(event.who)} {'joined' if event.present else 'left'} the scene."
        case e.PlayerLeft():
            return f"{name(event.who)}’s player left the game."
        case e.PlayerJoined():
            return f"A player joined the game as {name(event.grunt.id)}."
        case e.EndgameBegan():
            return "Endgame began."
        case e.Locked(locked=True):
            return f"{name(event.who)}’s Profile was locked."
        case e.TargetsRevealed():
            return f"{listed(f'{name(who)} named {name(whom)}' for who, whom in event.targets.items())}."
    return ""

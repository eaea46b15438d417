"""From a winning stake to losing ones."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from companion.rules.squad import listed, sentence
from companion.story import gate
from companion.story.limits import Limits, label
from companion.suggest.stakes import asking, head_on, weights
from companion.suggest.stakes.aims import SLOT, Aim, Twist
from companion.suggest.stakes.choosing import Candidate, arranged, inversions, wanting
from companion.suggest.stakes.english.cast import has_a_woman, is_grown
from companion.suggest.stakes.english.opening import UNTURNED, Opening, negation, opening
from companion.suggest.stakes.features import features
from companion.suggest.stakes.fitting import with_acts
from companion.suggest.stakes.guess import Odds, answered, chances
from companion.suggest.stakes.leaving import leaves
from companion.suggest.stakes.library import Library
from companion.suggest.stakes.opposing import opposing_win
from companion.suggest.stakes.reading import Reading, read, unsaid
from companion.suggest.stakes.slots import fill
from companion.suggest.stakes.stake import Ask, Draft, Drafts, Stake

PAGE = 3
AIMS_SHOWN = 5
EXAMPLES = 4
PLAINLY = 0.3
_NOTHING = Opening("", [])
_UNSAID = Opening(UNTURNED, [])
# With the Subversive Approach the stated act is often a means to one of these.
_ANGLES = ("put-in-debt", "curry-favor", "go-along", "turn-against", "shift-blame")


def draft_stakes(stake: Stake, library: Library) -> Drafts:
    """Three losing stakes. The same stake always gets the same drafts; `page` moves on to the next three."""
    if crossed := stake.near_lines or _lines_of_its_aim(stake, library):
        # His own words stand, but the app neither repeats them nor builds on them.
        drafts = draft_stakes(replace(stake, text="", opposing="", scene="", aim="", subjects=()), library)
        lines = listed(map(label, crossed))
        return replace(
            drafts, notice=f"The stakes come close to a line ({lines}), so these drafts do not build on them."
        )
    return _head_on(stake, library) if stake.head_on else _inverted(stake, library)


def unrepeated(stake: Stake) -> Stake:
    """For a table that is given whole sentences. They leave out what was typed wherever that could hint at a line,
    which no list of words can tell: under the default line if it has a woman in it, and under any other always."""
    lines, typed = set(stake.limits.lines), f"{stake.text}\n{stake.opposing}"
    return replace(stake, repeats=not lines or (lines == set(Limits().lines) and not has_a_woman(typed)))


def _lines_of_its_aim(stake: Stake, library: Library) -> tuple[str, ...]:
    """Those crossed by what it is plainly for, however it is put: "the captain does not wake up"."""
    barred = (aim for aim in library.cases.values() if aim.tags)
    if not any(gate.withholds(stake.limits, gate.Suggestion("", aim.tags)) for aim in barred):
        return ()
    subjects: list[str] = []
    for typed in filter(None, (stake.text, stake.opposing if stake.head_on else "")):
        one = replace(stake, text=typed)
        likely = chances(_guess(one, reading_of(one, library), library)[1])
        subjects += (tag for id, chance in likely.items() if chance >= PLAINLY for tag in library.cases[id].tags)
    return gate.lines_crossed(stake.limits, gate.Suggestion("", tuple(subjects)))


def _inverted(stake: Stake, library: Library) -> Drafts:
    chosen = library.aim(stake.aim) if stake.aim else None
    clause, winning = opening(stake), ""
    reading = with_acts(read(stake, clause or _UNSAID), library.acts)
    gist, scores = _guess(stake, reading, library)
    likely = answered(scores, chosen) if chosen else chances(scores) if clause else {}
    if chosen and not clause:
        aim = library.cases[chosen.cases[0] if chosen.cases else next(iter(likely))]
        likely = {aim.id: 1.0}
        if aim.winning and not gate.withholds(stake.limits, gate.Suggestion(aim.winning, aim.tags)):
            winning, clause = f"{sentence(aim.winning)}.", opening(replace(stake, text=aim.winning))
            reading = with_acts(read(stake, clause or _UNSAID), library.acts)
            gist = weights.gist(features(reading))
    reading = reading if stake.repeats else unsaid(reading)
    guessed = library.by_button(chances(scores)) if stake.text.strip() or stake.scene.strip() else {}
    ask = asking.about_aim(stake, guessed, library)
    page, best = _shown(stake, reading, reading.opening.text, inversions(stake, reading, gist, likely, library))
    return Drafts(
        drafts=page,
        ask=ask,
        aims=_aims(library.by_button(likely), guessed, chosen, ask),
        winning=winning,
        plain=negation(clause),
        lead=reading.opening.text,
        examples=best,
        notice=_notice(stake, clause),
    )


def _head_on(stake: Stake, library: Library) -> Drafts:
    theirs = head_on.winners(stake)
    loser, winner = reading_of(stake, library), reading_of(theirs, library)
    (gist, scores), (his_gist, his_scores) = _guess(stake, loser, library), _guess(theirs, winner, library)
    chosen = library.aim(stake.aim) if stake.aim and stake.aim not in library.quarrels else None
    wants = answered(scores, chosen) if chosen else chances(scores) if loser.said else {}
    his_wants = chances(his_scores) if winner.said else {}
    point = wanting(gist, wants) + wanting(his_gist, his_wants)
    guessed = head_on.quarrel_chances(wants, his_wants, library)
    over = {id: float(id == stake.aim) for id in guessed} if stake.aim in library.quarrels else guessed
    both, lead = head_on.read_both(stake, loser, winner), head_on.lead(stake)
    both = both if stake.repeats else unsaid(both)
    page, best = _shown(stake, both, lead, head_on.turned_against_him(stake, both, point, over, library))
    aims = _aims(library.by_button(wants), {}, None, asking.about_aim(replace(stake, aim=""), {}, library))
    return Drafts(page, asking.about_quarrel(stake, guessed, library), aims, plain=f"{lead}.", lead=lead, examples=best)


def reading_of(stake: Stake, library: Library) -> Reading:
    return with_acts(read(stake, opening(stake) or _NOTHING), library.acts)


def _guess(stake: Stake, reading: Reading, library: Library) -> tuple[list[float], Odds]:
    """Its gist, and the log-odds of each aim."""
    gist = weights.gist(features(reading))
    scores = library.guesser.scores(reading, gist, stake.against)
    if stake.approach == "subversive":
        scores |= {id: scores[id] + 0.7 for id in _ANGLES if id in scores}
    return gist, scores


def _aims(likely: dict[str, float], guessed: dict[str, float], chosen: Aim | None, ask: Ask) -> tuple[str, ...]:
    offered = {answer.id for _, answers in ask.rest for answer in answers}
    if chosen and chosen.aims:
        offered &= {aim.id for aim in chosen.aims}
    return tuple(id for id in likely | guessed if id in offered)[:AIMS_SHOWN]


def _shown(
    stake: Stake, reading: Reading, lead: str, fitting: list[Candidate]
) -> tuple[tuple[Draft, ...], tuple[str, ...]]:
    """The page asked for, and the best few. A twist already taken returns only when too few others are left."""
    his_win = opposing_win(stake, reading)
    allowed = [one for one in fitting if his_win.allows(one.twist)]
    first = max(stake.page, 0) * PAGE
    fresh = arranged([one for one in allowed if one.twist.id not in stake.used])
    drafts = list(islice(_admitted(stake, reading, lead, fresh), max(first + PAGE, EXAMPLES)))
    if len(drafts) < PAGE:
        used = [one for one in allowed if one.twist.id in stake.used]
        drafts += islice(_admitted(stake, reading, lead, used), PAGE - len(drafts))
    page = tuple(drafts[(first + step) % len(drafts)] for step in range(min(PAGE, len(drafts))))
    return page, tuple(draft.text for draft in drafts[:EXAMPLES])


def _admitted(stake: Stake, reading: Reading, lead: str, offered: list[Candidate]) -> Iterator[Draft]:
    for one in offered:
        yield from gate.admit(stake.limits, [_draft(one.twist, stake, reading, lead)])


def _draft(twist: Twist, stake: Stake, reading: Reading, lead: str) -> Draft:
    words = fill(twist.text, reading) or ""
    if " but " in lead and words.startswith("but "):
        words = f"and yet {words[4:]}"
    # Alone, a head-on twist follows the winner's stake as typed, where he may be "I".
    alone = (stake.head_on and fill(twist.text, replace(reading, named=()))) or words
    subjects = tuple(dict.fromkeys((*twist.tags, *_at_risk(twist, reading))))
    return Draft(
        text=_closed(f"{lead}, {words}"),
        alone=_closed(f"…{alone}"),
        grants=not stake.head_on,
        twist=twist.id,
        subjects=subjects,
        leaves=leaves(replace(twist, tags=subjects), stake, reading),
    )


def _at_risk(twist: Twist, reading: Reading) -> tuple[str, ...]:
    """A twist goes badly for someone, and a name does not show that he is neither a child nor a civilian."""
    people = (reading.roles[role] for role, _ in SLOT.findall(twist.text) if role in ("other", "ward", "person"))
    return () if all(map(is_grown, people)) else ("harm-to-civilians", "harm-to-children")


def _closed(words: str) -> str:
    return f"{words}{'' if words[-1] in '!?' else '.'}".replace("”,", ",”").replace("”.", ".”")


def _notice(stake: Stake, clause: Opening | None) -> str:
    if not clause:
        return "Type his winning stake, or choose what he wants, for drafts that fit it."
    if stake.approach == "subversive":
        return "A Subversive Grunt’s stakes are his real goal. Twist that, not the contest on the surface."
    return ""

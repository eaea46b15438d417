"""From a winning stake to losing ones."""

from dataclasses import replace

from companion.rules.squad import GM, SQUAD, sentence
from companion.suggest.stakes.aims import Aim
from companion.suggest.stakes.choosing import Offer, offers
from companion.suggest.stakes.guess import chances
from companion.suggest.stakes.library import Library
from companion.suggest.stakes.negation import negation
from companion.suggest.stakes.opening import Opening, opening
from companion.suggest.stakes.opposing import opposing_win
from companion.suggest.stakes.reading import Reading, read
from companion.suggest.stakes.stake import Draft, Drafts, Stake

PAGE = 3
AIMS_SHOWN = 5
EXAMPLES = 4
DOUBTFUL = 0.3
HEAD_ON = "Granting this may undo the other side’s win. If both cannot happen, use the plain negation: he just fails."
_UNSAID = Opening("You pull it off", ["you", "pull", "it", "off"])
# With the Subversive Approach the stated act is often a means to one of these.
_ANGLES = ("put-in-debt", "curry-favor", "go-along", "turn-against", "shift-blame")


def draft_stakes(stake: Stake, library: Library) -> Drafts:
    """Three losing stakes. The same stake always gets the same drafts; `page` moves on to the next three."""
    chosen = library.aim(stake.aim) if stake.aim else None
    clause, winning = opening(stake), ""
    reading = read(stake, clause or Opening("", []))
    likely = _likely(stake, reading, chosen, library)
    if not clause:
        aim = library.cases[chosen.cases[0] if chosen and chosen.cases else next(iter(likely))]
        likely = {aim.id: 1.0} | {id: 0.0 for id in likely if id != aim.id}
        if chosen and aim.winning:
            winning, clause = f"{sentence(aim.winning)}.", opening(replace(stake, text=aim.winning))
        reading = read(stake, clause or _UNSAID)
    weighed = {id: chance for id, chance in likely.items() if chance and (clause or chosen)}
    his_win, buttons = opposing_win(stake, reading), library.by_button(likely)
    ranked = offers(stake, reading, weighed, library, his_win)
    page = [ranked[(stake.page * PAGE + step) % len(ranked)] for step in range(min(PAGE, len(ranked)))]
    return Drafts(
        drafts=tuple(_draft(offer, reading, stake) for offer in page),
        aims=tuple(buttons)[:AIMS_SHOWN] if clause or chosen or stake.scene.strip() else (),
        winning=winning,
        negation=negation(clause),
        examples=tuple(_sentence(reading.opening, offer.words) for offer in ranked[:EXAMPLES]),
        notice=HEAD_ON if his_win.head_on else _notice(stake, clause, chosen, max(buttons.values())),
    )


def _likely(stake: Stake, reading: Reading, chosen: Aim | None, library: Library) -> dict[str, float]:
    against = "grunt" if stake.against in SQUAD else GM if stake.against == GM else ""
    scores = library.guesser.scores(reading.stems, reading.scene_stems, against)
    if stake.approach == "subversive":
        scores |= {id: scores[id] + 0.7 for id in _ANGLES if id in scores}
    if not chosen:
        return chances(scores)
    if chosen.aims:
        return chances({id: scores[id] for aim in chosen.aims for id in aim.cases})
    # The first case on a button is the broadest, and has the benefit of the doubt.
    cases = chances({id: scores[id] + 0.5 * (id == chosen.id) for id in chosen.cases})
    # The other aims only fill in once the chosen one has run out.
    others = chances({id: score for id, score in scores.items() if id not in cases})
    return cases | {id: chance * 0.02 for id, chance in others.items()}


def _draft(offer: Offer, reading: Reading, stake: Stake) -> Draft:
    text = _sentence(reading.opening, offer.words)
    return Draft(text, twist=offer.twist.id, veiled=stake.limits.veiled(offer.words, offer.tags))


def _sentence(clause: Opening, twist: str) -> str:
    if "but" in clause.tokens and twist.startswith("but "):
        twist = f"and yet {twist[4:]}"
    degree = twist.startswith("so ") and " that " in twist and len(clause.tokens) < 7 and not clause.quoted
    text = f"{clause.text}{'' if degree else ','} {twist}{'' if twist[-1] in '!?' else '.'}"
    return text.replace("”,", ",”").replace("”.", ".”")


def _notice(stake: Stake, clause: Opening | None, chosen: Aim | None, chance: float) -> str:
    if not clause:
        return "Type the winning stake, or choose an aim, for drafts that fit it."
    if clause.quoted and not chosen:
        return "The stake is quoted as typed. Choose an aim for closer drafts."
    if stake.approach == "subversive":
        return "A Subversive Grunt’s stakes are his real goal. Twist that, not the contest on the surface."
    return "The aim is a guess. Choose one for closer drafts." if chance < DOUBTFUL and not chosen else ""

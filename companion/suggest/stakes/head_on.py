"""Twists for a loser whose stake cannot be granted beside the winner's."""

from dataclasses import replace

from companion.rules.squad import GM, SQUAD, name
from companion.suggest.stakes.aims import ANY
from companion.suggest.stakes.choosing import Candidate, led_by, ranked
from companion.suggest.stakes.english.cast import Person, man
from companion.suggest.stakes.library import Library
from companion.suggest.stakes.reading import Reading
from companion.suggest.stakes.stake import Stake
from companion.suggest.stakes.terms import stems

# How much of the guess at a quarrel comes from the loser's stake, and not the winner's.
LOSERS_SHARE = 0.65
_HUSHING = frozenset({"SECRET", *stems("quiet private unsaid between"), "two of i", "not leav"})
_HEARING = frozenset(stems("know hear find tell see say learn notice word mention speak talk name"))
# Acts that are settled by speed, strength, skill or stealth, and those that somebody has to be talked into.
_BODILY = ("won", "struck", "marksman", "gambled", "in-time", "caught", "sneaked", "stole", "escaped")
_ASKED = frozenset({"oblige", "from-home", "called-off", "believed", "dealt", "charmed", "praised", "mercy", "calmed"})
_NOT_A_THIRD = ("the squad", "the men", "the others", "the team", "the guys", "the man", "the guy", "the boys")


def lead(stake: Stake) -> str:
    """How a draft opens. It never retells the winner's stake, so it cannot get it wrong."""
    return f"{name(stake.against)} gets his way" if stake.against in SQUAD else "It goes against you"


def winners(stake: Stake) -> Stake:
    return Stake(stake.opposing, stake.against, stake.grunt, stake.scene, people=stake.people)


def read_both(stake: Stake, loser: Reading, winner: Reading) -> Reading:
    """The quarrel as one reading: whom he loses to, and who and what it was over."""
    parties = (stake.grunt, stake.against)
    opponent = _opponent(stake, loser)
    thirds = [
        person
        for person in (*loser.named, *winner.named)
        if person.side and not (person.id and person.id in (*parties, *stake.dead))
        if person != opponent and person.name not in _NOT_A_THIRD and not person.name.startswith(("your ", "his "))
    ]
    cast = {
        "opponent": opponent,
        "ward": next((person for person in thirds if person.side != "rank"), None),
        "other": next((person for person in thirds if person.side == "rank"), None),
        "thing": loser.roles.get("thing") or winner.roles.get("thing"),
    }
    roles = {role: person for role, person in loser.roles.items() if role in ("witness", "dead", "person")}
    roles = {role: person for role, person in roles.items() if person not in winner.named}
    roles |= {role: person for role, person in cast.items() if person}
    facts = {fact for fact in loser.facts if not fact.startswith(("ward-", "other-"))}
    facts |= {f"{role}-{roles[role].side}" for role in ("ward", "other") if role in roles}
    denied = not winner.said.isdisjoint({"not", "no", "nobody", "nothing"})
    alone = "you-act" in loser.facts and "we-act" not in loser.facts
    holding = {
        "grunt-opposes": bool(opponent and opponent.id),
        "winner-acts": "you-act" in winner.facts,
        "winner-negated": "negated" in winner.facts,
        "winner-commands": "opponent-acts" in winner.facts,
        "bodily": alone and loser.act.id in _BODILY,
        "hushed": bool(winner.said & _HUSHING or (denied and winner.said & _HEARING)),
    }
    return replace(
        loser,
        roles=roles,
        named=(man(stake.against),) if stake.against in SQUAD else (),
        facts=frozenset(facts | {fact for fact, holds in holding.items() if holds}),
        winner_said=winner.said,
        last_words=(),
    )


def _opponent(stake: Stake, loser: Reading) -> Person | None:
    if stake.against in SQUAD:
        return man(stake.against)
    if stake.against != GM:
        return Person("the winner")
    # Against the GM it is whoever had to be talked round, if anyone did.
    other = loser.roles.get("other")
    asked = loser.act.kinds & _ASKED and ("other-acts" in loser.facts or "oblige" in loser.act.kinds)
    return other if asked and "other-named" in loser.facts else None


def quarrel_chances(loser: dict[str, float], winner: dict[str, float], library: Library) -> dict[str, float]:
    """How likely each quarrel is, from the chances of each side's aims. Likeliest first."""
    found = {}
    for quarrel in library.quarrels.values():
        if quarrel.id != ANY:
            ours = sum(loser.get(id, 0) for id in quarrel.loser_wants)
            theirs = sum(winner.get(id, 0) for id in quarrel.winner_wants)
            found[quarrel.id] = LOSERS_SHARE * ours + (1 - LOSERS_SHARE) * theirs if winner else 0.85 * ours
    return dict(sorted(found.items(), key=lambda pair: -pair[1]))


def turned_against_him(
    stake: Stake, both: Reading, point: list[float], chances: dict[str, float], library: Library
) -> list[Candidate]:
    """Every twist that fits, best first."""
    twists = [(twist, chances.get(id)) for id, quarrel in library.quarrels.items() for twist in quarrel.twists]
    pool = ranked(stake, both, point, twists)
    return led_by(library.quarrels[stake.aim].twists, pool) if stake.aim in library.quarrels else pool

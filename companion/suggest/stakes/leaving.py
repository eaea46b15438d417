"""A name for what a twist leaves behind in the story."""

from companion.rules.squad import SQUAD, name
from companion.suggest.stakes.aims import SLOT, Twist
from companion.suggest.stakes.reading import Reading
from companion.suggest.stakes.stake import Leaves, Stake

# With the other party that the twist names, and without one.
_NAMES = {
    "secret": ("what {other} knows about {man}", "{man}’s secret"),
    "debt": ("{man}’s debt to {other}", "{man}’s debt"),
    "promise": ("{man}’s promise to {other}", "{man}’s promise"),
    "threat": ("{other}’s hold over {man}", "the trouble coming for {man}"),
    "grudge": ("the bad blood between {man} and {other}", "the grudge against {man}"),
    "loss": ("{man}’s loss", "{man}’s loss"),
    "question": ("{man}’s doubts about {other}", "{man}’s doubts"),
}
_PARTIES = ("opponent", "other", "witness", "person", "ward")


def leaves(twist: Twist, stake: Stake, reading: Reading) -> Leaves | None:
    if not twist.leaves or stake.grunt not in SQUAD:
        return None
    parties = (reading.roles[role] for role, _ in SLOT.findall(twist.text) if role in _PARTIES)
    other = next((party for party in parties if party.name not in ("he", "she", "they")), None)
    called = other.name.replace("your ", "his ").replace("'", "’") if other else ""
    named = _NAMES[twist.leaves][not other].format(man=name(stake.grunt), other=called)
    return Leaves(twist.leaves, named, (other.id,) if other and other.id else (), twist.tags)

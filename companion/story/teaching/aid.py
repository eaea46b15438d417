"""The player's aid, for the phone and for print. It follows the game's edition and house rules."""

from dataclasses import dataclass

from companion.rules.editions import Rules


@dataclass(frozen=True, slots=True)
class Topic:
    """Each point is a few words to catch the eye, and the rest. `in_order` says that they are steps."""

    title: str
    points: tuple[tuple[str, str], ...]
    in_order: bool = True


def aid(rules: Rules) -> tuple[Topic, ...]:
    book = rules.book
    takers = "someone outside the conflict" if book.gifts_leave_the_conflict else "another player, or the GM"
    passing = " Once you pass, you cannot roll from your pool again." if book.pass_is_final else ""
    another = " It must be by another Approach." if rules.push_changes_approach else ""
    conflict = (
        ("Say what you want.", "The GM says what happens if you lose. You may give in now, and keep your dice."),
        ("Name your Approach,", "and choose a die in secret. Your Profile sets the largest die for each Approach."),
        ("Roll,", f"tell us what you do, and give that die to {takers}."),
        ("Push, or pass.", f"To push, roll another die, add it, and give it away too.{another}{passing}"),
        ("The highest total wins.", "A tie goes to the larger die."),
    )
    firefight = (
        ("The senior Grunt gives an order.", "He is the Ranking Officer."),
        ("Say whether you obey.", "If you do not, say what you do instead."),
        ("Say whether you agree,", "and give a die: to the officer if you do, and to the GM if you do not."),
        ("The GM calls the roll", "after a round or more of orders. If the officer’s dice beat the GM’s, you win."),
        (
            "The winner spends the margin",
            "on wounds and deaths in the squad. A Grunt loses a die, and cannot be killed.",
        ),
    )
    giving = (
        ("It arms him.", "The die joins his pool, and he may roll it against you. Given to the GM, it arms the war."),
        ("It takes a side.", "Everyone sees whom you back, and you get dice back only if they back you."),
        ("It wears you down.", "When your last die goes, you change to a neighboring Profile and take fresh dice."),
    )
    burden = (
        ("In a conflict,", "bring it into the story to push once with your Burden Die, even after passing."),
        ("To face it,", "name the entry that a conflict is about. You may open with that die, and a win resolves it."),
        ("In a firefight,", "give that die in place of another, and you may reroll it. If its side wins, you are hit."),
    )
    topics = Topic("A conflict", conflict), Topic("A firefight", firefight), Topic("Giving a die away", giving, False)
    return (*topics, Topic("Your Burden", burden, False)) if book.burdens else topics

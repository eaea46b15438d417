"""What the GM can say the first time that a step comes up. "First" is read from the log, so nothing is ticked off."""

from dataclasses import dataclass

from companion.rules import events as e
from companion.rules.editions import Edition
from companion.story import contests
from companion.story.view import View


@dataclass(frozen=True, slots=True)
class Lesson:
    say: str
    why: str


def lesson(view: View, step: str) -> Lesson | None:
    """`step` is the kind of question that the game is waiting on."""
    step = "push" if step == "resolve" else step
    return _lessons(view.state.rules.book).get(step) if view.desk.teaching and _is_first(view, step) else None


def _is_first(view: View, step: str) -> bool:
    state, chapters = view.state, view.story.chapters

    def seen(kind: type[e.Event]) -> bool:
        return any(isinstance(event, kind) for chapter in chapters for event in chapter.landmarks)

    match step:
        case "pick":
            return not seen(e.ConflictResolved)
        case "give" | "push":
            ended = (one for chapter in chapters for one in contests.conflicts(chapter) if one.ended)
            return not any(isinstance(event, e.DieGiven) for one in ended for event in one.events)
        case "answer":
            return bool(state.firefight and state.firefight.round == 1) and not seen(e.ActionDecided)
        case "fallout":
            return not seen(e.FalloutSpent)
        case "change":
            return not seen(e.ProfileChanged)
    return bool(state.endgame and not state.endgame.told)


def _lessons(book: Edition) -> dict[str, Lesson]:
    takers = "someone who is not in this conflict" if book.gifts_leave_the_conflict else "any other player, or to me"
    return {
        "pick": Lesson(
            "Say what you want, and I will say what losing looks like. Then say how you go about it, which is your "
            "Approach, and choose one die in secret.",
            "His Profile limits the die for each Approach, so the strong way is seldom the way he would like.",
        ),
        "give": Lesson(
            f"The die you rolled is no longer yours. Give it to {takers}.",
            "This is how a man gets dice back. A gift arms a friend, and those passed over notice.",
        ),
        "push": Lesson(
            "The highest total wins. If you want it badly enough, tell us how you press on, and roll another die.",
            "That die is given away too, and a man who spends his last one changes.",
        ),
        "answer": Lesson(
            "The senior man gives an order. Tell me whether you obey it, and whether you think it is right. "
            "If you agree, your die goes to the officer, and if not, to me.",
            "Only agreeing counts for the dice. The wider the margin, even in victory, the more men are hurt.",
        ),
        "fallout": Lesson(
            "The margin is what this fight cost us. Whoever won the roll spends all of it on the squad, and says how "
            "each man is hit.",
            "He can spare the Fodder only by hurting the Grunts. When no Fodder stands, the end begins.",
        ),
        "change": Lesson(
            "That was your last die, and the way you were coping has stopped working. Choose what you turn into, and "
            "show us the moment.",
            "He gets a fresh pool of dice, and different Approaches become his strong ones.",
        ),
        "target": Lesson(
            "This is where you stop holding it in. Choose in secret the man you have most against."
            if book.monologues
            else "This is where you stop holding it in. Hand your Burden Die to the man you have most against.",
            "The two roll all their dice, and the winner says what happens."
            if book.monologues
            else "Whoever holds a man’s die tells what happens to him. One who holds none also tells his own.",
        ),
        "tell": Lesson(
            "We roll no more dice. When it is your turn, take your time, and nobody interrupts.",
            "The winner says what happens, and the loser what it was like."
            if book.monologues
            else "Others tell what happens to a man here, but his own player has the last word, in his Epilogue.",
        ),
    }

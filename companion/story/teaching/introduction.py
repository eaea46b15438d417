"""Five minutes to read aloud to players who have never heard of the game."""

from dataclasses import dataclass

from companion.rules.editions import Edition


@dataclass(frozen=True, slots=True)
class Part:
    title: str
    paragraphs: tuple[str, ...]


_THE_GAME = Part(
    "Sixteen men go out",
    (
        "Tonight we are a squad of Marines in Vietnam. Each of you plays one man, called a Grunt. The men nobody plays "
        "are called Fodder. I play them, along with the officers, the villagers, the enemy and the weather.",
        "I will describe a place and a problem. You say what your man does, and speak for him if you like. You need "
        "no accent, and no knowledge of the war. When two people want different things, dice settle it.",
        "Nobody wins. The squad gets smaller, and those who are left remember who did what to whom. When the last of "
        "the Fodder is down, your men turn on one another, and we find out what became of each.",
    ),
)
_CARE = Part(
    "Looking after each other",
    (
        "This is a serious story. These men are young and frightened, and they will do things that you would not. "
        "Play them as people, and remember that the Vietnamese in it are people too. It is all right to laugh. "
        "They did.",
        "We decide now what stays out. A line is a subject that never comes up. A veil is one that may happen, but "
        "we look away. Name one aloud now, or from your phone at any time once we have begun. Nobody will ask "
        "why.",
        "Anyone can stop the game. Say “pause”, or tap Pause on your phone, and we stop until everyone is ready. "
        "No screen shows who it was.",
    ),
)
_YOUR_MAN = Part(
    "Your man",
    (
        "Take whichever man makes you curious. His card says three things that matter. The first is his rank: the "
        "senior man among you gives the orders under fire, and answers for them.",
        "The second is his months in country. He starts with one die for each. A veteran has a fistful, and a new "
        "man has few, so the war changes him sooner.",
        "The third is his Profile, which is how he is coping just now. It makes some ways of acting easier than "
        "others. When his last die is gone, that way of coping has failed him, and he finds another.",
    ),
)
_BURDEN = Part(
    "What he carries",
    (
        "Every man has a Burden: something that he brought with him or picked up here, and cannot put down. A debt, "
        "a promise, a letter he has not answered, something he saw and did not report.",
        "Write one plain sentence for your own man. Then two others each add a sentence that makes it heavier. Put "
        "a name in it if you can, and do not try to be clever. We will do that in a minute.",
        "Whenever you bring it into the story, it gives you an extra die. And whatever he has not faced by the end "
        "is still there waiting for him.",
    ),
)
_DICE = Part(
    "The dice go round",
    (
        "In an argument, say what you want, and I will say what losing looks like. Often it looks a lot like getting "
        "your way. You choose a die in secret, and we roll.",
        "Here is the heart of the game: a die that you roll, you give away. Whoever gets it can use it later, "
        "perhaps against you. So every gift says whom you trust, and everyone sees it.",
        "Under fire, the senior man gives an order, and you each say whether you obey and whether you think he is "
        "right. However the fight ends, somebody in the squad pays for it, and somebody at this table chooses who. "
        "I will explain each step when we reach it. Any questions?",
    ),
)


def introduction(book: Edition) -> tuple[Part, ...]:
    return tuple(part for part in (_THE_GAME, _CARE, _YOUR_MAN, _BURDEN, _DICE) if book.burdens or part is not _BURDEN)

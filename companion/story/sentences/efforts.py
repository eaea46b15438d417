"""How one man went about a conflict, from his opening die to his last push, as one sentence."""

from dataclasses import dataclass, field

from companion.rules.profiles import Approach
from companion.rules.squad import name

_TRIED: dict[Approach, tuple[str, ...]] = {
    "violent": ("tried force", "went at it hard", "came on strong"),
    "subversive": ("worked an angle", "came at it sideways", "kept his real aim to himself"),
    "honorable": ("stood on principle", "held to what he believed", "played it straight"),
    "peaceful": ("tried to keep things calm", "went gently", "looked for a peaceful way"),
    "strategic": ("played a longer game", "had a larger aim in mind", "thought a move ahead"),
    "tactical": ("took it as a challenge", "set out to prove himself", "treated it as a test"),
}
_MEANS: dict[Approach, str] = {
    "violent": "force",
    "subversive": "cunning",
    "honorable": "principle",
    "peaceful": "calm",
    "strategic": "patience",
    "tactical": "nerve",
}
_PRESSED = ("kept at it", "would not let it go", "dug in")
_BURDEN = ("drew on what he carried", "brought his Burden into it", "reached for what he carried")
# Past his second change of tack, more would only be noise.
_MOST_APPROACHES = 3


@dataclass(slots=True)
class Effort:
    """`wording` picks among the ways to say it."""

    who: str
    wording: int
    approaches: list[Approach] = field(default_factory=list)
    pressed: bool = False
    burden: bool = False

    def add(self, approach: Approach) -> None:
        if approach in self.approaches:
            self.pressed = True
        else:
            self.approaches.append(approach)

    @property
    def hard(self) -> bool:
        """Whether he did more than open."""
        return self.pressed or self.burden or len(self.approaches) > 1

    def told(self, ending: str = "") -> str:
        """ "Ram stood on principle, then tried calm, then force, and still fell short." """
        said, more = name(self.who), []
        if self.approaches:
            first, *later = self.approaches[:_MOST_APPROACHES]
            opened = self._pick(_TRIED[first])
            turns = ", then ".join(_MEANS[approach] for approach in later)
            if later[1:] and self.burden:
                said += f" {opened}, {self._then(opened)} {turns}. He"
            else:
                more.append(f"{opened}, {self._then(opened)} {turns}" if later else opened)
            if self.pressed and not later and not self.burden:
                more.append(self._pick(_PRESSED))
        *most, last = filter(None, (*more, self._pick(_BURDEN) if self.burden else "", ending))
        if not most:
            return f"{said} {last}."
        comma = "," if ending or "," in most[0] else ""
        return f"{said} {', '.join(most)}{comma} and {last}."

    def _pick(self, ways: tuple[str, ...]) -> str:
        return ways[self.wording % len(ways)]

    @staticmethod
    def _then(opened: str) -> str:
        return "then" if opened == "tried force" else "then turned to" if opened.startswith("tried") else "then tried"

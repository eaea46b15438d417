"""Questions for a Grunt's Epilogue, from the threads that are still open."""

from dataclasses import dataclass

from companion.rules.squad import name
from companion.story import gate
from companion.story.view import View
from companion.suggest.scenes.business import as_suggested
from companion.suggest.scenes.cards import fill
from companion.suggest.scenes.phrasing import phrase_for
from companion.suggest.scenes.tables import table

MOST = 3


@dataclass(frozen=True, slots=True)
class EpilogueQuestion:
    text: str
    private: bool
    subjects: tuple[str, ...]
    about: str  # The thread's full words, which the question will bring to mind.
    veiled: bool = False

    @property
    def suggestion(self) -> gate.Suggestion:
        return gate.Suggestion(f"{self.text}\n{self.about}", self.subjects)


def epilogue_questions(view: View, man: str) -> list[EpilogueQuestion]:
    """His own threads first, and those that the GM kept before those that play left."""
    his = [one for one in view.fiction.open if man in (one.holder, *one.about, *one.known_to) or not one.holder]
    his.sort(key=lambda one: (one.holder != man, not one.kept, -one.touched))
    asked = (
        EpilogueQuestion(
            fill(
                table("epilogues")[one.kind][one.holder != man],
                {"man": name(man), "thread": phrase_for(one, view.fiction)},
            ),
            one.private,
            one.tags,
            one.text,
        )
        for one in his
        if not gate.withholds(view.desk.limits, as_suggested(one, view.fiction))
    )
    return gate.admit(view.desk.limits, asked)[:MOST]

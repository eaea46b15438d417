"""The panel of losing stakes for one Grunt."""

from collections import OrderedDict
from dataclasses import dataclass

from flask import current_app, request
from werkzeug.datastructures import MultiDict

from companion.errors import NotFound
from companion.story import texts
from companion.story.view import View
from companion.suggest.model import stakes_task
from companion.suggest.stakes import Aim, Drafts, Library, Stake, load_library
from companion.table.drafting import KEPT, Progress
from companion.table.stakes import drafter
from companion.web import forms
from companion.web.pages import drafting, table

_LIT = 3


@dataclass(frozen=True)
class Drafter:
    who: str
    stake: Stake
    drafts: Drafts
    library: Library
    # The broad aim whose specific ones are shown.
    opened: Aim | None
    likely: list[Aim]
    model: Progress | None

    @property
    def lit(self) -> set[str]:
        return {id for aim in self.likely for id in (aim.id, aim.broad)}


def for_screen(view: View, args: MultiDict[str, str]) -> Drafter | None:
    """For the Grunt asked for or, unasked, the first whose winning stake has no losing one yet."""
    scene, conflict = view.state.scene, view.state.conflict
    if not (scene and conflict and view.viewer.role == "gm"):
        return None

    def words(who: str, winning: bool) -> str:
        return forms.text_field(view, texts.stake_key(scene.id, conflict.id, who, winning=winning))[1].strip()

    grunts = [who for who in conflict.sides if who in view.state.grunts]
    wanting = (who for who in grunts if conflict.stage == "opening" and words(who, True) and not words(who, False))
    who = args.get("stakes") or next(wanting, "")
    if who not in grunts:
        return None
    library = load_library(table().folder)
    aims = {aim.id: aim for aim in (*library.broad, *library.specific)}
    aim = aims.get(args.get("aim", ""))
    page = min(max(args.get("more", 0, int), 0), 99)
    drafted = drafter(view, library, who, typed=words(who, True), aim=aim.id if aim else "", page=page)
    stake, drafts = drafted.stake, drafted.drafts
    likely = [aims[id] for id in drafts.aims[:_LIT] if stake.text and id in aims]
    model = _from_model(f"{view.id}/{conflict.id}/{who}", stake, drafts)
    return Drafter(who, stake, drafts, library, aims[aim.broad] if aim else None, likely, model)


def _from_model(topic: str, stake: Stake, drafts: Drafts) -> Progress | None:
    """Only the GM's own typing or tap starts a request. Looking at the page never does."""
    settings = drafting().model.settings
    if not (settings.model or settings.problem) or not (stake.text or drafts.winning):
        return None
    jobs: OrderedDict[tuple[str, str], str] = current_app.extensions.setdefault("stake-jobs", OrderedDict())
    key, wish = (topic, stake.text or drafts.winning), request.form.get("model")
    try:
        progress = drafting().cancel(jobs[key]) if wish == "cancel" else drafting().poll(jobs[key])
    except (KeyError, NotFound):
        progress = None
    if wish == "again" or (progress is None and request.method == "POST" and not forms.pressed()):
        shown = [draft.text for draft in progress.drafts] if progress else []
        jobs[key] = drafting().start(stakes_task(stake, drafts, shown), topic)
        while len(jobs) > KEPT:
            jobs.popitem(last=False)
        return Progress()
    return progress or Progress(done=True)

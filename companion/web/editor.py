"""Editing one text of the journal: a preview, its earlier revisions, and a model's draft of it."""

from typing import Any
from urllib.parse import urlsplit

from flask import g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.wrappers import Response

from companion.errors import Illegal, Malformed, NotFound
from companion.story import texts, timeline
from companion.story.chapters import Chapter
from companion.story.sentences import DIARY
from companion.story.view import View
from companion.suggest.model import Task, analysis_task, diary_task, recap_task
from companion.table import journal
from companion.table.drafting import Progress
from companion.table.game import Game
from companion.web import forms
from companion.web.pages import drafting, gm_view, submit, table

REVISIONS = 50


def _chapter(view: View, key: str) -> Chapter | None:
    return next((chapter for chapter in view.story.chapters if chapter.id == texts.scene_of(key)), None)


def _history(game: str, view: View, key: str) -> list[texts.Text]:
    """The revisions that may be shown, newest first, of a text that may be edited."""
    if not texts.is_key(key):
        raise NotFound(f"There is no place for text called “{key[:60]}”.")
    if texts.scene_of(key) in view.desk.struck:
        raise Illegal("That scene is struck. Restore it before writing in it.")
    with table().read(game) as read:
        history = list(read.revisions.get(key, ()))
    if not history and texts.scene_of(key) is not None and not _chapter(view, key):
        raise NotFound("That scene is not in this game. It may have been undone.")
    if view.viewer.role != "gm" and (texts.always_private(key) or (history and not view.entry(key))):
        raise NotFound("That text is the GM’s alone, and private notes are hidden just now.")
    return [text for text in reversed(history) if view.may_read(text)]


def page(game: str, key: str) -> str:
    view = gm_view(game)
    history, chapter = _history(game, view, key), _chapter(view, key)
    field, words = forms.text_field(view, key)
    if "unsaved" in g:
        # A preview must not move the revision that the typing started from.
        field = next((sent for sent in request.form if sent.endswith(f":{key}")), field)
    args, entry = forms.query(urlsplit(g.address).query) if "address" in g else request.args, view.entry(key)
    job = args.get("draft", "")
    if "unsaved" in g or "refusal" in g:
        private = "private" in request.form
    else:
        # While a draft is written the mark is not yet saved, so the address carries it.
        private = args["private"] == "1" if "private" in args else bool(entry and entry.private)
    return render_template(
        "journal/text.html",
        view=view,
        key=key,
        field=field,
        words=words,
        entry=entry,
        private=private,
        history=history[:REVISIONS],
        chapter=chapter,
        told=timeline.told(view, chapter) if chapter and (_is_entry(key) or key.endswith("/recap")) else None,
        is_entry=_is_entry(key),
        back=_back(view, key),
        draftable=_is_draftable(key),
        model=drafting().model.named,
        job=job,
        progress=_progress(job),
    )


def _is_entry(key: str) -> bool:
    """Whether it has a place of its own in the timeline, and so can be moved and starred."""
    return texts.scene_of(key) is not None and key.split("/")[1] in ("note", *journal.PERSONAL)


def _is_draftable(key: str) -> bool:
    return key == "debrief" or key.endswith("/recap") or f"/note/{DIARY}" in key


def _progress(job: str) -> Progress | None:
    try:
        return drafting().poll(job) if job else None
    except NotFound as gone:
        return Progress(done=True, notice=str(gone))


def _back(view: View, key: str) -> str:
    if request.args.get("back") == "play":
        return f"/games/{view.id}"
    if chapter := _chapter(view, key):
        return url_for("journal.page", game=view.id, scene=chapter.id, _anchor=f"scene-{chapter.id}")
    return url_for("journal.page", game=view.id, page=None if key == "debrief" else 1, _anchor=key.split("/")[0])


def edit(game: str, key: str) -> ResponseReturnValue:
    view, form = gm_view(game), request.form
    peek = form.get("peek")
    if peek not in (None, "ask", "drop"):
        g.unsaved = True
        return page(game, key)

    def here(job: str | None = None) -> str:
        private = int("private" in form) if peek else None
        return url_for("journal.text", game=game, key=key, back=request.args.get("back"), draft=job, private=private)

    def act() -> str:
        _history(game, view, key)
        if peek == "ask":
            return here(drafting().start(_task(view, key), topic=f"{game}/{key}"))
        if peek == "drop":
            if (progress := _progress(job := request.args.get("draft", ""))) and not progress.done:
                drafting().cancel(job)
            return here()
        with table().edit(game) as edited:
            if "restore" in form:
                revision = forms.number(form["restore"], "The revision")
                journal.restore_revision(edited, key, revision, private="private" in form)
                return here()
            _save(edited, view, key)
        return _back(view, key)

    answer = submit(act, lambda: page(game, key))
    if isinstance(answer, Response) and answer.location and "X-Background" in request.headers:
        # A redirect followed by the script would lose the scene's anchor.
        return "Saved.", {"X-Address": answer.location}
    return answer


def _save(game: Game, view: View, key: str) -> None:
    form, chapter = request.form, _chapter(view, key)
    marks: dict[str, Any] = {"private": "private" in form}
    if _is_entry(key):
        marks |= {"starred": "starred" in form, "speaker": journal.speaker_of(form.get("speaker", ""))}
    if "take" in form:
        base, words = None, form.get("draft", "")
    elif sent := [(base, words) for sent_key, base, words in forms.sent_texts() if sent_key == key]:
        base, words = sent[0]
    else:
        raise Malformed("That form had no text in it.")
    if chapter and _is_entry(key) and (form.get("moment") or not view.entry(key)):
        after = forms.number(form["moment"], "The moment") if form.get("moment") else None
        marks["after"] = journal.place_in(chapter, after)
    if "remove" in form:
        base, words, marks = None, "", {"starred": False}
    game.write(key, words, base=base, **marks)


def _task(view: View, key: str) -> Task:
    chapter = _chapter(view, key)
    if key == "debrief":
        return analysis_task(view)
    if not (chapter and _is_draftable(key)):
        raise Illegal("A model drafts only diary entries, recaps and the commander’s analysis.")
    if key.endswith("/recap"):
        return recap_task(view, before=chapter.number + 1)
    return diary_task(view, chapter.id, key.rpartition(DIARY)[2])

"""Drafts from a language model. Nothing here is needed to play, and nothing is sent until a model is named."""

from companion.suggest.model.cards import make_it_ours_task, something_new_task
from companion.suggest.model.client import Signals
from companion.suggest.model.faults import ModelFault
from companion.suggest.model.model import WHAT_IS_SENT, Model, Outcome, Sent, Verdict
from companion.suggest.model.prose import analysis_task, diary_task, recap_task
from companion.suggest.model.settings import PRESETS, Settings, forget_settings, save_settings, typed_settings
from companion.suggest.model.stakes import stakes_task
from companion.suggest.model.task import ModelDraft, Task

__all__ = [
    "PRESETS",
    "WHAT_IS_SENT",
    "Model",
    "ModelDraft",
    "ModelFault",
    "Outcome",
    "Sent",
    "Settings",
    "Signals",
    "Task",
    "Verdict",
    "analysis_task",
    "diary_task",
    "forget_settings",
    "make_it_ours_task",
    "recap_task",
    "save_settings",
    "something_new_task",
    "stakes_task",
    "typed_settings",
]

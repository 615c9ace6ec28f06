"""Trying the microphone before sitting down. Nothing is sent anywhere."""

from dataclasses import dataclass

from ui.core.effects import Effect
from ui.core.node import Child, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit.widgets import alert, button
from ui.table.voice import controls, texts
from ui.table.voice.effects import Failed, Failure, HangUp, Plan, Report, Tune

TRY = Text("Проверить микрофон", "Test the microphone")
SAY_SOMETHING = Text(
    "Скажите что-нибудь. Вас пока никто не слышит.", "Say something. Nobody can hear you yet."
)
HEARD = Text("Микрофон работает. Вас пока никто не слышит.", "The microphone works. Nobody can hear you yet.")


@dataclass(frozen=True)
class Trial:
    on: bool = False
    heard: bool = False
    failure: Failure | None = None


@dataclass(frozen=True)
class Try:
    on: bool


Message = Try | Report | Failed


def update(trial: Trial, message: Message) -> Step[Trial]:
    match message:
        case Try(on=True):
            return Trial(on=True), [Tune(Plan(capture=frozenset(["microphone"])))]
        case Try():
            return Trial(), close(trial)
        case Failed(_, reason):
            return Trial(failure=reason), close(trial)
        case Report(speaking=speaking) if trial.on and speaking:
            return Trial(on=True, heard=True), ()
    return trial, ()


def close(trial: Trial) -> list[Effect]:
    return [HangUp()] if trial.on else []


def view(trial: Trial, ctx: Context) -> Child:
    toggle = button(
        ctx.say(TRY), Try(not trial.on), look="quiet", aria_pressed=trial.on, data_action="try-microphone"
    )
    return [
        h(".microphone-trial", toggle, controls.meter()),
        trial.on and h("p.hint", ctx.say(HEARD if trial.heard else SAY_SOMETHING), role="status"),
        trial.failure and alert(ctx.say(texts.FAILURES["microphone"][trial.failure])),
    ]

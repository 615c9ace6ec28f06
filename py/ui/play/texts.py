"""The room's phrases that several of its screens use."""

from collections.abc import Mapping

from base.game import MAX_PEOPLE, Refusal
from engine.room.actions import RoomRefusal
from engine.room.tasks import MAX_TASKS, TaskRefusal
from ui.core.text import Text

PLAY = Text("В игру: {name}", "{name} plays")
PREVIOUS = Text("Итог прошлой партии", "The last game's result")
RESULTS = Text("Итоги", "Results")
NEW_GAME = Text("Новая игра", "New game")

REFUSALS: Mapping[str, Text] = {
    Refusal.NOT_NOW: Text("Сейчас так нельзя.", "That is not possible now."),
    Refusal.NOT_HOST: Text("Это может только хозяин стола.", "Only the host can do that."),
    Refusal.NOT_YOUR_MOVE: Text("Сейчас не ваш ход.", "It is not your move."),
    Refusal.STALE: Text("Кто-то успел раньше.", "Someone got there first."),
    RoomRefusal.TOO_FEW_PLAYERS: Text("Не хватает игроков на связи.", "Too few players are connected."),
    RoomRefusal.TEAM_TOO_SMALL: Text(
        "В одной из команд не хватает игроков.", "One team is short of players."
    ),
    RoomRefusal.NO_FREE_SEAT: Text("Все места заняты.", "Every seat is taken."),
    RoomRefusal.ROOM_FULL: Text(f"Вас уже {MAX_PEOPLE}: больше нельзя.", f"{MAX_PEOPLE} people is the most."),
    RoomRefusal.CAPTAIN_TAKEN: Text("Место капитана уже занято.", "The captain's seat is taken."),
    RoomRefusal.AGE_UNCONFIRMED: Text(
        "Для набора 18+ возраст должны подтвердить все.", "Everyone must confirm their age for the 18+ pack."
    ),
    RoomRefusal.TOO_FEW_WORDS: Text("Не хватает слов.", "There are too few words."),
    RoomRefusal.NEXT_MATCH: Text("Место будет в следующей партии.", "There will be a seat in the next game."),
    RoomRefusal.SAW_SECRET: Text(
        "На этом устройстве уже видели секрет партии, поэтому место будет в следующей.",
        "This device has shown a secret of this game, so the seat comes with the next one.",
    ),
    TaskRefusal.TOO_MANY_TASKS: Text(
        f"В списке уже {MAX_TASKS} заданий. Уберите лишнее.",
        f"The list already has {MAX_TASKS} tasks. Remove one first.",
    ),
    TaskRefusal.NO_TASK_LEFT: Text("Задания кончились: придумайте свои.", "No tasks are left: make some up."),
}

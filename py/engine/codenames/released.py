"""Migrations from the releases in which this game was a room of its own. They read and write plain JSON."""

from typing import Any


def state(room: Any) -> Any:
    game = room["game"]
    turns = (*game["past"], game.get("turn", {"guesses": []}))
    opened = {guess["card"] for turn in turns for guess in turn["guesses"]}
    cards = [
        {"word": word, "colour": colour, "opened": card in opened}
        for card, (word, colour) in enumerate(zip(game["deal"]["words"], game["deal"]["key"], strict=True))
    ]
    clock = game.get("clock") or {}
    full = view({**room, "stage": {**game, "cards": cards, "time_left": clock.get("left")}})
    return {"game": full, "deadline": clock.get("deadline")}


def view(old: Any) -> Any:
    stage, everyone = old["stage"], old.get("players", ())
    *past, turn = (*stage["past"], stage["turn"]) if "turn" in stage else stage["past"]
    seated = [each for each in everyone if each["role"] in ("captain", "operative")]
    former = [
        _player(each, each["id"] in stage.get("keyholders", ()))
        for each in (*everyone, *stage.get("departed", ()))
        if each["team"] and each["id"] not in {it["id"] for it in seated}
    ]
    seated.sort(key=lambda each: each.get("joined", 0))
    kept = ("cards", "markers", "time_left", "pause", "idle_turns", "winner")
    return {name: stage[name] for name in kept if name in stage} | {
        "options": {name: value for name, value in old.get("settings", {}).items() if name != "words"},
        "players": [_player(each, each["role"] == "captain") for each in seated],
        "former": former,
        "past": past,
        "turn": turn,
    }


def _player(old: Any, captain: bool) -> Any:
    return {"id": old["id"], "team": old["team"], "captain": captain, "bot": old.get("bot")}

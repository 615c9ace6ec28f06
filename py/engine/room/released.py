"""Migrations from the releases in which each game was a room of its own. They read and write plain JSON.

Here the room's share is taken out of an old state or view. What is left keeps its old version number, and
the game's own `state` and `views` formats bring it up to date. A last result reaches `views` as
`{"previous": …}` in version 1.
"""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from base.codec import read_json, write_json

_TEAMS = {"red": 0, "blue": 1}


def first_saved_game(game: str, state: object) -> dict[str, Any]:
    """Around a state that was stored bare, in version 1 of its format."""
    return {"evening": {"game": game}, "state": write_json({"version": 1, "data": state})}


def saved_room(old: Any, names: Mapping[str, str], *, one_device: bool = False) -> Any:
    """`names` has each person, the host first. At a table each was a member."""
    evening, state = old["evening"], read_json(old["state"])
    room, match = _room(evening, state["data"], names, one_device)
    parcels = {}
    put_away = [(each["at"]["game"], read_json(each["state"])) for each in old.get("results", ())]
    for game, saved in (*put_away, (evening["game"], state)):
        inner = saved["data"].get("room", saved["data"])
        if previous := inner.get("previous"):
            dealt, adult = [], inner.get("previous_adult", False)
            if isinstance(previous, dict):
                dealt, adult = previous.get("dealt", []), previous.get("adult", False)
            text = write_json(
                {"view": {"version": 1, "data": {"previous": previous}}, "names": names, "dealt": dealt}
            )
            id = sha256(text.encode()).hexdigest()[:16]
            parcels[id], room["results"][game] = text, {"parcels": [id], "adult": adult}
    return {
        "room": room,
        "match": match,
        "state": match and state,
        "now": old.get("now", 0.0),
        "parcels": parcels,
    }


def sight(evening: Any, text: str, names: Mapping[str, str]) -> dict[str, Any]:
    """The room, the match and the views of an update."""
    view = read_json(text)
    room, match = _room(evening, view, names, one_device=False)
    you = view["you"] if isinstance(view["you"], str) else view["you"]["id"]
    gated = view.get("gated") or view.get("stage", {}).get("type") == "AgeGate"
    views = {you if you in names else "": {"version": 1, "data": view}} if match and not gated else {}
    return {"room": room, "match": match, "views": views}


def _room(evening: Any, data: Any, names: Mapping[str, str], one_device: bool) -> tuple[Any, Any]:
    game, host = evening["game"], next(iter(names), "")
    people: Any = {
        who: {"id": who, "name": name, "member": host if one_device else who} for who, name in names.items()
    }
    room: Any = {
        "game": game,
        "number": evening.get("match", 0),
        "options": {},
        "for_tasks": {},
        "results": {},
    }
    lobbies = {name: read_json(text)["data"] for name, text in evening.get("lobbies", {}).items()}
    for name, each in {**lobbies, game: data}.items():
        _take_settings(room, name, each.get("room", each))
    old = data.get("room", data)
    seating = old.get("seating", {})
    members = seating.get("members", {})
    for who in seating.get("watching", ()):
        people.get(who, {})["watching"] = True
    for who, side in old.get("chosen", {}).items():
        people.get(who, {})["team"] = side
    people |= {bot["id"]: {"id": bot["id"]} for bot in seating.get("bots", ())}
    if "level" in old:  # the first release's match against the computer named no bot
        cups = old["match"]["phase"].get("cups") or old["match"]["rounds"][-1]["cups"]
        people |= {f"bot-{seat}": {"id": f"bot-{seat}"} for seat in range(1, len(cups))}
    ages = dict(old.get("ages", {}))
    for player in old.get("players", ()):
        who, role = player["id"], player.get("role")
        person = (
            people.setdefault(who, {"id": who})
            if player.get("bot") and not one_device
            else people.get(who, {})
        )
        person["watching"] = role == "spectator"
        if role in ("captain", "operative"):
            person |= {"team": _TEAMS[player["team"]], "role": role, "joined": player.get("joined", 0)}
        if player.get("adult") is not None and not player.get("bot"):
            ages[who] = player["adult"]
    room |= {
        "people": list(people.values()),
        "present": members.get("present", list(names)),
        "leader": host if one_device else members.get("host", old.get("host", "")),
        "ages": ages,
        "score": evening.get("score", []),
    }
    over = _is_over(game, old)
    if over is None:
        return room, None
    match = {
        "step": old.get("step", 0),
        "adult": "ru/adult" in room.get("words", {}).get("packs", ())
        and game in ("codenames", "partners", "one_hint"),
        "for_tasks": room["for_tasks"].get(game, game == "seven_eight_nine"),
        "starter": _starter(old),
        "shown": old.get("game", old.get("stage", {})).get("keyholders", []) if game == "codenames" else [],
    }
    return room, match | ({"winners": [], "scored": True} if over else {})


def _take_settings(room: Any, game: str, old: Any) -> None:
    settings = dict(old.get("settings", {}))
    settings.pop("spoken_clues", None)  # it went with the way to play, and was nobody's choice
    if words := settings.pop("words", old.get("words")):
        room["words"] = words
    if "tasks" in old:
        earlier = room.get("tasks", {}).get("own", [])
        room["tasks"] = old["tasks"] | {
            "own": list(dict.fromkeys((*old["tasks"].get("own", ()), *earlier)))[:100]
        }
    if "for_tasks" in settings:
        room["for_tasks"][game] = settings.pop("for_tasks")
    if "rounds" in old:
        settings["rounds"] = old["rounds"]
    if "level" in old:  # the first release's match against the computer
        settings = {"level": old["level"], "party": old["match"]["party"]}
    if style := next((player["bot"] for player in old.get("players", ()) if player.get("bot")), None):
        settings["style"] = style
    room["options"][game] = {"version": 1, "data": settings}


def _is_over(game: str, old: Any) -> bool | None:
    """None in a lobby."""
    if game == "one_hint":
        used = sum(1 + (each.get("outcome") == "wrong") for each in old.get("past", ()))
        return used >= 13 if old.get("seating", {}).get("seats") else None
    match = old.get("game") or old.get("match") or old.get("stage")
    if not match or match.get("type") == "Lobby":
        return None
    if game == "seven_eight_nine":
        return bool(len(match.get("rolls", ())) == match["players"] * match["rounds"])
    return bool(match.get("reveal")) or match.get("phase", match).get("type") in ("Over", "Finished")


def _starter(old: Any) -> str:
    seats, match = old.get("seating", {}).get("seats"), old.get("game")
    return str(seats[match.get("starter", 0) if match else 0]["id"]) if seats else ""

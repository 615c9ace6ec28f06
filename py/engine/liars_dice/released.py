"""Migrations of the states and views of earlier releases. They read and write plain JSON."""

from typing import Any


def seat_the_players(old: Any) -> Any:
    """State 1 was one person, in the first seat, against the computer. State 2 was a room."""
    phase, rounds = old["match"]["phase"], old["match"].get("rounds", ())
    cups = phase.get("cups", [])
    if cups:
        counts = [len(cup) for cup in cups]
        phase = {"type": "CupsClosed", "counts": counts, "opener": phase["opener"], "bids": phase["bids"]}
    bots = [{"id": f"bot-{seat}"} for seat in range(1, len(cups or rounds[-1]["cups"]))]
    match = {
        "seats": [{"id": old["person"]}, *bots],
        "settings": {"level": old["level"], "party": old["match"]["party"]},
        "phase": phase,
        "lines": [_line(past) for past in rounds],
    }
    clock = {"type": "Running", "deadline": 8.0} if phase["type"] == "CupsOpen" else None
    return {"room": {"match": match}, "cups": cups, "clock": clock}


def state(old: Any) -> Any:
    return {"played": _played(old["room"]["match"]), "cups": old["cups"], "clock": old["clock"]}


def view(old: Any) -> Any:
    """A last result was kept once every person's place was decided, though bots might still have dice."""
    if "previous" in old:
        return {"played": _played(old["previous"]) | {"phase": {"type": "Over"}}}
    return {"played": _played(old["room"]["match"]), "hand": old["hand"], "time_left": old["time_left"]}


def _played(old: Any) -> Any:
    return {
        "ids": [seat["id"] for seat in old["seats"]],
        "options": {name: value for name, value in old["settings"].items() if name != "for_tasks"},
        "phase": old["phase"],
        "lines": old["lines"],
        "stood_in": old.get("stood_in", []),
    }


def _line(past: Any) -> str:
    cups = ",".join("".join(map(str, cup)) for cup in past["cups"])
    bids = " ".join(f"{bid['quantity']}x{bid['face']}" for bid in past["bids"])
    return f"{cups}/{past['opener']}/{bids}"

"""A clock as a value: off, running to a deadline, or stopped with time left."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Running:
    deadline: float


@dataclass(frozen=True)
class Stopped:
    left: float


Clock = Running | Stopped | None


def wind(seconds: float | None) -> Clock:
    return None if seconds is None else Stopped(seconds)


def run(clock: Clock, now: float) -> Clock:
    return Running(now + clock.left) if isinstance(clock, Stopped) else clock


def time_left(clock: Clock, now: float) -> float | None:
    if isinstance(clock, Running):
        return max(0.0, clock.deadline - now)
    return None if clock is None else clock.left


def expired(clock: Clock, now: float) -> bool:
    return isinstance(clock, Running) and now >= clock.deadline

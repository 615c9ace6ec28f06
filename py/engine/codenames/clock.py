"""The released names of engine.clock."""

from engine.clock import Clock, Running, Stopped, expired, extend, run, stop, time_left, wind

__all__ = ["Clock", "Running", "Stopped", "expired", "extend", "run", "stop", "time_left", "wind"]

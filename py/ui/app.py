"""The loop: a message goes to its screen, the effects are carried out, the page is drawn."""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Protocol

from base.packs import NotHere
from ui import routes
from ui.core.bookmarks import BOOKMARKS
from ui.core.effects import (
    After,
    Announce,
    Ask,
    Bookmark,
    Cue,
    Effect,
    Erase,
    KeepAwake,
    LoadPack,
    Notify,
    Relayed,
    ReplaceSaves,
    Save,
    Sound,
    Tell,
)
from ui.core.node import Node, h
from ui.core.preferences import LOUD_TURN, PREFERENCES, Preferences
from ui.core.screen import Context, Quiet, Screen, Step
from ui.core.site_status import SiteStatus
from ui.core.storage import Storage
from ui.core.waiting import Waiting
from ui.kit import common, overlays

Reply = Callable[[object], None]

OVERLAYS = "overlays"
_NAVIGATION = "navigation"
_SECONDS_TO_FETCH_AGAIN = 10


class World(Protocol):
    """The browser, or a test's stand-in for it."""

    address: str
    rng: Random

    def now(self) -> float: ...
    def unix_time(self) -> float: ...
    def perform(self, effect: Effect, reply: Reply) -> None: ...
    def draw(self, page: Node, title: str, language: str) -> None: ...
    def report(self, bug: Exception) -> None: ...


@dataclass
class _Visit:
    """One open screen. Its `scope` is never reused, so a late answer cannot reach the next visit."""

    name: str
    scope: str
    screen: Screen[Any]
    model: Any
    drawn: tuple[Any, Node] | None = None


@dataclass(frozen=True)
class _Due:
    """A timer of the loop's own has run out."""


class App:
    def __init__(self, world: World, storage: Storage) -> None:
        self._world, self._storage = world, storage
        storage.later = self._later
        self._preferences = Preferences()
        self._site = SiteStatus()
        self._shown_at = 0.0
        self._route = "/"
        self._visits: dict[str, _Visit] = {}
        self._front: _Visit | None = None
        self._visit_count = 0
        self._overlays = overlays.Overlays()
        self._asker = OVERLAYS
        self._jobs: deque[Callable[[], object]] = deque()
        self._waiting = Waiting(self._fetch, self._guarded)
        self._busy = False
        self._stale = True  # whether the page may no longer show what it should

    def start(self, route: str) -> None:
        self._jobs.append(self._start_backgrounds)
        self.navigate(route)

    def navigate(self, route: str) -> None:
        job = partial(self._waiting.attempt, _NAVIGATION, partial(self._navigate, route))
        self._run(partial(self._waiting.drop, _NAVIGATION), job)

    def send(self, scope: str, message: object) -> None:
        self._run(partial(self._waiting.attempt, scope, partial(self._deliver, scope, message)))

    def set_site(self, site: SiteStatus) -> None:
        if self._site.hidden and not site.hidden:
            self._shown_at = self._world.now()
        self._site, self._stale = site, True
        if self._front:
            self._run(self._storage.retry)  # a hidden page may never run again

    def preferences(self) -> Preferences:
        """As last drawn. Loading them would count another tab's change as seen by this one."""
        return self._preferences

    def _context(self) -> Context:
        world = self._world
        self._preferences = self._storage.load(PREFERENCES) or Preferences()
        return Context(
            world.now(),
            world.rng,
            world.unix_time(),
            world.address,
            self._site,
            self._preferences,
            self._storage,
            self._route,
            bool(self._overlays.question or self._overlays.failure or self._site.hidden),
            self._shown_at,
        )

    def _later(self, seconds: float, job: Callable[[], None]) -> None:
        self._world.perform(After(seconds, _Due()), lambda _: self._run(job, self._outdate))

    def _outdate(self) -> None:
        self._stale = True

    def _fetch(self, pack: str, then: Callable[[bool], None]) -> None:
        def fetched(worked: object) -> None:
            self._run(partial(then, bool(worked)), self._outdate)
            if not worked:
                self._later(_SECONDS_TO_FETCH_AGAIN, self._waiting.retry)

        self._outdate()
        self._world.perform(LoadPack(pack, bool), fetched)

    def _run(self, *jobs: Callable[[], None]) -> None:
        # Effects and even drawing can send messages; they wait their turn.
        self._jobs.extend(jobs)
        if self._busy:
            return
        self._busy = True
        try:
            with self._storage.unshared():
                self._work_and_draw()
                while self._jobs:
                    self._work_and_draw()
        finally:
            self._busy = False

    def _work_and_draw(self) -> None:
        while self._jobs:
            self._guarded(self._jobs.popleft())
        if self._stale:
            self._draw()
            self._stale = False
        for trouble in self._storage.take_troubles():
            self.send(OVERLAYS, Notify(self._context().say(overlays.TROUBLES[trouble])))

    def _guarded(self, job: Callable[[], object]) -> None:
        try:
            job()
        except Exception as bug:
            self._fail(bug)

    def _fail(self, bug: Exception) -> None:
        self._world.report(bug)
        self._show(overlays.Failed(stranded=self._front is None or self._front.drawn is None))

    def _navigate(self, route: str) -> None:
        self._stale = True
        name, path = routes.split(route)
        with suppress(Exception):  # a broken screen fails below, where that leads home
            routes.load(name)  # the old screen stays until the new one's code is here
        self._route = route
        self._show(overlays.Answered())
        front = self._front
        move = front.screen.move if front and front.name == name else None
        if front and move and (step := move(front.model, path, self._context())):
            self._advance(front, step)
            return
        self._front = None
        if front:
            self._close(front)
            self._show(overlays.ScreenClosed())
        self._open(name, path)

    def _open(self, name: str, path: str) -> _Visit:
        screen = routes.load(name)
        model, effects = screen.open(path, self._context())
        self._visit_count += 1
        visit = _Visit(name, f"{name}#{self._visit_count}", screen, model)
        self._visits[visit.scope] = visit
        if name not in routes.BACKGROUNDS:
            self._front = visit
        self._perform(visit.scope, effects)
        return visit

    def _close(self, visit: _Visit) -> None:
        try:
            farewell = visit.screen.close(visit.model, self._context()) if visit.screen.close else ()
            self._perform(visit.scope, [*farewell, KeepAwake(False)])
        finally:
            del self._visits[visit.scope]
            self._waiting.drop(visit.scope)

    def _background(self, name: str) -> _Visit:
        running = next((visit for visit in self._visits.values() if visit.name == name), None)
        return running or self._open(name, "")

    def _deliver(self, scope: str, message: Any) -> None:
        if scope != OVERLAYS and scope not in self._visits:
            return
        if isinstance(message, Effect) and not isinstance(message, Relayed):
            self._stale = True
            self._perform(scope, [message])
        elif isinstance(message, overlays.FetchAgain):
            self._waiting.retry()
        elif scope == OVERLAYS:
            self._show(message)
            if isinstance(message, overlays.Answered) and message.then is not None:
                self._deliver(OVERLAYS if message.then == overlays.GO_HOME else self._asker, message.then)
        else:
            visit = self._visits[scope]
            step = visit.screen.update(visit.model, message, self._context())
            self._stale = self._stale or not isinstance(message, Quiet) or step[0] != visit.model
            self._advance(visit, step)

    def _advance(self, visit: _Visit, step: Step[Any]) -> None:
        visit.model, effects = step
        self._perform(visit.scope, effects)

    def _show(self, message: overlays.Message) -> None:
        self._stale = True
        self._overlays, effects = overlays.update(self._overlays, message, self._world.now())
        self._perform(OVERLAYS, effects)

    def _perform(self, scope: str, effects: Iterable[Effect]) -> None:
        for effect in effects:
            match effect:
                case Relayed():
                    self.send(scope, effect)
                case Save(saved, value, told):
                    written = self._storage.save(saved, value)
                    self._stale |= not (written and saved.journaled)  # no view reads those
                    if told:
                        self.send(scope, told(written))
                case Erase(saved):
                    self._storage.erase(saved)
                    self._stale = True
                case ReplaceSaves(texts, then):
                    self.send(scope, then(self._storage.replace_everything(texts)))
                    self._restart_backgrounds()
                case Bookmark(route):
                    self._bookmark(self._visits[scope].name, route)
                case Ask():
                    self._asker = scope
                    self._show(effect)
                case Notify() | Announce():
                    self._show(effect)
                case Tell(name, message):
                    self.send(self._background(name).scope, message)
                case Sound() if not self.preferences().sound:
                    pass
                case Sound(Cue.TURN, delay, felt_only=False) if self._storage.load(LOUD_TURN):
                    self._world.perform(Sound(Cue.TURN, delay, loud=True), partial(self.send, scope))
                case _:
                    self._world.perform(effect, partial(self.send, scope))

    def _restart_backgrounds(self) -> None:
        for visit in [visit for visit in self._visits.values() if visit.name in routes.BACKGROUNDS]:
            self._close(visit)
        self._start_backgrounds()

    def _start_backgrounds(self) -> None:
        for name in filter(self._storage.has, routes.BACKGROUNDS):
            self._waiting.attempt(name, partial(self._background, name))

    def _bookmark(self, name: str, route: str | None) -> None:
        bookmarks = self._storage.load(BOOKMARKS) or {}
        if bookmarks.get(name) != route:
            others = {other: kept for other, kept in bookmarks.items() if other != name}
            self._storage.save(BOOKMARKS, others if route is None else {**others, name: route})

    def _draw(self) -> None:
        ctx = self._context()
        screens = [
            h(".scope", self._view(visit, ctx), key=scope, data_scope=scope)
            for scope, visit in self._visits.items()
        ]
        over = h(
            ".scope",
            overlays.view(self._overlays, ctx),
            self._loading(ctx),
            key=OVERLAYS,
            data_scope=OVERLAYS,
        )
        titles = [self._front.screen.title, common.BOX] if self._front else [common.BOX]
        title = " · ".join(map(ctx.say, dict.fromkeys(titles)))
        self._world.draw(h("", screens, over), title, ctx.preferences.language)

    def _loading(self, ctx: Context) -> Node | None:
        owner = self._front.scope if self._front and _NAVIGATION not in self._waiting else _NAVIGATION
        return overlays.loading(self._waiting.has_failed(owner), ctx) if owner in self._waiting else None

    def _view(self, visit: _Visit, ctx: Context) -> Node | None:
        try:
            visit.drawn = visit.model, visit.screen.view(visit.model, ctx)
        except NotHere as lack:
            if visit.scope not in self._waiting:
                self._waiting.hold(visit.scope, lack.pack)
            return visit.drawn and visit.drawn[1]
        except Exception as bug:
            self._fail(bug)
            if visit.drawn is None:
                return None
            visit.model = visit.drawn[0]
        return visit.drawn[1]

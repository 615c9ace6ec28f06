"""The product's own chat, run beside a simulated page as the table's screen runs it."""

from ui.core.effects import Save
from ui.core.preferences import Preferences
from ui.core.screen import Context
from ui.core.site_status import SiteStatus
from ui.core.storage import Storage
from ui.table.chat import log
from ui.table.screens.model import Seated
from ui.table.shared.effects import Dispatch


class Chatter:
    def __init__(self, page):
        self.page, self._storage = page, Storage({})
        self._peer = self._info = self._chat = None

    @property
    def texts(self):
        return {line.text for line in self._chat.log.lines} if self._chat else set()

    def hear(self, output):
        if self._peer is not self.page.peer:  # a reload
            self._peer, self._info, self._chat = self.page.peer, None, None
        if not (output.snapshot or output.events):
            return
        before, self._info = (
            self._info,
            Seated(self.page.network.invitation, snapshot=self.page.snapshot).info,
        )
        if self._info is None:
            self._chat = None
        else:
            chat = self._chat or log.start(self._info, self._context)
            self._take(log.observe(chat, before, self._info, output.events, self._context))

    def say(self, text):
        """False if the screen would not take it."""
        if self._chat is None or self._peer is not self.page.peer:
            return False
        for message in (log.Edit(text), log.Send()):
            self._take(log.update(self._chat, message, self._info, self._context))
        return not self._chat.draft

    @property
    def _context(self):
        env = self.page.env
        return Context(env.now, env.rng, 0, "", SiteStatus(), Preferences(), self._storage)

    def _take(self, step):
        self._chat, effects = step
        page, peer = self.page, self._peer
        for effect in effects:
            if isinstance(effect, Save):
                self._storage.save(effect.saved, effect.value)
        commands = [effect.command for effect in effects if isinstance(effect, Dispatch)]
        if commands:
            page.network.later(0, lambda: page.peer is peer and page.obey(*commands))

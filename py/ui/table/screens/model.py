"""What the screen remembers while it is at a table."""

from dataclasses import dataclass, field, replace
from urllib.parse import quote

from net.finding.invitation import Invitation
from net.table.events import Snapshot
from net.table.history import Trail
from ui.core.screen import Context
from ui.play.shell import Shell
from ui.table.screens.social import Social
from ui.table.shared.info import TableInfo

TV = "tv"
ONE_ROOM = "-room"  # after the game in a link: there is no call to join
# In these the last view of the game stays on the screen, under a banner.
_AT_THE_TABLE = ("seated", "connecting", "host_away", "unreachable", "update_self", "update_host")


def route_of(invitation: Invitation, *, display: bool = False) -> str:
    return f"/table/{invitation.code}" + (f"/{TV}" if display else "")


@dataclass(frozen=True)
class Seated:
    invitation: Invitation
    display: bool = False
    snapshot: Snapshot = field(default_factory=Snapshot)
    shell: Shell | None = None  # from the first view on
    social: Social | None = None  # while there is an `info`
    abandoned: tuple[Trail, ...] = ()  # the game as it was, until the player has seen that it was set back
    password: str = ""
    wants_microphone: bool = False  # until there is a call to switch it on in
    menu_open: bool = False
    new_name: str | None = None  # while the name is being changed
    name_problem: str = ""
    told_language: tuple[str, str] | None = None  # in which session, until the roster shows it

    @property
    def route(self) -> str:
        return route_of(self.invitation, display=self.display)

    @property
    def info(self) -> TableInfo | None:
        """None unless the game is on the screen."""
        snapshot, seen = self.snapshot, self.snapshot.seen
        if seen is None or snapshot.status not in _AT_THE_TABLE:
            return None
        standing, scene = seen.standing, self.shell and self.shell.scene
        if scene and scene.lifted in scene.standing.may_not_chat:  # the secret is on this screen
            standing = replace(standing, may_not_chat=standing.may_not_chat | {seen.me})
        return TableInfo(
            self.invitation.table,
            seen.me,
            seen.roster,
            seen.game,
            standing,
            hosting=snapshot.hosting is not None,
            connected=snapshot.status == "seated",
            by_relay=snapshot.link == "relay",
            session=snapshot.session,
            leader=seen.sight.room.leader,
            together=seen.sight.room.together,
            inks=seen.sight.room.inks,
            match=seen.sight.room.number,
        )

    def link(self, ctx: Context, *, display: bool = False) -> str:
        """An invitation ends with the game and the caller, in the fragment, which no server sees."""
        link, seen = f"{ctx.address}#{route_of(self.invitation, display=display)}", self.snapshot.seen
        if display or seen is None:
            return link
        link += "/" + seen.game.replace("_", "-")  # messengers read an underscore as markup
        link += ONE_ROOM if seen.sight.room.together else ""
        caller = None if self.display else seen.roster.find(seen.me)
        return f"{link}/{quote(caller.label, safe='')}" if caller else link


@dataclass(frozen=True)
class ShowMenu:
    open: bool


@dataclass(frozen=True)
class AcceptRollback:
    pass


@dataclass(frozen=True)
class EditPassword:
    text: str


@dataclass(frozen=True)
class SendPassword:
    pass


@dataclass(frozen=True)
class SavePassword:
    """The one that newcomers are to be asked for."""


@dataclass(frozen=True)
class EditName:
    text: str | None


@dataclass(frozen=True)
class SendName:
    pass


@dataclass(frozen=True)
class BecomeDisplay:
    pass


Message = (
    ShowMenu
    | AcceptRollback
    | EditPassword
    | SendPassword
    | SavePassword
    | EditName
    | SendName
    | BecomeDisplay
)

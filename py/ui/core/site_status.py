"""What the page knows about its own delivery, and about the screen that shows it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SiteStatus:
    offline_ready: bool = False
    update_waiting: bool = False
    single_file: bool = False
    can_install: bool = False
    installs_by_hand: bool = False  # an iPhone or iPad, and not yet from its home screen
    wide: bool = False  # there is room for a rail beside a game
    has_silent_switch: bool = False  # which the page may ask to be heard through: an iPhone or iPad
    may_sleep: bool = False  # the screen should be kept awake, and the browser will not do it
    downloaded: int = 0  # the percentage of a large file, such as a lexicon, while it is on its way
    utc_offset: int = 0  # seconds by which the device's clock is ahead
    untouched: bool = False  # so the browser will play no sound yet
    hidden: bool = False  # behind another tab or app, or the phone is locked

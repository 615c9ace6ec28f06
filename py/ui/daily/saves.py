"""The stored attempts, and the date on this device."""

from datetime import date, timedelta

from base.saves import Format
from engine.daily import record
from ui.core.screen import Context

ATTEMPTS = Format[record.Record]("daily", record.Record, merge=record.merge)


def today(ctx: Context) -> date:
    return date(1970, 1, 1) + timedelta(seconds=ctx.unix_time + ctx.site.utc_offset)


def attempts(ctx: Context) -> record.Record:
    return ctx.load(ATTEMPTS) or {}


def attempt(day: date, ctx: Context) -> record.Attempt | None:
    return attempts(ctx).get(record.key(day, ctx.preferences.language))


def streak(ctx: Context) -> int:
    return record.streak(attempts(ctx), today(ctx))

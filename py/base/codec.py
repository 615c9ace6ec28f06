"""One strict JSON codec, driven by type hints, for saves and the wire.

>>> loads(tuple[int, ...], dumps(tuple[int, ...], (1, 2)))
(1, 2)

It knows None, bool, int, float, str, Literal, Enum, NewType, tuples, frozensets, mappings with string
keys, dataclasses and unions. A union of several dataclasses is told apart by class name, so those names
are part of the format. A field with a default may be absent; an unknown field is an error. A dataclass
checks itself by raising ValueError in `__post_init__`. Writing makes the same checks as reading, so a bug
is met when a value is written, and not when a player next opens their save.
"""

import dataclasses
import json
import marshal
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache, reduce
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    overload,
)

from base.errors import Malformed

T = TypeVar("T")

# Plain JSON data inside a value, for whoever knows its type to decode.
Data: TypeAlias = Any

MAX_TEXT = 4_000_000
_MAX_INT = 2**53
_REMEMBERED = 64  # values of each type: a board of cards, twice over
_LARGEST_REMEMBERED = 8_000  # bytes
_TAG = "type"
_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False, check_circular=False)


@dataclass(frozen=True)
class Between:
    """Bounds a number: `Annotated[int, Between(1, 6)]`."""

    low: float
    high: float


@dataclass(frozen=True)
class Length:
    """Bounds a string or a collection: `Annotated[str, Length(1, 30)]`."""

    low: int
    high: int


_Convert: TypeAlias = Callable[[Any], Any]


class _Codec(NamedTuple):
    write: _Convert
    read: _Convert


def encode(hint: Any, value: object) -> Any:
    """`value` as plain JSON data, not to be changed. Raises ValueError if `decode` would refuse it."""
    try:
        return _codec(hint).write(value)
    except Malformed as error:
        raise ValueError(f"cannot be written as {hint!r}: {error}") from error


@overload
def decode(hint: type[T], data: object) -> T: ...
@overload
def decode(hint: object, data: object) -> Any: ...
def decode(hint: Any, data: object) -> Any:
    """The value that JSON `data` stands for, or Malformed."""
    return _codec(hint).read(data)


def dumps(hint: Any, value: object) -> str:
    return write_json(encode(hint, value))


@overload
def loads(hint: type[T], text: str | bytes, limit: int = ...) -> T: ...
@overload
def loads(hint: object, text: str | bytes, limit: int = ...) -> Any: ...
def loads(hint: Any, text: str | bytes, limit: int = MAX_TEXT) -> Any:
    return decode(hint, read_json(text, limit))


def write_json(data: object) -> str:
    return _JSON.encode(data)


def read_json(text: str | bytes, limit: int = MAX_TEXT) -> Any:
    """Parse outside text, checking its size first."""
    _require(len(text) <= limit, "too long")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Malformed("not JSON") from error


def _require(condition: bool, problem: str) -> None:
    if not condition:
        raise Malformed(problem)


@cache
def _codec(hint: Any) -> _Codec:
    origin, args = get_origin(hint), get_args(hint)
    if hint is Data:
        return _Codec(lambda data: data, _read_data)
    if hint in _SCALARS:
        return _Codec(_SCALARS[hint], _SCALARS[hint])
    if origin is Annotated:
        return reduce(_bounded, args[1:], _codec(args[0]))
    if origin is Literal:
        choose = _choice({value: value for value in args})
        return _Codec(choose, choose)
    if origin in (Union, UnionType):
        return _union(args)
    if origin is tuple and args[-1] is not ...:
        return _row([_codec(arg) for arg in args])
    if origin in (tuple, frozenset):
        items = _collection(origin, _codec(args[0]))
        return items if _can_change(hint) else _remembering_the_last(items)
    if origin in (dict, Mapping):
        return _mapping(_codec(args[0]), _codec(args[1]))
    if isinstance(hint, type) and issubclass(hint, Enum):
        return _Codec(
            _choice({each: each.value for each in hint}), _choice({each.value: each for each in hint})
        )
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return _record(hint)
    if hasattr(hint, "__supertype__"):
        return _codec(hint.__supertype__)
    raise TypeError(f"no codec for {hint!r}")


def _read_data(data: object) -> object:
    try:
        _read_str(write_json(data))
    except (ValueError, RecursionError) as error:
        raise Malformed("cannot be written again") from error
    return data


def _read_none(data: object) -> None:
    _require(data is None, "expected null")


def _read_bool(data: object) -> object:
    if type(data) is not bool:
        raise Malformed("expected a boolean")
    return data


def _read_int(data: Any) -> object:
    if type(data) is not int or not -_MAX_INT <= data <= _MAX_INT:
        raise Malformed("expected an integer")
    return data


def _read_float(data: Any) -> float:
    if type(data) is not float:
        _read_int(data)
    _require(math.isfinite(data), "expected a finite number")
    return float(data)


def _read_str(data: Any) -> object:
    if not isinstance(data, str):
        raise Malformed("expected a string")
    try:
        data.encode()
    except UnicodeEncodeError as error:
        raise Malformed("lone surrogate") from error
    return data


_SCALARS: dict[object, Callable[[Any], Any]] = {
    None: _read_none,
    NoneType: _read_none,
    bool: _read_bool,
    int: _read_int,
    float: _read_float,
    str: _read_str,
}


def _choice(options: Mapping[Any, Any]) -> Callable[[Any], Any]:
    # Keyed by type too, because True == 1 == 1.0.
    typed = {(type(key), key): value for key, value in options.items()}

    def read(data: Any) -> Any:
        try:
            return typed[type(data), data]
        except (KeyError, TypeError):  # a list or an object cannot even be looked up
            raise Malformed("not one of the choices") from None

    return read


def _bounded(inner: _Codec, bound: object) -> _Codec:
    if isinstance(bound, Length):
        return _Codec(_of_length(inner.write, bound), _of_length(inner.read, bound))
    if isinstance(bound, Between):
        return _Codec(_in_range(inner.write, bound), _in_range(inner.read, bound))
    return inner


def _of_length(convert: _Convert, length: Length) -> _Convert:
    def checked(given: Any) -> Any:
        # Before the rest, so that an oversized list is never walked.
        if hasattr(given, "__len__") and not length.low <= len(given) <= length.high:
            raise Malformed("wrong length")
        return convert(given)

    return checked


def _in_range(convert: _Convert, between: Between) -> _Convert:
    def checked(given: Any) -> Any:
        value = convert(given)
        if value is not None and not between.low <= value <= between.high:
            raise Malformed("out of range")
        return value

    return checked


def _row(items: list[_Codec]) -> _Codec:
    def read(data: Any) -> Any:
        _require(type(data) is list and len(data) == len(items), "expected a list of fixed length")
        return tuple(item.read(part) for item, part in zip(items, data, strict=True))

    return _Codec(lambda row: [item.write(part) for item, part in zip(items, row, strict=True)], read)


def _collection(kind: Any, item: _Codec) -> _Codec:
    def write(values: Any) -> list[Any]:
        written = list(map(item.write, values))
        return sorted(written, key=repr) if kind is frozenset else written

    def read(data: Any) -> Any:
        _require(type(data) is list, "expected a list")
        return kind(map(item.read, data))

    return _Codec(write, read)


def _mapping(key: _Codec, item: _Codec) -> _Codec:
    def read(data: Any) -> Any:
        _require(type(data) is dict, "expected an object")
        return {key.read(name): item.read(value) for name, value in data.items()}

    return _Codec(
        lambda mapping: {key.write(name): item.write(value) for name, value in mapping.items()}, read
    )


def _record(cls: Any) -> _Codec:
    hints = get_type_hints(cls, include_extras=True)
    fields = {field.name: _codec(hints[field.name]) for field in dataclasses.fields(cls) if field.init}
    required = {
        field.name
        for field in dataclasses.fields(cls)
        if field.init and field.default is field.default_factory is dataclasses.MISSING
    }

    def read(data: Any) -> Any:
        if type(data) is not dict or not required <= data.keys() <= fields.keys():
            raise Malformed(f"not the fields of {cls.__name__}")
        values = {name: fields[name].read(value) for name, value in data.items()}
        try:
            return cls(**values)
        except ValueError as error:
            raise Malformed(f"{cls.__name__}: {error}") from error

    writers = [(name, field.write) for name, field in fields.items()]

    def write(record: object) -> dict[str, Any]:
        if not isinstance(record, cls):
            raise Malformed("expected a record of its class")
        return {name: write(getattr(record, name)) for name, write in writers}

    return _Codec(write, read) if _can_change(cls) else _remembering(_Codec(write, read))


@cache
def _can_change(hint: Any) -> bool:
    if isinstance(hint, type) and hasattr(hint, "__dataclass_params__"):
        return not hint.__dataclass_params__.frozen or any(map(_can_change, get_type_hints(hint).values()))
    return hint is Data or get_origin(hint) in (dict, Mapping) or any(map(_can_change, get_args(hint)))


def _remembering(codec: _Codec) -> _Codec:
    """A move leaves most of a state as it was, and members' views share most of their parts."""
    written: dict[int, tuple[object, Any]] = {}  # with the value, so that no other gets its id
    known: dict[bytes, Any] = {}

    def write(value: object) -> Any:
        if (found := written.get(id(value))) is None:
            if len(written) >= _REMEMBERED:
                del written[next(iter(written))]
            found = written[id(value)] = value, codec.write(value)
        return found[1]

    def read(data: Any) -> Any:
        try:
            key = marshal.dumps(data, 2)  # unlike `==`, it tells true from 1
        except ValueError:
            key = None
        if key is None or len(key) > _LARGEST_REMEMBERED:
            return codec.read(data)
        if (found := known.pop(key, None)) is None:
            found = codec.read(data)
            if len(known) >= _REMEMBERED:
                del known[next(iter(known))]
        known[key] = found
        return found

    return _Codec(write, read)


def _remembering_the_last(codec: _Codec) -> _Codec:
    """A room's people and its score are written with every move, and change with few."""
    last, written = object(), None

    def write(values: Any) -> Any:
        nonlocal last, written
        if values is not last or type(values) not in (tuple, frozenset):
            last, written = values, codec.write(values)
        return written

    return _Codec(write, codec.read)


def _union(options: tuple[Any, ...]) -> _Codec:
    present = [option for option in options if option is not NoneType]
    if len(present) == 1:
        inner = _codec(present[0])
    elif all(dataclasses.is_dataclass(option) for option in present):
        inner = _tagged(present)
    else:
        raise TypeError(f"a union must be optional or of dataclasses: {options!r}")
    if len(present) == len(options):
        return inner
    return _Codec(
        lambda value: None if value is None else inner.write(value),
        lambda data: None if data is None else inner.read(data),
    )


def _tagged(classes: list[Any]) -> _Codec:
    by_name = {cls.__name__: cls for cls in classes}
    if len(by_name) < len(classes) or any(_TAG in cls.__dataclass_fields__ for cls in classes):
        raise TypeError(f"the members of {classes!r} cannot be told apart")
    read_class = _choice(by_name)

    def write(record: object) -> dict[str, Any]:
        name = type(record).__name__
        return {_TAG: name, **_codec(read_class(name)).write(record)}

    def read(data: Any) -> Any:
        _require(type(data) is dict, "expected an object")
        fields = dict(data)
        return _codec(read_class(fields.pop(_TAG, None))).read(fields)

    return _Codec(write, read)

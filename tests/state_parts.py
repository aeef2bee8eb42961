"""Any game's state as piles of pieces, found from its type and with no knowledge of cards."""

import dataclasses

import msgspec
from msgspec import inspect

RECORDS = (inspect.StructType, inspect.DataclassType, inspect.NamedTupleType)


def piles(game, state):
    """The paths of the pieces in each pile. A value that is in no collection is a pile of one."""
    return dict(_piles(inspect.type_info(game.state_type), state, ()))


def _piles(kind, value, path):
    if isinstance(kind, inspect.UnionType) and value is not None:
        others = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
        kind = others[0] if len(others) == 1 else kind
    if isinstance(kind, inspect.CollectionType):
        if not _holds_a_collection(kind.item_type):
            yield path, [(*path, at) for at in range(len(value))]
            return
        parts = [(at, kind.item_type) for at in range(len(value))]
    elif isinstance(kind, RECORDS):
        parts = [(field.name, field.type) for field in kind.fields]
    elif isinstance(kind, inspect.TupleType):
        parts = enumerate(kind.item_types)
    elif isinstance(kind, inspect.DictType):
        parts = [(key, kind.value_type) for key in value]
    else:
        yield path, [path]
        return
    for step, part in parts:
        yield from _piles(part, piece(value, (step,)), (*path, step))


def _holds_a_collection(kind):
    if isinstance(kind, RECORDS):
        return any(_holds_a_collection(field.type) for field in kind.fields)
    inner = (*getattr(kind, "types", ()), *getattr(kind, "item_types", ()))
    return isinstance(kind, inspect.CollectionType) or any(map(_holds_a_collection, inner))


def piece(value, path):
    for step in path:
        if isinstance(value, dict):
            value = value[step]
        else:
            value = getattr(value, step) if isinstance(step, str) else list(value)[step]
    return value


def with_piece(value, path, new):
    if not path:
        return new
    step, *rest = path
    part = with_piece(piece(value, (step,)), rest, new)
    if isinstance(value, dict):
        return {**value, step: part}
    if isinstance(step, int):
        return type(value)(part if at == step else each for at, each in enumerate(value))
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.replace(value, **{step: part})
    if dataclasses.is_dataclass(value):
        return dataclasses.replace(value, **{step: part})
    return value._replace(**{step: part})

"""Hands the plain Python of the package and of the training games to Numba."""

from dataclasses import fields
from inspect import getmembers, isfunction, unwrap
from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic, overload, register_jitable

from training import styles, table
from whist.bots import features, position
from whist.rules.cards import MAX_SEATS

TABLE_RECORD = np.dtype(
    [(f.name, np.int64, () if f.type is int else (MAX_SEATS,)) for f in fields(table.Table)],
    align=True,
)


def _bit_count(cards: int) -> int:
    return cards.bit_count()


def _count(_: Any, cards: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


def _leading_zeros(_: Any, cards: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


def _put(_: Any, row: Any, at: Any, values: Any) -> Any:
    """Stores a tuple of any numbers as float32."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> None:
        start = builder.gep(context.make_array(row)(context, builder, args[0]).data, [args[1]])
        for index, kind in enumerate(values):
            value = builder.extract_value(args[2], index)
            place = builder.gep(start, [context.get_constant(types.int32, index)])
            builder.store(context.cast(builder, value, kind, types.float32), place)

    return types.void(row, types.int64, values), emit


_native_count, _native_zeros, _native_put = map(intrinsic, (_count, _leading_zeros, _put))
_NATIVE: dict[Any, Any] = {
    _bit_count: lambda cards: lambda cards: _native_count(cards),
    position.highest: lambda cards: lambda cards: 63 - _native_zeros(cards),
    features.put: lambda row, at, values: lambda row, at, values: _native_put(row, at, values),
}
# None of these functions allocates, so they need no reference counts.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}

for _function, _native in _NATIVE.items():
    overload(_function, jit_options=_OPTIONS)(_native)
for _module in (position, features, table, styles):
    # Numba takes only plain functions, so they replace the cached and the built-in ones.
    for _name, _member in getmembers(_module, callable):
        setattr(_module, _name, _bit_count if _member is int.bit_count else unwrap(_member))
    for _, _function in getmembers(_module, isfunction):
        if _function not in _NATIVE and _function.__module__ == _module.__name__:
            register_jitable(**_OPTIONS)(_function)

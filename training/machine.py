"""The processor's bit and vector instructions, which numba does not offer by itself."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_jitable, register_model

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compiled where compiled code calls it, and plain Python elsewhere. It may not allocate."""
    return cast(Function, register_jitable(_nrt=False, error_model="numpy")(function))


def compiled(function: Function) -> Function:
    """Compiled at its first call. It may not allocate."""
    return cast(Function, njit(_nrt=False, error_model="numpy")(function))


def count(mask: int) -> int:
    return int(mask).bit_count()


def first(mask: int) -> int:
    """The lowest bit that is set."""
    return int(mask & -mask).bit_length() - 1


@intrinsic
def _ctpop(_: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def _cttz(_: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.cttz(args[0], cgutils.true_bit)


overload(count, strict=False)(lambda mask: lambda mask: _ctpop(mask))
overload(first, strict=False)(lambda mask: lambda mask: _cttz(mask))


class Vector(types.Type):
    """Some float32s that stay in registers."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.llvm = ir.VectorType(ir.FloatType(), width)
        super().__init__(f"Vector{width}")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, vector.llvm)


def _address(context: Any, builder: Any, table: Any, args: Any, vector: Vector) -> Any:
    rows = context.make_array(table)(context, builder, args[0]).data
    return builder.gep(builder.bitcast(rows, vector.llvm.as_pointer()), [args[1]])


def _splat(builder: Any, number: Any, vector: Vector) -> Any:
    one = builder.insert_element(vector.llvm(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), vector.width)(None))


@intrinsic(prefer_literal=True)
def load(_: Any, table: Any, row: Any, width: Any) -> Any:
    """A row of a contiguous float32 array, read as rows of that width."""
    vector = Vector(width.literal_value)

    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, table, args, vector), align=4)

    return vector(table, types.int64, width), code


@intrinsic(prefer_literal=True)
def zeros(_: Any, width: Any) -> Any:
    vector = Vector(width.literal_value)
    return vector(width), lambda *_: vector.llvm(None)


@intrinsic
def store(_: Any, table: Any, row: Any, vector: Any) -> Any:
    def code(context: Any, builder: Any, _: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, table, args, vector), align=4)

    return types.void(table, types.int64, vector), code


@intrinsic
def add(_: Any, one: Any, other: Any) -> Any:
    return one(one, other), lambda _, builder, __, args: builder.fadd(*args)


@intrinsic
def add_scaled(_: Any, total: Any, factor: Any, vector: Any) -> Any:
    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        shape = ir.FunctionType(vector.llvm, [vector.llvm] * 3)
        fma = cgutils.get_or_insert_function(builder.module, shape, f"llvm.fma.v{vector.width}f32")
        return builder.call(fma, [_splat(builder, args[1], vector), args[2], args[0]])

    return total(total, types.float32, vector), code


@intrinsic
def where_positive(_: Any, gate: Any, vector: Any) -> Any:
    """The vector, with 0 wherever the gate is not above 0."""

    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        zero = vector.llvm(None)
        return builder.select(builder.fcmp_ordered(">", args[0], zero), args[1], zero)

    return vector(gate, vector), code


@intrinsic
def dot(_: Any, one: Any, other: Any) -> Any:
    """Summed by halves, in an order that is the same on every processor."""

    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        terms, width = builder.fmul(*args), one.width
        while width := width // 2:
            picks = (ir.VectorType(ir.IntType(32), width)(list(range(at, at + width))) for at in (0, width))
            terms = builder.fadd(*[builder.shuffle_vector(terms, terms, pick) for pick in picks])
        return builder.extract_element(terms, ir.IntType(32)(0))

    return types.float32(one, other), code

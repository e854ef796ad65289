"""The packed sections of a map: Base64 text that holds a run of compressed blocks."""

import binascii
import struct
from collections.abc import Callable, Iterable
from typing import Final

from opents_cli.formats.damage import DamageError

_BLOCK_HEADER: Final = struct.Struct("<HH")
"""Its compressed size, then its expanded one."""


def unpack(lines: Iterable[str], expand: Callable[[bytes, int], bytes], most: int) -> bytes:
    """`expand` decompresses one block, and `most` is the size that no real pack exceeds."""
    try:
        # Spare padding is ignored, and some editors write none.
        data = binascii.a2b_base64("".join(lines) + "==")
    except ValueError:
        raise DamageError("its text is not Base64") from None
    out = bytearray()
    at = 0
    while at + _BLOCK_HEADER.size <= len(data):
        packed, size = _BLOCK_HEADER.unpack_from(data, at)
        at += _BLOCK_HEADER.size + packed
        if size == 0:
            break
        if at > len(data):
            raise DamageError("it ends in the middle of a block")
        if len(out) + size > most or at > 2 * most:
            raise DamageError("it holds more than the largest map")
        block = expand(data[at - packed : at], size)
        if len(block) != size:
            raise DamageError("a block is not the size that its header says")
        out += block
    return bytes(out)


def expand_lzo(data: bytes, size: int) -> bytes:
    from lzallright import LZOCompressor, LZOError  # Only maps pay for the import.

    try:
        return LZOCompressor.decompress(data, size)
    except LZOError:
        raise DamageError("a block does not decompress") from None

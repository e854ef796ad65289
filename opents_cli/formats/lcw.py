"""LCW, the compression of a map's overlay packs, also known as Format 80."""

from typing import Final

from opents_cli.formats.damage import DamageError

_END: Final = 0x80
_FILL: Final = 0xFE
_LONG_COPY: Final = 0xFF


def expand_lcw(data: bytes, size: int) -> bytes:
    """Decompresses a block to at most `size` bytes."""
    out = bytearray()
    at = 0
    try:
        while len(out) < size and data[at] != _END:
            at = _obey(data, at, out)
    except IndexError:
        raise DamageError("a block ends in the middle of a command") from None
    return bytes(out[:size])


def _obey(data: bytes, at: int, out: bytearray) -> int:
    """Carry out one command and return where the next begins."""
    code = data[at]
    if code < 0x80:
        _copy(out, len(out) - ((code & 0x0F) << 8 | data[at + 1]), (code >> 4) + 3)
        return at + 2
    if code < 0xC0:
        end = at + 1 + (code & 0x3F)
        out += data[at + 1 : end]
        return end
    word = data[at + 1] | data[at + 2] << 8
    if code == _FILL:
        out += bytes([data[at + 3]]) * word
        return at + 4
    if code == _LONG_COPY:
        _copy(out, data[at + 3] | data[at + 4] << 8, word)
        return at + 5
    _copy(out, word, (code & 0x3F) + 3)
    return at + 3


def _copy(out: bytearray, start: int, count: int) -> None:
    """Appends a run of earlier output. A run that overlaps its own output repeats."""
    if not 0 <= start < len(out):
        raise DamageError("a block copies from outside itself")
    piece = out[start : start + count]
    out += piece if len(piece) == count else (piece * (count // len(piece) + 1))[:count]

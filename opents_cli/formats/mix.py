"""MIX archives. Only the index is read, because retail archives are hundreds of megabytes."""

import struct
from base64 import b64decode
from collections.abc import Callable
from typing import Final
from zlib import crc32

from opents_cli.formats.damage import DamageError

ENCRYPTED: Final = 0x20000
KEY_SOURCE_BYTES: Final = 80

_FLAG_BYTES: Final = 4
_COUNTS: Final = struct.Struct("<HI")
_ENTRY: Final = struct.Struct("<III")
_CIPHER_BLOCK: Final = 8
# The game's public RSA key, which unwraps the Blowfish key of each archive.
_MODULUS: Final = int.from_bytes(
    b64decode("UbzaCG05/ORWUWDWUXE/ouiqVPpmgrBKq90OaviwwebR+089qkN/FQ==")
)
_EXPONENT: Final = 65537


def member_id(name: str) -> int:
    """The checksum of a file name, which an index holds in place of the name."""
    data = name.upper().encode()
    if spare := len(data) % 4:
        data += bytes([spare]) + data[-spare:][:1] * (3 - spare)
    return crc32(data)


def index_key(source: bytes) -> bytes:
    halves = [int.from_bytes(half, "little") for half in (source[:40], source[40:])]
    return b"".join([pow(h, _EXPONENT, _MODULUS).to_bytes(40, "little")[:39] for h in halves])[:56]


class MixIndex:
    def __init__(self, read: Callable[[int, int], bytes], size: int) -> None:
        """`read` takes an offset and a count, and `size` is that of the whole archive."""
        header, self._start = _read_header(read)
        count, claimed = _COUNTS.unpack_from(header)
        entries = header[_COUNTS.size : _COUNTS.size + count * _ENTRY.size]
        self._members: Final = {e[0]: (e[1], e[2]) for e in _ENTRY.iter_unpack(entries)}
        self._room: Final = size - self._start
        # Mods garble either the claimed size or spare entries on purpose, and the game plays them.
        if claimed > self._room and any(sum(m) > self._room for m in self._members.values()):
            raise DamageError("it is shorter than its index says")

    def locate(self, name: str) -> tuple[int, int] | None:
        """The offset and size of a member."""
        member = self._members.get(member_id(name))
        if member is None:
            return None
        if sum(member) > self._room:
            raise DamageError(f"{name} lies beyond its end")
        return self._start + member[0], member[1]


def write_mix(members: dict[str, bytes]) -> bytes:
    """A plain archive, sorted by signed ID for the binary search that the game does."""
    names = sorted(members, key=lambda name: member_id(name) ^ 0x80000000)
    pieces: list[bytes] = []
    offset = 0
    for name in names:
        pieces.append(_ENTRY.pack(member_id(name), offset, len(members[name])))
        offset += len(members[name])
    pieces += [members[name] for name in names]
    return bytes(_FLAG_BYTES) + _COUNTS.pack(len(names), offset) + b"".join(pieces)


def _read_header(read: Callable[[int, int], bytes]) -> tuple[bytes, int]:
    """The counts and entries in the clear, and the offset at which the members begin."""
    flags = int.from_bytes(_exactly(read, 0, _FLAG_BYTES), "little")
    has_flags = flags & 0xFFFF == 0  # The oldest archives begin with their count instead.
    start = _FLAG_BYTES if has_flags else 0
    if not (has_flags and flags & ENCRYPTED):
        length = _header_length(_exactly(read, start, _COUNTS.size))
        return _exactly(read, start, length), start + length

    from Crypto.Cipher import Blowfish  # Only retail archives pay for the import.

    cipher = Blowfish.new(index_key(_exactly(read, start, KEY_SOURCE_BYTES)), Blowfish.MODE_ECB)
    start += KEY_SOURCE_BYTES
    length = _header_length(cipher.decrypt(_exactly(read, start, _CIPHER_BLOCK)))
    length += -length % _CIPHER_BLOCK
    return cipher.decrypt(_exactly(read, start, length)), start + length


def _header_length(counts: bytes) -> int:
    return _COUNTS.size + int.from_bytes(counts[:2], "little") * _ENTRY.size


def _exactly(read: Callable[[int, int], bytes], offset: int, count: int) -> bytes:
    data = read(offset, count)
    if len(data) < count:
        raise DamageError("it ends inside its index")
    return data

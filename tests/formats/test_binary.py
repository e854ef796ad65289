"""MIX, TMP, LCW and packed sections."""

import struct
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_files import blocks, encrypted_mix, lcw_fills, packed_section, tile_stream
from opents_cli.formats.damage import DamageError
from opents_cli.formats.lcw import expand_lcw
from opents_cli.formats.mix import MixIndex, member_id, write_mix
from opents_cli.formats.packs import expand_lzo, unpack
from opents_cli.formats.tmp import TileCell, read_tile, write_tile
from strategies import mutations

MEMBERS = {"rules.ini": b"[General]\n", "a.b": b"", "four.tem": b"\0\1\2", "sixsix.mix": b"x" * 99}


def member(archive, name):
    found = MixIndex(lambda at, count: bytes(archive[at : at + count]), len(archive)).locate(name)
    return found and archive[found[0] : sum(found)]


def lines_of(stream):
    return [line.partition("=")[2] for line in packed_section("P", stream).splitlines()[1:]]


def test_a_member_is_known_by_the_checksum_of_its_padded_name():
    assert member_id("local mix database.dat") == 0x366E051F
    assert member_id("Local Mix Database.DAT") == 0x366E051F


@pytest.mark.parametrize("pack", [write_mix, encrypted_mix, lambda files: write_mix(files)[4:]])
def test_plain_encrypted_and_flagless_archives_give_their_members(pack):
    archive = pack(MEMBERS)
    assert {name: member(archive, name) for name in MEMBERS} == MEMBERS
    assert member(archive, "absent.ini") is None


def test_only_the_index_of_an_archive_is_read():
    archive, counts = encrypted_mix({"movie.vqa": bytes(1 << 20)}), []
    MixIndex(lambda at, count: counts.append(count) or archive[at : at + count], len(archive))
    assert sum(counts) < 200


@pytest.mark.parametrize("pack", [write_mix, encrypted_mix])
def test_an_archive_cut_anywhere_is_damaged(pack):
    archive = pack(MEMBERS)
    for length in range(len(archive)):
        with pytest.raises(DamageError):
            member(archive[:length], "absent.ini")


def test_an_archive_that_overstates_its_size_opens():
    archive = write_mix(MEMBERS)
    assert member(archive[:6] + b"\xff" * 4 + archive[10:], "four.tem") == MEMBERS["four.tem"]


def test_a_member_beyond_the_end_is_damage_only_when_asked_for():
    archive = bytearray(write_mix({"a.ini": b"a"}))
    archive[18:22] = struct.pack("<I", 500)
    assert member(archive, "b.ini") is None
    with pytest.raises(DamageError, match=r"a\.ini lies beyond"):
        member(archive, "a.ini")


def test_a_tile_gives_the_terrain_and_ramp_of_each_cell():
    record = bytes(40) + bytes([3, 9, 2]) + bytes(9)
    data = struct.pack("<6I", 2, 1, 48, 24, 0, 24) + record
    assert read_tile(data) == [None, TileCell(terrain=9, ramp=2)]
    with pytest.raises(DamageError):
        read_tile(data[:-1])


@given(st.lists(st.none() | st.builds(TileCell, st.integers(0, 15), st.integers(0, 20))))
def test_any_tile_survives_being_written(cells):
    assert read_tile(write_tile(cells)) == cells


@pytest.mark.parametrize(
    ("packed", "expanded"),
    [
        (b"\x83abc\x80", b"abc"),
        (b"\xfe\x04\x00z\x80", b"zzzz"),
        (b"\x83abc\x00\x03\x80", b"abcabc"),
        (b"\x82ab\x20\x02\x80", b"abababa"),
        (b"\x84abcd\xc0\x01\x00\x80", b"abcdbcd"),
        (b"\x82ab\xff\x05\x00\x01\x00\x80", b"abbbbbb"),
    ],
)
def test_each_lcw_command(packed, expanded):
    assert expand_lcw(packed, 100) == expanded


@pytest.mark.parametrize("packed", [b"\x83ab", b"\x00\x01\x80", b"\x81a\xc0\x05\x00", b"\xfe\x01"])
def test_damaged_lcw(packed):
    with pytest.raises(DamageError):
        expand_lcw(packed, 100)


def test_packs_of_several_blocks_come_back_whole():
    data = bytes(Random(2).choices(b"\0\0\0\0\0\1\2", k=20_000))
    assert unpack(lines_of(tile_stream(data)), expand_lzo, len(data)) == data
    assert unpack(lines_of(blocks(data, lcw_fills)), expand_lcw, len(data)) == data


def test_a_pack_past_its_limit_is_refused_before_it_is_expanded():
    expanded = []
    bomb = (struct.pack("<HH", 5, 0xFFFF) + b"\xfe\xff\xffz\x80") * 10_000
    with pytest.raises(DamageError, match="largest map"):
        unpack(lines_of(bomb), lambda *block: expanded.append(1) or expand_lcw(*block), 1 << 18)
    assert len(expanded) == 4


SAMPLE = bytes(Random(3).choices(b"\0\0\0\1\2", k=300))
READERS = {
    "plain archive": (write_mix(MEMBERS), lambda data: member(data, "rules.ini")),
    "encrypted archive": (encrypted_mix(MEMBERS), lambda data: member(data, "rules.ini")),
    "tile": (write_tile([TileCell(1, 2), None, TileCell(3, 4)]), read_tile),
    "lcw": (b"\x83abc\x00\x03\xc0\x01\x00\xff\x05\x00\x01\x00\x80", lambda d: expand_lcw(d, 8192)),
    "lcw pack": (blocks(SAMPLE, lcw_fills), lambda d: unpack(lines_of(d), expand_lcw, 9000)),
    "lzo pack": (tile_stream(SAMPLE), lambda d: unpack(lines_of(d), expand_lzo, 9000)),
    "base64": (b"AAECAwQF" * 9, lambda d: unpack([d.decode("latin-1")], expand_lcw, 9000)),
}


@pytest.mark.parametrize("name", READERS)
def test_mutated_input_gives_a_result_or_names_the_damage(name):
    sample, read = READERS[name]
    results = set()

    @settings(max_examples=300)
    @given(mutations(sample))
    def attempt(data):
        try:
            read(data)
            results.add("read")
        except DamageError:
            results.add("refused")

    attempt()
    assert results == {"read", "refused"}

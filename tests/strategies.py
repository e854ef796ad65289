"""Hypothesis strategies that several tests share."""

from hypothesis import strategies as st


@st.composite
def mutations(draw, data):
    """`data` with a few bytes changed, inserted or cut."""
    out = bytearray(data)
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(out)))
        removed = draw(st.sampled_from([0, 1, 4, len(data)]))
        out[at : at + removed] = draw(st.binary(max_size=1) | st.just(b"\xff" * 4))
    return bytes(out)

from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.impose.tuckbox import Net


def crosses(one, other):
    def side(a, b, point):
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    return all(side(*a, b[0]) * side(*a, b[1]) < -1e-9 for a, b in ((one, other), (other, one)))


@given(st.floats(20, 90), st.floats(30, 130), st.floats(9, 60))
def test_the_pattern_is_one_piece_that_closes(width, height, depth):
    net = Net(width, height, depth)
    corners = [step[-2:] for step in net.outline[:-1]]
    edges = list(pairwise([*corners, corners[0]]))
    assert not any(crosses(*pair) for pair in combinations([*edges, *net.folds], 2))
    assert all(0 < x < net.size[0] and 0 < y < net.size[1] for x, y in corners)
    creases = [net.back.x, *(a[0] for a, b in net.folds if a[0] == b[0])]
    assert [b - a for a, b in pairwise(creases)] == pytest.approx([width, depth, width, depth])
    assert net.lid[2:] == net.base[2:] == (width, depth)
    assert net.under.height < depth and net.seam.width < width

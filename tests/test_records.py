import pickle
from dataclasses import field, replace

import pytest

from pnp.records import record


@record()
class Card:
    name: str
    note: str = field(default="", compare=False, repr=False)


@record()
class Token:
    name: str


def test_a_record_is_a_value_of_its_compared_fields():
    card = Card("Duck", "first")
    assert len({card, replace(card, note="second"), pickle.loads(pickle.dumps(card))}) == 1
    assert card not in (Card("Goose"), Token("Duck"), ("Duck",))
    assert repr(card) == "Card(name='Duck')"


def test_one_that_may_change_has_no_hash_unless_it_is_only_itself():
    with pytest.raises(TypeError):
        hash(record(frozen=False)(type("Pile", (), {}))())
    pile = record(frozen=False, eq=False)(type("Pile", (), {}))
    assert len({pile(), pile()}) == 2

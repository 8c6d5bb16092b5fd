import pytest
from support.games import write_game

FILES = {
    "locales/zh-TW.yaml": """\
        name: 果園
        terms: {ripe: 熟了}
        seats: {red: {name: 紅}, blue: {name: 藍}, green: {name: 綠}, grey: {name: 灰}}
        decks:
          fruit:
            name: 水果
            cards:
              apple: {name: 蘋果, text: "得**{points}**分。"}
              pear: {name: 梨子, text: "引來{prey}。"}
              plum: {name: 李子, text: 再摘一次。}
        """,
    "rules/en.md": "# Orchard\n\n## Goal\n\nPick {goal} fruit.\n",
    "rules/zh-TW.md": "# 果園\n\n## 目標\n\n摘{goal}個水果。\n",
}


@pytest.fixture(scope="session")
def write_orchard():
    return lambda parent: write_game(parent, files=FILES)


@pytest.fixture
def game(tmp_path, write_orchard):
    return write_orchard(tmp_path)

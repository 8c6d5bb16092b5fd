import pytest
from support.games import run, write_game

GAME = """\
format: 1
name: Orchard </title><script>document.title='run'</script>
players: 2-3
about: {credits: By <b>Ann</b> & Bo, tagline: Pick "fruit", color: "#2f7d46", age: 8}
values: {goal: 9}
decks:
  fruit:
    name: Fruit
    cards:
      - id: apple
        name: Crème apple
        text: Score **2** {icon:art/coin.svg|coins}.
        count: {2: 2, 3: 4}
      - {id: plum, name: "</script><img src=x onerror=alert(1)>", text: Again., count: {2: 0, 3: 1}}
variants:
  alone:
    name: Alone
    players: 1
    counts_as: 2
    values: {goal: 5}
    decks: {fruit: {cards: {apple: {text: Score nothing.}}}}
"""
FILES = {
    "art/coin.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">'
    '<circle r="1"/></svg>',
    "locales/zh-TW.yaml": """\
        name: 果園
        about: {credits: 安與波, tagline: 摘水果}
        decks:
          fruit:
            name: 水果
            cards:
              apple: {name: 蘋果, text: "得**2**{icon:art/coin.svg|金幣}。"}
              plum: {name: 李子, text: 再摘一次。}
        """,
    "rules/en.md": """\
        # Orchard

        ## Goal

        Pick {goal} fruit. [Click](javascript:alert) <script>alert(1)</script>

        | Who | a | b | c | d | e | f | g |
        |---|---|---|---|---|---|---|---|
        | Ann | orchards | orchards | orchards | orchards | orchards | orchards | orchards |

        {cards:fruit}
        """,
    "rules/zh-TW.md": "# 果園\n\n## 目標\n\n摘{goal}個水果。\n",
}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("published")
    folder = root / "a folder" / "網站 #1"
    result = run("publish", write_game(root, GAME, FILES), "-o", folder)
    assert result.exit_code == 0, result.output
    return folder

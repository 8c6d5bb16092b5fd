# yaml-language-server: $schema=game.schema.json
# 内容可以随意修改，改完在本文件夹中运行 `pnp build`。`pnp check` 用于查错，
# `pnp serve` 可以边改边预览卡牌。冒号、逗号、括号等语法符号请用半角。
format: 1
name: $name
language: $language # 本文件中文字的语言；其他语言用 `pnp translate` 添加
line_breaks: words # 中文尽量不把词拆到两行，过长的外文单词加连字符
theme: modern # 也可以用 fantasy、sci-fi、brush、noir 或 none
players: 2-4

about:
  tagline: 赶在集市散场前，装满你的篮子！
  minutes: 10

# 数字只需写一次，在卡牌和规则中用 {hand} 这样的写法引用。
values:
  hand: 3
  target: 10

decks:
  goods:
    name: 货物
    size: poker # 也可以是 bridge、tarot、mini-euro、60x60mm……
    back: {art: 🧺, color: "#2f7d5b"}
    # 人数对照表：几个人玩就用几张牌。pnp 会核对各卡牌的数量之和是否一致。
    total: {2: 12, 3: 15, 4: 18}
    cards:
      - id: apple
        name: 苹果
        text: 获得 **{points}** 分。
        art: 🍎 # 表情符号，或者你自己的图片：art/apple.png
        color: "#c8452f"
        points: 1 # 自定义字段
        count: {2: 6, 3: 8, 4: 10}
      - id: cheese
        name: 奶酪
        text: 如果没人打出 🐭，获得 **{points}** 分。
        art: 🧀
        color: "#d99a1c"
        points: 3
        count: {2: 4, 3-4: 5}
      - id: mouse
        name: 老鼠
        text: 有人打出{goods.cheese}时，可立即打出本牌，将其弃掉。
        art: 🐭
        color: "#5b6b8c"
        count: {2-3: 2, 4: 3}

tokens:
  coin:
    name: 分数
    art: 🪙
    size: 20mm
    count: {2: 20, 3: 28, 4: 36}

# 任何人数下都必须成立的条件。
checks:
  opening-hands: {rule: deal, deck: goods, each: "{hand}"}
  target: {rule: score, target: "{target}", from: {goods: points}}

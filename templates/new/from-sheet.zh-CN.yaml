# yaml-language-server: $schema=game.schema.json
# 内容可以随意修改，改完在本文件夹中运行 `pnp build`。`pnp check` 用于查错，
# `pnp serve` 可以边改边预览卡牌。冒号、逗号、括号等语法符号请用半角。
format: 1
name: $name
language: $language # 卡牌文字的语言；其他语言用 `pnp translate` 添加
line_breaks: words # 中文尽量不把词拆到两行，过长的外文单词加连字符
$players

decks:
  $deck:
    name: $deck_name
    size: $size # 也可以是 bridge、tarot、mini-euro、60x60mm……
    # back: {art: 🎲, color: "#2a7fb8"}
    # total: 52 # 让 pnp 核对数量之和是否等于这个数
$cards

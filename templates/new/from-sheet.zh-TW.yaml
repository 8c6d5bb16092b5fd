# yaml-language-server: $schema=game.schema.json
# 內容都可以改，改完在這個資料夾執行 `pnp build`。`pnp check` 會找出錯誤，
# `pnp serve` 可以邊改邊看卡牌。冒號、逗號和括號等語法符號請用半形。
format: 1
name: $name
language: $language # 卡牌文字的語言；其他語言用 `pnp translate` 新增
line_breaks: words # 中文盡量不把詞拆到兩行，過長的外文單字加連字號
$players

decks:
  $deck:
    name: $deck_name
    size: $size # 也可以用 bridge、tarot、mini-euro、60x60mm……
    # back: {art: 🎲, color: "#2a7fb8"}
    # total: 52 # 讓 pnp 核對數量加起來是不是這個數字
$cards

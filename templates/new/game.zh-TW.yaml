# yaml-language-server: $schema=game.schema.json
# 內容都可以改，改完在這個資料夾執行 `pnp build`。`pnp check` 會找出錯誤，
# `pnp serve` 可以邊改邊看卡牌。冒號、逗號和括號等語法符號請用半形。
format: 1
name: $name
language: $language # 這個檔案裡文字的語言；其他語言用 `pnp translate` 新增
line_breaks: words # 中文盡量不把詞拆到兩行，過長的外文單字加連字號
theme: modern # 也可以用 fantasy、sci-fi、brush、noir 或 none
players: 2-4

about:
  tagline: 趁市場還沒收攤，把籃子裝滿吧！
  minutes: 10

# 數字只要寫一次，卡牌和規則裡都能用 {hand} 這樣引用。
values:
  hand: 3
  target: 10

decks:
  goods:
    name: 貨物
    size: poker # 也可以用 bridge、tarot、mini-euro、60x60mm……
    back: {art: 🧺, color: "#2f7d5b"}
    # 人數對照表：幾個人玩就用幾張牌。pnp 會核對各卡牌的數量加起來是否相符。
    total: {2: 12, 3: 15, 4: 18}
    cards:
      - id: apple
        name: 蘋果
        text: 得到 **{points}** 分。
        art: 🍎 # 表情符號，或你自己的圖片：art/apple.png
        color: "#c8452f"
        points: 1 # 自訂的欄位
        count: {2: 6, 3: 8, 4: 10}
      - id: cheese
        name: 起司
        text: 若沒有人打出 🐭，得到 **{points}** 分。
        art: 🧀
        color: "#d99a1c"
        points: 3
        count: {2: 4, 3-4: 5}
      - id: mouse
        name: 老鼠
        text: 有人打出{goods.cheese}時，可立刻打出這張牌，把它棄掉。
        art: 🐭
        color: "#5b6b8c"
        count: {2-3: 2, 4: 3}

tokens:
  coin:
    name: 分數
    art: 🪙
    size: 20mm
    count: {2: 20, 3: 28, 4: 36}

# 不論幾個人玩都必須成立的條件。
checks:
  opening-hands: {rule: deal, deck: goods, each: "{hand}"}
  target: {rule: score, target: "{target}", from: {goods: points}}

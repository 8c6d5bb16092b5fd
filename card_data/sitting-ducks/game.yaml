# 射鴨子 (Sitting Ducks Gallery), designed by Keith Meyers. An unofficial fan edition.
format: 1
id: sitting-ducks
name: 射鴨子
language: zh-TW
players: 3-6
line_breaks: words
referee: sitting-ducks

about:
  tagline: 瞄準別人的鴨子，自己的快躲好！
  credits: 遊戲設計：Keith Meyers（2005）。非官方同好版，僅供個人使用。
  age: 10
  minutes: 20-30
  art: art/emblem.svg
  color: "#17566b"

values:
  hand: 3 # action cards that each player holds
  flock: 6 # cards of each colour, the one that shows your colour included
  best_with: 6

terms:
  front: 隊伍前端
  swim: 鴨子往左游
  discards: 棄牌堆
  hand: 手牌
  colour-card: 代表卡
  shot: 被射中的鴨子
  goal: 獲勝
  before: 出牌前
  after: 出牌後

seats:
  red: {name: 紅方, color: "#d93a32", art: art/tokens/owner-red.svg}
  yellow: {name: 黃方, color: "#fbcf3b", art: art/tokens/owner-yellow.svg}
  blue: {name: 藍方, color: "#3f86d4", art: art/tokens/owner-blue.svg}
  green: {name: 綠方, color: "#55a845", art: art/tokens/owner-green.svg}
  orange: {name: 橘方, color: "#f58a2a", art: art/tokens/owner-orange.svg}
  purple: {name: 紫方, color: "#8a56b0", art: art/tokens/owner-purple.svg}

decks:
  ducks:
    name: 鴨子卡
    template: duck
    back: {template: back, art: art/backs/ducks.svg, color: "#17566b"}
    total: {3: 23, 4: 29, 5: 35, 6: 41}
    # A card with an `owner` (a seat) is a duck; one without is water.
    fields: {owner: hidden}
    cards:
      - id: red
        name: 紅色鴨子
        owner: red
        art: art/ducks/red.svg
        color: "#d93a32"
        count: "{flock}"
      - id: yellow
        name: 黃色鴨子
        owner: yellow
        art: art/ducks/yellow.svg
        color: "#fbcf3b"
        count: "{flock}"
      - id: blue
        name: 藍色鴨子
        owner: blue
        art: art/ducks/blue.svg
        color: "#3f86d4"
        count: "{flock}"
      - id: green
        name: 綠色鴨子
        owner: green
        art: art/ducks/green.svg
        color: "#55a845"
        count: {3: 0, 4-6: "{flock}"}
      - id: orange
        name: 橘色鴨子
        owner: orange
        art: art/ducks/orange.svg
        color: "#f58a2a"
        count: {3-4: 0, 5-6: "{flock}"}
      - id: purple
        name: 紫色鴨子
        owner: purple
        art: art/ducks/purple.svg
        color: "#8a56b0"
        count: {3-5: 0, 6: "{flock}"}
      - id: water
        name: 空白湖水
        art: art/ducks/water.svg
        color: "#2a8f99"
        count: 5

  actions:
    name: 行動卡
    template: action
    back: {template: back, art: art/backs/actions.svg, color: "#a3262a"}
    total: 54
    # `effect`, `direction` and the numbers are what `pnp playtest` plays by.
    fields: {effect: hidden, direction: hidden, diagram: hidden, symbol: hidden, summary: text}
    groups:
      aim:
        name: 瞄準
        total: 17
        summary: 放置、移動或清除瞄準器
        color: "#d98f14"
        symbol: art/families/aim.svg
      shoot:
        name: 射擊
        total: 16
        summary: 把鴨子打出池塘
        color: "#c2322b"
        symbol: art/families/shoot.svg
      move:
        name: 調整鴨子隊列
        total: 15
        summary: 鴨子換位，瞄準器不動
        color: "#226ba3"
        symbol: art/families/move.svg
      defend:
        name: 其它防禦
        total: 6
        summary: 躲藏、潛水或復活
        color: "#38803f"
        symbol: art/families/defend.svg
    cards:
      - id: take-aim
        name: 瞄準
        group: aim
        count: 11
        text: 在空的圓格放**{markers}個瞄準器**，下方是鴨子或湖水都可以。
        effect: aim
        markers: 1
        art: art/actions/take-aim.svg
        diagram: art/diagrams/take-aim.svg
      - id: double-barrel
        name: 雙管獵槍
        group: aim
        count: 1
        text: 在相鄰的空圓格放**{markers}個瞄準器**。沒有相鄰的空圓格時，只放一個。
        effect: aim
        markers: 2
        art: art/actions/double-barrel.svg
        diagram: art/diagrams/double-barrel.svg
      - id: bump-left
        name: 瞄準器左移
        group: aim
        count: 2
        text: 把一個瞄準器**往左移{spaces}格**，移到空的圓格上。
        effect: bump
        direction: left
        spaces: 1
        art: art/actions/bump-left.svg
        diagram: art/diagrams/bump-left.svg
      - id: bump-right
        name: 瞄準器右移
        group: aim
        count: 2
        text: 把一個瞄準器**往右移{spaces}格**，移到空的圓格上。
        effect: bump
        direction: right
        spaces: 1
        art: art/actions/bump-right.svg
        diagram: art/diagrams/bump-right.svg
      - id: give-peace-a-chance
        name: 天下太平
        group: aim
        count: 1
        text: 收走圖板上**所有的瞄準器**。圖板上有瞄準器才能打出。
        effect: clear
        art: art/actions/give-peace-a-chance.svg
        diagram: art/diagrams/give-peace-a-chance.svg
      - id: shoot
        name: 射擊
        group: shoot
        count: 13
        text: 收走**{markers}個瞄準器**，射中它下方的鴨子。若是湖水，湖水留在原位。
        effect: shoot
        markers: 1
        art: art/actions/shoot.svg
        diagram: art/diagrams/shoot.svg
      - id: quick-shot
        name: 快槍俠
        group: shoot
        count: 1
        text: 不必瞄準，直接射中**任何一隻鴨子**。牠上方若有瞄準器，一併收走。
        effect: quick-shot
        art: art/actions/quick-shot.svg
        diagram: art/diagrams/quick-shot.svg
      - id: misfire
        name: 打錯目標
        group: shoot
        count: 1
        text: 收走一個瞄準器，改射它**左邊或右邊**那一格的卡。
        effect: misfire
        art: art/actions/misfire.svg
        diagram: art/diagrams/misfire.svg
      - id: two-birds
        name: 一石二鳥
        group: shoot
        count: 1
        text: 收走**{markers}個相鄰的瞄準器**，同時射擊它們下方的卡，再補上空位。
        effect: shoot
        markers: 2
        art: art/actions/two-birds.svg
        diagram: art/diagrams/two-birds.svg
      - id: line-forward
        name: 整列前進
        group: move
        count: 6
        text: 把**最前面的卡**放到鴨子牌堆底下。整列往左游，再翻一張補在最後。
        effect: advance
        art: art/actions/line-forward.svg
        diagram: art/diagrams/line-forward.svg
      - id: hang-back
        name: 移至後位
        group: move
        count: 3
        text: 讓自己的一隻鴨子和牠**正後方**（右邊）的卡交換位置。
        effect: swap
        direction: right
        art: art/actions/hang-back.svg
        diagram: art/diagrams/hang-back.svg
      - id: move-ahead
        name: 移至前位
        group: move
        count: 3
        text: 讓自己的一隻鴨子和牠**正前方**（左邊）的卡交換位置。
        effect: swap
        direction: left
        art: art/actions/move-ahead.svg
        diagram: art/diagrams/move-ahead.svg
      - id: fast-forward
        name: 極速前進
        group: move
        count: 1
        text: 讓自己的一隻鴨子衝到**隊伍最前面**，被超過的卡依序往右退。
        effect: to-front
        art: art/actions/fast-forward.svg
        diagram: art/diagrams/fast-forward.svg
      - id: disorderly-conduckt
        name: 重訂排序
        group: move
        count: 1
        text: 把池塘裡的卡**隨意重新排列**。瞄準器留在原位。
        effect: rearrange
        art: art/actions/disorderly-conduckt.svg
        diagram: art/diagrams/disorderly-conduckt.svg
      - id: duck-shuffle
        name: 隨機排序
        group: move
        count: 1
        text: 把池塘裡的卡**全部洗回鴨子牌堆**，再翻出新的一列。瞄準器留在原位。
        effect: shuffle
        art: art/actions/duck-shuffle.svg
        diagram: art/diagrams/duck-shuffle.svg
      - id: duck-and-cover
        name: 找替死鬼
        group: defend
        count: 2
        text: 把自己的一隻鴨子**藏到相鄰的鴨子底下**，再補上空位。中槍的會是上面那隻。
        effect: hide
        art: art/actions/duck-and-cover.svg
        diagram: art/diagrams/duck-and-cover.svg
      - id: bottoms-up
        name: 屁股朝天
        group: defend
        count: 3
        text: 連同你的圓片蓋在任一隻鴨子上，露出顏色。你下回合開始前，**誰都射不中牠**。
        effect: dive
        art: art/actions/bottoms-up.svg
        diagram: art/diagrams/bottoms-up.svg
      - id: resurrection
        name: 復活
        group: defend
        count: 1
        text: 把自己**被射中的一隻鴨子**正面朝下，放到鴨子牌堆底下。
        effect: resurrect
        art: art/actions/resurrection.svg
        diagram: art/diagrams/resurrection.svg

  reference:
    name: 提示卡
    template: reference
    back: {template: back, art: art/backs/reference.svg, color: "#23304f"}
    fields: {steps: text, goal: text}
    cards:
      - id: turn
        name: 輪到你時
        count: "{players}"
        color: "#23304f"
        steps:
          - "**出一張牌**，能出就得出。都不能出，就亮牌並棄一張。"
          - "**抽行動卡**，把手牌補到{hand}張。"
        text: 有空位就往左靠攏，再從鴨子牌堆補滿。瞄準器留在原位。
        goal: 只剩你的鴨子還活著，你就贏了。

tokens:
  aim:
    name: 瞄準器標記
    art: art/tokens/aim.svg
    color: "#d98f14"
    size: 30mm
    count: 6
  owner:
    name: 玩家圓片
    text: 標示「{actions.bottoms-up}」是誰打出的。
    size: 20mm
    per_seat: true

boards:
  pond:
    name: 遊戲圖板
    template: pond
    color: "#2a8f99"
    cell: 66x92mm # so that four spaces fit across a Letter sheet
    spaces: 6
    holds: ducks
    piles: [ducks]

checks:
  opening-hands: {rule: deal, deck: actions, each: "{hand}"}
  opening-line: {rule: deal, deck: ducks, each: 1, table: 6}
  a-flock-each: {rule: each-player, piece: ducks, each: "{flock}"}
  reference-cards: {rule: each-player, piece: reference}
  owner-chips: {rule: each-player, piece: owner}

examples:
  first-rounds:
    name: 開局兩輪
    text: 最前面是湖水，所以由第一隻鴨子的主人{seats.red}先開始。
    players: 3
    start:
      pond: [water, red, blue, yellow, blue, red]
      aim: []
      hidden: []
      diving: []
      shot: []
    steps:
      aim:
        text: "{seats.red}打出**{actions.take-aim}**，對準第{move.space}格的{ducks.blue}。"
        move: {player: red, play: take-aim, space: 3}
        state:
          pond: [water, red, blue, yellow, blue, red]
          aim: [3]
          hidden: []
          diving: []
          shot: []
      shoot:
        text: "瞄準器人人都能用。{seats.yellow}打出**{actions.shoot}**，{ducks.blue}中槍出局；隊伍往左靠攏，再從鴨子牌堆翻一張補在最後。"
        move: {player: yellow, play: shoot, space: 3, reveals: [yellow]}
        state:
          pond: [water, red, yellow, blue, red, yellow]
          aim: []
          hidden: []
          diving: []
          shot: [blue]
      revenge:
        text: "{seats.blue}用**{actions.double-barrel}**還以顏色，同時瞄準兩位對手。"
        move: {player: blue, play: double-barrel, space: 2}
        state:
          pond: [water, red, yellow, blue, red, yellow]
          aim: [2, 3]
          hidden: []
          diving: []
          shot: [blue]
      swim:
        text: "{seats.red}打出**{actions.line-forward}**。鴨子往前游，瞄準器不動，{seats.blue}反而瞄到了自己！"
        move: {player: red, play: line-forward, reveals: [water]}
        state:
          pond: [red, yellow, blue, red, yellow, water]
          aim: [2, 3]
          hidden: []
          diving: []
          shot: [blue]
      dive:
        text: "{seats.yellow}把**{actions.bottoms-up}**蓋在第{move.space}格，再放上自己的圓片。這隻鴨子暫時安全了。"
        move: {player: yellow, play: bottoms-up, space: 2}
        state:
          pond: [red, yellow, blue, red, yellow, water]
          aim: [2, 3]
          hidden: []
          diving: [{space: 2, player: yellow}]
          shot: [blue]
      hide:
        text: "{seats.blue}打出**{actions.duck-and-cover}**，躲到後面的{ducks.red}底下。空位一補上，換{seats.red}站到槍口前。"
        move: {player: blue, play: duck-and-cover, space: 3, target: 4, reveals: [blue]}
        state:
          pond: [red, yellow, red, yellow, water, blue]
          aim: [2, 3]
          hidden: [{space: 3, duck: blue}]
          diving: [{space: 2, player: yellow}]
          shot: [blue]

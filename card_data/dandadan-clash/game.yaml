# 灵能大乱斗 (DanDaDan Clash), designed by aiworkdb. An unofficial fan work.
format: 1
id: dandadan-clash
name: 灵能大乱斗
language: zh-CN
players: 2-5
line_breaks: words
referee: dandadan-clash

about:
  tagline: 妖怪出没，飞碟压城，谁来成为灵能传说？
  credits: 游戏设计：aiworkdb（github.com/aiworkdb/aiworkdb.github.io，Apache-2.0）。非官方同人作品。
  age: 10
  minutes: 40-60
  art: art/cover.svg
  color: "#1B1446"

values:
  target: 12 # points that win at once
  seals: {2: 16, 3: 18, 4: 20, 5: 20} # rounds in a game
  starting_energy: 4
  dice: 2
  sides: 6
  teams: 0 # 0: everyone plays alone
  finish_round: 0 # house rule; 1 plays out the round in which someone reaches the target
  long_target: 20 # house rule

terms:
  group: 类型
  cost: 花费
  threat: 威胁值
  reward: 奖励
  counter: 克制
  counters: 克制
  points: 灵力
  goal: 获胜
  legend: 图例
  discards: 弃牌堆
  hand: 手牌

seats:
  red: {name: 红方, color: "#E8363C", art: art/pawns/red.svg}
  blue: {name: 蓝方, color: "#2F7BEA", art: art/pawns/blue.svg}
  green: {name: 绿方, color: "#2FB457", art: art/pawns/green.svg}
  yellow: {name: 黄方, color: "#FFD43B", art: art/pawns/yellow.svg}
  purple: {name: 紫方, color: "#8E4FE0", art: art/pawns/purple.svg}

supplies:
  dice:
    name: 骰子
    text: 也可以用数字卡或手机骰子应用代替。
    art: 🎲
    count: "{dice}"

# A card's `effect` and the numbers beside it are what `pnp playtest` plays by.
decks:
  energy:
    name: 咒力
    template: energy
    back: {template: back, art: art/backs/energy.svg, color: "#9B5CFF"}
    total: {2: 20, 3: 28, 4: 36, 5: 44}
    fields: {icon: hidden}
    cards:
      - id: energy
        name: 咒力
        icon: 🔆
        count: {2: 20, 3: 28, 4: 36, 5: 44}
        text: 用来锻造灵具，或击退妖怪、外星人与诅咒。
        art: art/cards/energy.svg
        color: "#9B5CFF"

  tools:
    name: 灵具
    template: tool
    back: {template: back, art: art/backs/tools.svg, color: "#FF8A2B"}
    # `against` is a group of the entities deck.
    fields: {icon: hidden, effect: hidden, against: hidden}
    defaults:
      count: {2: 2, 3: 2, 4: 3, 5: 3}
      color: "#FF8A2B"
    cards:
      - id: charm
        name: 桃式护符
        icon: 🧿
        cost: 2
        effect: ward
        against: yokai
        text: 遇到任意**妖怪**时打出：它的效果无效，你不得分。
        art: art/cards/charm.svg
      - id: garlic
        name: 大蒜束
        icon: 🧄
        cost: 1
        effect: banish
        text: 不花咒力就赶走**{entities.bound-spirit}**，并得{entities.bound-spirit.reward}点灵力。
        art: art/cards/garlic.svg
      - id: holy-water
        name: 圣水瓶
        icon: 💧
        cost: 2
        effect: cleanse
        text: 清除你**所有的负面状态**，或化解{entities.curse}、{entities.evil-eye}。不得分。
        art: art/cards/holy-water.svg
      - id: pendulum
        name: 灵摆
        icon: 🔮
        cost: 3
        effect: dowse
        looks: 3
        text: 查看宝物牌库顶的**{looks}张**，选一张立即得分，其余按原顺序放回。
        art: art/cards/pendulum.svg
      - id: shoes
        name: 涡轮鞋
        icon: 👟
        cost: 2
        effect: dash
        steps: 3
        text: 掷骰后、移动前打出：本回合**多走{steps}步**。
        art: art/cards/shoes.svg
      - id: glove
        name: 灵能拳套
        icon: 🧤
        cost: 3
        effect: punch
        power: 2
        against: yokai
        text: 对妖怪可抵**{power}张{icon:art/icons/cost.svg|🔆}**。击退**外星人**必须用它，且{icon:art/icons/cost.svg|🔆}照付。
        art: art/cards/glove.svg

  entities:
    name: 妖怪·外星人
    template: entity
    back: {template: back, art: art/backs/entities.svg, color: "#F5317F"}
    total: {2: 12, 3: 14, 4: 16, 5: 18}
    # `threat` is the energy that repels it, `reward` the points for that, `to` a terrain.
    fields:
      icon: hidden
      symbol: hidden
      effect: hidden
      to: hidden
      needs_counter: hidden
      counter: tools
      counters: text
      response: text
    # `counters` names every tool that answers it, for the back cover.
    defaults: {counters: "{counter}"}
    # An entity's group is its type.
    groups:
      yokai: {name: 妖怪, color: "#F5317F", symbol: art/icons/yokai.svg}
      alien: {name: 外星人, color: "#B8F03C", symbol: art/icons/alien.svg, needs_counter: true}
      curse: {name: 诅咒, color: "#B98CFF", symbol: art/icons/curse.svg}
    cards:
      - id: granny
        name: 加速老太婆
        icon: 👵
        group: yokai
        share: 12
        threat: 2
        reward: 3
        counter: charm
        effect: rob
        loses: 2
        to: start
        text: 失去{loses}张{icon:art/icons/cost.svg|🔆}（不足则全失），并回到起点。
        response: 付{threat}张{icon:art/icons/cost.svg|🔆}击退；或用{counter}抵消，不得分。
        art: art/cards/granny.svg
      - id: hiratsuka
        name: 平冢夫人
        icon: 👽
        group: alien
        share: 10
        threat: 2
        reward: 4
        counter: glove
        effect: skip
        turns: 1
        text: 你被绑走了！暂停{turns}回合。
        response: 用{counter}**并且**付{threat}张{icon:art/icons/cost.svg|🔆}才能击退。
        art: art/cards/hiratsuka.svg
      - id: bound-spirit
        name: 地缚灵
        icon: 💀
        group: yokai
        share: 12
        threat: 3
        reward: 3
        counter: garlic
        effect: skip
        turns: 1
        text: 你被缠在原地！暂停{turns}回合。
        counters: "{counter}、{tools.charm}"
        response: 付{threat}张{icon:art/icons/cost.svg|🔆}或用{counter}击退；或用{tools.charm}抵消，不得分。
        art: art/cards/bound-spirit.svg
      - id: curse
        name: 咒语纠缠
        icon: 🕸️
        group: curse
        share: 11
        threat: 1
        reward: 0
        counter: holy-water
        effect: discard
        loses: 1
        text: 随机弃掉{loses}张手牌（咒力与灵具都算）。
        response: 付{threat}张{icon:art/icons/cost.svg|🔆}或用{counter}驱散。
        art: art/cards/curse.svg
      - id: beam
        name: 飞碟光束
        icon: 🛸
        group: alien
        share: 10
        threat: 3
        reward: 4
        counter: glove
        effect: abduct
        to: hazard
        text: 移到你选的另一处险地，在那里不抽牌。
        response: 用{counter}**并且**付{threat}张{icon:art/icons/cost.svg|🔆}才能击退。
        art: art/cards/beam.svg
      - id: evil-eye
        name: 邪视
        icon: 👁️
        group: yokai
        share: 11
        threat: 2
        reward: 3
        counter: holy-water
        effect: slow
        steps: 2
        text: 你的下一次移动少走{steps}步。
        counters: "{counter}、{tools.charm}"
        response: 付{threat}张{icon:art/icons/cost.svg|🔆}击退；用{counter}或{tools.charm}抵消则不得分。
        art: art/cards/evil-eye.svg

  treasures:
    name: 灵能宝物
    template: treasure
    back: {template: back, art: art/backs/treasures.svg, color: "#FFC933"}
    total: {2: 8, 3: 10, 4: 12, 5: 14}
    fields: {icon: hidden, effect: hidden}
    defaults: {color: "#FFC933"}
    cards:
      - id: golden-ball
        name: 黄金球
        icon: ⚽
        share: 1
        points: 5
        effect: score
        text: 全城都在找的传说之宝。立即得**{points}点灵力**。
        art: art/cards/golden-ball.svg
      - id: crystal
        name: 灵能结晶
        icon: 💠
        share: 4
        points: 3
        effect: score
        text: 不含一丝杂质。立即得**{points}点灵力**。
        art: art/cards/crystal.svg
      - id: scroll
        name: 封印卷轴
        icon: 📜
        share: 2
        points: 4
        effect: purify
        statuses: 1
        text: 立即得**{points}点灵力**，并可清除{if:solo}自己{else:}任意玩家{end:}的{statuses}个负面状态。
        art: art/cards/scroll.svg
      - id: shard
        name: 灵摆碎片
        icon: 🔯
        share: 5
        points: 2
        effect: score
        text: 碎了也还在微微颤动。立即得**{points}点灵力**。
        art: art/cards/shard.svg
      - id: turbo-core
        name: 涡轮核心
        icon: 🔋
        share: 2
        points: 3
        effect: turbo
        steps: 1
        text: 立即得**{points}点灵力**。此后每次移动都多走{steps}步，多张不叠加。
        art: art/cards/turbo-core.svg

  reference:
    name: 提示卡
    template: reference
    back: {template: back, art: art/backs/reference.svg, color: "#2BD9E8"}
    fields: {steps: text, goal: text}
    cards:
      - id: turn
        name: 轮到你时
        count: "{players}"
        color: "#2BD9E8"
        steps:
          - "**掷骰**，正好走完点数；不斜走，不重复。"
          - "**结算**停下的那一格。"
          - "**应对**实体，**使用**灵具。"
          - "**计分**。每轮结束拿走一个封印。"
        goal: "{if:solo}拿到{target}点灵力即获胜；封印先用完就算输。{else:}{if:teams}全队合计先得{target}点灵力即获胜；封印用完则比全队总分。{else:}先得{target}点灵力者获胜；封印用完则比分数。{end:}{end:}"

  numbers:
    name: 数字卡
    template: number
    back: {template: back, art: art/backs/numbers.svg, color: "#B8F03C"}
    defaults:
      name: "{value}"
      text: 代替骰子：每组各抽一张，点数相加。
      count: "{dice}"
      color: "#B8F03C"
    cards:
      - {id: one, value: 1}
      - {id: two, value: 2}
      - {id: three, value: 3}
      - {id: four, value: 4}
      - {id: five, value: 5}
      - {id: six, value: 6}

tokens:
  seal:
    name: 封印指示物
    art: art/tokens/seal.svg
    color: "#F5317F"
    count: "{seals}"
  pawn:
    name: 玩家棋子
    shape: stand
    size: 22x36mm
    per_seat: true
  score:
    name: 计分标记
    art: art/tokens/score.svg
    size: 16mm
    per_seat: true
  skip:
    name: 暂停标记
    text: 暂停
    art: art/tokens/skip.svg
    color: "#F2484F"
    shape: square
    size: 24mm
    count: "{players}"
  slow:
    name: 减速标记
    text: −{entities.evil-eye.steps}
    art: art/tokens/slow.svg
    color: "#B98CFF"
    shape: square
    size: 24mm
    count: "{players}"
  first:
    name: 先手标记
    art: art/tokens/first.svg
    color: "#FFE45C"
    size: 30mm

boards:
  town:
    name: 绛酢市
    template: town
    color: "#1B1446"
    # Each `total` is the figure that the original rules state, right or wrong.
    terrain:
      start:
        symbol: 🚶
        name: 起点
        text: "{if:solo}你{else:}所有人{end:}从校门出发"
        color: "#FFE45C"
        art: art/terrain/start.svg
        data: {start: true}
      road:
        symbol: ⬛
        name: 街区道路
        text: 无效果
        color: "#8E8FA6"
        art: art/terrain/road.svg
      energy:
        symbol: 🔆
        name: 咒力点
        text: 抽{draws.energy}张咒力
        color: "#A672FF"
        art: art/terrain/energy.svg
        total: 6
        draws: {energy: 2}
      shop:
        symbol: 🛠️
        name: 灵具铺
        text: 可锻造{forges}张灵具
        color: "#FF9440"
        art: art/terrain/shop.svg
        total: 2
        data: {forges: 1}
      hazard:
        symbol: ⚠️
        name: 险地
        text: 遭遇{draws.entities}个实体
        color: "#F2484F"
        art: art/terrain/hazard.svg
        total: 5
        draws: {entities: 1}
      treasure:
        symbol: 💎
        name: 宝物点
        text: 抽{draws.treasures}张宝物
        color: "#E9B021"
        art: art/terrain/treasure.svg
        total: 4
        draws: {treasures: 1}
      portal:
        symbol: 🌀
        name: 传送阵
        text: 可跳到配对的传送阵
        color: "#4A90FF"
        art: art/terrain/portal.svg
        total: 4
      shrine:
        symbol: ⛩️
        name: 神社
        text: 抽{draws.energy}张咒力，清除全部负面状态
        color: "#45C26B"
        art: art/terrain/shrine.svg
        total: 1
        draws: {energy: 1}
        data: {cleanses: all}
      ruin:
        symbol: 🏚️
        name: 废楼
        text: 遭遇{draws.entities}个实体，击退得分再加{bonus}
        color: "#3A3354"
        art: art/terrain/ruin.svg
        total: 1
        draws: {entities: 1}
        data: {bonus: 1}
      beach:
        symbol: 🏖️
        name: 海滩
        text: 抽{draws.energy}张咒力，清除{cleanses}个负面状态
        color: "#3FD6D6"
        art: art/terrain/beach.svg
        total: 1
        draws: {energy: 1}
        data: {cleanses: 1}
    grid: |
      🚶 ⬛ 🔆 ⬛ ⚠️ ⬛ 🛠️
      ⬛ 🌀 ⬛ ⛩️ ⬛ 💎 ⬛
      🔆 ⬛ 🏚️ ⬛ 🌀 ⬛ 🔆
      ⬛ ⚠️ ⬛ 🏖️ ⬛ ⚠️ ⬛
      🛠️ ⬛ 🔆 ⬛ 💎 ⬛ 🔆
      ⬛ 🌀 ⬛ ⚠️ ⬛ 🌀 ⬛
      🏖️ ⬛ 💎 ⬛ ⚠️ ⬛ 🔆
    links: [[B2, F6], [E3, B6]]
  score:
    name: 灵力计分条
    template: score
    color: "#1B1446"
    track: 0-24
    columns: 13
    cell: 19x28mm

variants:
  duel:
    name: 双人竞速
    text: 只用{seals}个封印，先得{target}点灵力即获胜。E3与B6这对传送阵改为道路。
    players: 2
    in_base_kit: true
    values: {seals: 14, target: 10}
    boards:
      town:
        cells: {E3: road, B6: road}
  teams:
    name: 组队模式
    text: 分成{teams}队，全队合计先得{target}点灵力即获胜。队友之间可以传递咒力，不能传递灵具；停在传送阵时，也可以跳到队友所在的格子。
    players: 4-5
    values: {teams: 2, target: 20}
  hard:
    name: 灵能封印危机（困难）
    text: 封印更少；牌库多加{entities.evil-eye.extra}张{entities.evil-eye}和{entities.beam.extra}张{entities.beam}；{treasures.shard}只得{treasures.shard.points}点灵力。
    in_base_kit: true
    values:
      seals: {2: 11, 3: 13, 4: 14, 5: 14}
    decks:
      entities:
        cards:
          evil-eye: {extra: 2}
          beam: {extra: 1}
      treasures:
        cards:
          shard: {points: 1}
  solo:
    name: 单人修炼
    text: 使用双人局的牌库，在{seals}个封印用完之前独自拿到{target}点灵力。
    players: 1
    counts_as: 2
    in_base_kit: true
    values: {seals: 20}

checks:
  opening-energy: {rule: deal, deck: energy, each: "{starting_energy}"}
  pawns: {rule: each-player, piece: pawn}
  score-markers: {rule: each-player, piece: score}
  skip-tokens: {rule: each-player, piece: skip}
  slow-tokens: {rule: each-player, piece: slow}
  reference-cards: {rule: each-player, piece: reference}
  target: {rule: score, target: "{target}", from: {treasures: points, entities: reward}}
  map-shape: {rule: shape, board: town, size: 7x7}
  connected: {rule: reachable, board: town, from: start}
  portals: {rule: pairs, board: town, terrain: portal}
  nearest-treasure: {rule: distance, board: town, from: start, to: treasure, steps: 8-10}
  parity: {rule: parity, board: town, plain: road}

errata:
  treasure-cells:
    finding: boards.town.terrain.treasure.total
    stated: 4
    found: 3
    text: 原规则写有{stated}个宝物点，地图上实际只有{found}个。以地图为准。
  beaches:
    finding: boards.town.terrain.beach.total
    stated: 1
    found: 2
    text: 原规则写有{stated}处海滩，地图上实际有{found}处。以地图为准。
  nearest-treasure:
    finding: checks.nearest-treasure
    stated: 8-10
    found: 6
    text: 原规则说最近的宝物点离起点{stated}步；不用传送阵，实际只要{found}步。

examples:
  first-rounds:
    name: 开局两轮
    text: 三位调查员在校门口集合，每人{start.energy.red}张咒力。{seats.red}掷出的点数最大，先手。
    players: 3
    start:
      at: {red: A1, blue: A1, green: A1}
      energy: {red: 4, blue: 4, green: 4}
      tools: {red: [], blue: [], green: []}
      score: {red: 0, blue: 0, green: 0}
      seals_spent: 0
    steps:
      gather:
        text: "{seats.red}掷出{move.roll}点，绕路停在{state.at.red}的**{boards.town.terrain.energy}**，咒力增加到{state.energy.red}张。途经的传送阵不触发。"
        move: {player: red, dice: [3, 1], roll: 4, path: [A2, B2, C2, C1]}
        state:
          at: {red: C1, blue: A1, green: A1}
          energy: {red: 6, blue: 4, green: 4}
          tools: {red: [], blue: [], green: []}
          score: {red: 0, blue: 0, green: 0}
          seals_spent: 0
      forge:
        text: "{seats.blue}掷出{move.roll}点，直奔{state.at.blue}的**{boards.town.terrain.shop}**，付{tools.garlic.cost}张咒力锻造{tools.garlic}。"
        move: {player: blue, dice: [4, 2], roll: 6, path: [B1, C1, D1, E1, F1, G1], forge: garlic}
        state:
          at: {red: C1, blue: G1, green: A1}
          energy: {red: 6, blue: 3, green: 4}
          tools: {red: [], blue: [garlic], green: []}
          score: {red: 0, blue: 0, green: 0}
          seals_spent: 0
      jump:
        text: "{seats.green}只掷出{move.roll}点，却正好踩上**{boards.town.terrain.portal}**，一下跳到{move.jump}。一轮结束，拿走一个封印。"
        move: {player: green, dice: [1, 1], roll: 2, path: [B1, B2], jump: F6}
        state:
          at: {red: C1, blue: G1, green: F6}
          energy: {red: 6, blue: 3, green: 4}
          tools: {red: [], blue: [garlic], green: []}
          score: {red: 0, blue: 0, green: 0}
          seals_spent: 1
      repel:
        text: "{seats.red}掷出{move.roll}点，在{state.at.red}的**{boards.town.terrain.hazard}**撞上{entities.granny}，付{entities.granny.threat}张咒力击退她，得{state.score.red}点灵力。"
        move: {player: red, dice: [2, 2], roll: 4, path: [C2, C3, B3, B4], draw: granny, respond: pay}
        state:
          at: {red: B4, blue: G1, green: F6}
          energy: {red: 4, blue: 3, green: 4}
          tools: {red: [], blue: [garlic], green: []}
          score: {red: 3, blue: 0, green: 0}
          seals_spent: 1
      banish:
        text: "{seats.blue}掷出{move.roll}点，闯进**{boards.town.terrain.ruin}**，抽到{entities.bound-spirit}。{tools.garlic}正好克制它，加上废楼的奖励，共得{state.score.blue}点灵力。"
        move:
          player: blue
          dice: [5, 1]
          roll: 6
          path: [G2, G3, F3, E3, D3, C3]
          draw: bound-spirit
          respond: garlic
        state:
          at: {red: B4, blue: C3, green: F6}
          energy: {red: 4, blue: 3, green: 4}
          tools: {red: [], blue: [], green: []}
          score: {red: 3, blue: 4, green: 0}
          seals_spent: 1
      treasure:
        text: "{seats.green}掷出{move.roll}点，必须正好走完，于是绕了个弯停在{state.at.green}的**{boards.town.terrain.treasure}**。是{treasures.golden-ball}！{state.score.green}点灵力，暂时领先。"
        move: {player: green, dice: [3, 1], roll: 4, path: [G6, G5, F5, E5], draw: golden-ball}
        state:
          at: {red: B4, blue: C3, green: E5}
          energy: {red: 4, blue: 3, green: 4}
          tools: {red: [], blue: [], green: []}
          score: {red: 3, blue: 4, green: 5}
          seals_spent: 2

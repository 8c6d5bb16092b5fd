name: 靈能大亂鬥
about:
  tagline: 妖怪出沒，飛碟壓境，誰能成為靈能傳說？
  credits: 遊戲設計：aiworkdb（github.com/aiworkdb/aiworkdb.github.io，Apache-2.0）。非官方同人作品。
terms:
  group: 類型
  cost: 花費
  threat: 威脅值
  reward: 獎勵
  counter: 剋制
  counters: 剋制
  points: 靈力
  goal: 獲勝
  legend: 圖例
  discards: 棄牌堆
  hand: 手牌
seats:
  red: {name: 紅方}
  blue: {name: 藍方}
  green: {name: 綠方}
  yellow: {name: 黃方}
  purple: {name: 紫方}
supplies:
  dice:
    name: 骰子
    text: 也可以用數字卡或手機的擲骰程式代替。
decks:
  energy:
    name: 咒力
    cards:
      energy:
        name: 咒力
        text: 用來鍛造靈具，或擊退妖怪、外星人與詛咒。
  tools:
    name: 靈具
    cards:
      charm:
        name: 桃式護符
        text: 遇到任何**妖怪**時打出：它的效果無效，你不得分。
      garlic:
        name: 大蒜束
        text: 不花咒力就趕走**{entities.bound-spirit}**，並獲得{entities.bound-spirit.reward}點靈力。
      holy-water:
        name: 聖水瓶
        text: 清除你**所有的負面狀態**，或化解{entities.curse}、{entities.evil-eye}。不得分。
      pendulum:
        name: 靈擺
        text: 查看寶物牌庫頂的**{looks}張**，選一張立刻得分，其餘依原順序放回。
      shoes:
        name: 渦輪鞋
        text: 擲骰後、移動前打出：這回合**多走{steps}步**。
      glove:
        name: 靈能拳套
        text: 對妖怪可抵**{power}張{icon:art/icons/cost.svg|🔆}**。擊退**外星人**一定要用它，且{icon:art/icons/cost.svg|🔆}照付。
  entities:
    name: 妖怪·外星人
    defaults: {counters: "{counter}"}
    groups:
      yokai: {name: 妖怪}
      alien: {name: 外星人}
      curse: {name: 詛咒}
    cards:
      granny:
        name: 加速老太婆
        text: 失去{loses}張{icon:art/icons/cost.svg|🔆}（不足則全失），並回到起點。
        response: 付{threat}張{icon:art/icons/cost.svg|🔆}擊退；或用{counter}抵銷，不得分。
      hiratsuka:
        name: 平塚夫人
        text: 你被綁走了！暫停{turns}回合。
        response: 用{counter}**並且**付{threat}張{icon:art/icons/cost.svg|🔆}才能擊退。
      bound-spirit:
        name: 地縛靈
        text: 你被纏在原地！暫停{turns}回合。
        counters: "{counter}、{tools.charm}"
        response: 付{threat}張{icon:art/icons/cost.svg|🔆}或用{counter}擊退；或用{tools.charm}抵銷，不得分。
      curse:
        name: 咒語糾纏
        text: 隨機棄掉{loses}張手牌（咒力與靈具都算）。
        response: 付{threat}張{icon:art/icons/cost.svg|🔆}或用{counter}驅散。
      beam:
        name: 飛碟光束
        text: 移到你選的另一處險地，在那裡不抽牌。
        response: 用{counter}**並且**付{threat}張{icon:art/icons/cost.svg|🔆}才能擊退。
      evil-eye:
        name: 邪視
        text: 你的下一次移動少走{steps}步。
        counters: "{counter}、{tools.charm}"
        response: 付{threat}張{icon:art/icons/cost.svg|🔆}擊退；用{counter}或{tools.charm}抵銷則不得分。
  treasures:
    name: 靈能寶物
    cards:
      golden-ball:
        name: 黃金球
        text: 全市都在找的傳說之寶。立刻獲得**{points}點靈力**。
      crystal:
        name: 靈能結晶
        text: 不含一絲雜質。立刻獲得**{points}點靈力**。
      scroll:
        name: 封印卷軸
        text: 立刻獲得**{points}點靈力**，並可清除{if:solo}自己{else:}任一玩家{end:}的{statuses}個負面狀態。
      shard:
        name: 靈擺碎片
        text: 碎了也還在微微顫動。立刻獲得**{points}點靈力**。
      turbo-core:
        name: 渦輪核心
        text: 立刻獲得**{points}點靈力**。之後每次移動都多走{steps}步，多張不累加。
  reference:
    name: 提示卡
    cards:
      turn:
        name: 輪到你時
        steps:
          1: "**擲骰**，剛好走完點數；不斜走，不重複。"
          2: "**結算**停下的那一格。"
          3: "**應付**實體，**使用**靈具。"
          4: "**計分**。每輪結束拿走一個封印。"
        goal: "{if:solo}拿到{target}點靈力就獲勝；封印先用完就算輸。{else:}{if:teams}全隊合計先得{target}點靈力就獲勝；封印用完則比全隊總分。{else:}先得{target}點靈力者獲勝；封印用完則比分數。{end:}{end:}"
  numbers:
    name: 數字卡
    defaults:
      name: "{value}"
      text: 代替骰子：每組各抽一張，點數相加。
tokens:
  seal: {name: 封印指示物}
  pawn: {name: 玩家棋子}
  score: {name: 計分標記}
  skip: {name: 暫停標記, text: 暫停}
  slow:
    name: 減速標記
    text: −{entities.evil-eye.steps}
  first: {name: 起始玩家標記}
boards:
  town:
    name: 絳酢市
    terrain:
      start:
        name: 起點
        text: "{if:solo}你{else:}所有人{end:}從校門出發"
      road:
        name: 街區道路
        text: 沒有效果
      energy:
        name: 咒力點
        text: 抽{draws.energy}張咒力
      shop:
        name: 靈具鋪
        text: 可鍛造{forges}張靈具
      hazard:
        name: 險地
        text: 遭遇{draws.entities}個實體
      treasure:
        name: 寶物點
        text: 抽{draws.treasures}張寶物
      portal:
        name: 傳送陣
        text: 可跳到成對的傳送陣
      shrine:
        name: 神社
        text: 抽{draws.energy}張咒力，清除全部負面狀態
      ruin:
        name: 廢樓
        text: 遭遇{draws.entities}個實體，擊退得分再加{bonus}
      beach:
        name: 海灘
        text: 抽{draws.energy}張咒力，清除{cleanses}個負面狀態
  score: {name: 靈力計分軌}
variants:
  duel:
    name: 雙人競速
    text: 只用{seals}個封印，先得{target}點靈力就獲勝。E3與B6這對傳送陣改為道路。
  teams:
    name: 組隊模式
    text: 分成{teams}隊，全隊合計先得{target}點靈力就獲勝。隊友之間可以傳遞咒力，不能傳遞靈具；停在傳送陣時，也可以跳到隊友所在的格子。
  hard:
    name: 靈能封印危機（困難）
    text: 封印更少；牌庫多加{entities.evil-eye.extra}張{entities.evil-eye}和{entities.beam.extra}張{entities.beam}；{treasures.shard}只得{treasures.shard.points}點靈力。
  solo:
    name: 單人修練
    text: 使用雙人遊戲的牌庫，在{seals}個封印用完之前獨自拿到{target}點靈力。
errata:
  treasure-cells:
    text: 原規則寫有{stated}個寶物點，地圖上其實只有{found}個。以地圖為準。
  beaches:
    text: 原規則寫有{stated}處海灘，地圖上其實有{found}處。以地圖為準。
  nearest-treasure:
    text: 原規則說最近的寶物點離起點{stated}步；不用傳送陣，其實只要{found}步。

examples:
  first-rounds:
    name: 開局兩輪
    text: 三位調查員在校門口集合，每人{start.energy.red}張咒力。{seats.red}擲出的點數最大，擔任起始玩家。
    steps:
      gather:
        text: "{seats.red}擲出{move.roll}點，繞路停在{state.at.red}的**{boards.town.terrain.energy}**，咒力增加到{state.energy.red}張。途經的傳送陣不會觸發。"
      forge:
        text: "{seats.blue}擲出{move.roll}點，直奔{state.at.blue}的**{boards.town.terrain.shop}**，付{tools.garlic.cost}張咒力鍛造{tools.garlic}。"
      jump:
        text: "{seats.green}只擲出{move.roll}點，卻剛好踩上**{boards.town.terrain.portal}**，一口氣跳到{move.jump}。一輪結束，拿走一個封印。"
      repel:
        text: "{seats.red}擲出{move.roll}點，在{state.at.red}的**{boards.town.terrain.hazard}**撞見{entities.granny}，付{entities.granny.threat}張咒力擊退她，獲得{state.score.red}點靈力。"
      banish:
        text: "{seats.blue}擲出{move.roll}點，闖進**{boards.town.terrain.ruin}**，抽到{entities.bound-spirit}。{tools.garlic}正好剋制它，加上廢樓的獎勵，共得{state.score.blue}點靈力。"
      treasure:
        text: "{seats.green}擲出{move.roll}點，必須剛好走完，於是繞了個彎停在{state.at.green}的**{boards.town.terrain.treasure}**。是{treasures.golden-ball}！{state.score.green}點靈力，暫時領先。"

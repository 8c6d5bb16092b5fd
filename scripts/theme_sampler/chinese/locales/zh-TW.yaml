format: 1
name: 鹽之路
terms: {cost: 費用, attack: 攻擊, defence: 防禦}
decks:
  road:
    name: 商路
    groups: {ally: {name: 盟友}, event: {name: 事件}}
    cards:
      guard: {name: 商隊護衛, text: 當你遭到劫掠時，抽一張牌。}
      mirage: {name: 海市蜃樓, text: 擲一顆骰子，交換同樣數量的蓋牌。然後每位對手棄掉一張「盟友」。}
      rest: {name: 休息}

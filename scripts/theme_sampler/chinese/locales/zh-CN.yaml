format: 1
name: 盐之路
terms: {cost: 费用, attack: 攻击, defence: 防御}
decks:
  road:
    name: 商路
    groups: {ally: {name: 盟友}, event: {name: 事件}}
    cards:
      guard: {name: 商队护卫, text: 当你遭到劫掠时，抽一张牌。}
      mirage: {name: 海市蜃楼, text: 掷一颗骰子，交换同样数量的背面朝上的牌。然后每位对手弃掉一张“盟友”。}
      rest: {name: 休息}

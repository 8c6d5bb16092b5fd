name: 蜜蜂的夏天
about:
  tagline: 四种花，一张巢，一个转眼就过的夏天。
  credits: pnp 项目的原创游戏。规则和译文均由模型撰写。
terms:
  points: 分数
seats:
  red: {name: 红方}
  blue: {name: 蓝方}
  teal: {name: 青方}
  black: {name: 黑方}
supplies:
  pencil: {name: 铅笔}
decks:
  nectar:
    name: 花蜜
    back: {name: 已封盖}
    cards:
      clover: {name: 三叶草}
      sunflower: {name: 向日葵}
      cherry: {name: 樱花}
      lavender: {name: 薰衣草}
  orders:
    name: 订单
    back: {name: 订单}
    groups:
      jars: {name: 单花蜜}
      blends: {name: 混合蜜}
    cards:
      wildflower:
        name: 百花蜜
        text: 给相连且花种各异的{cells}格封盖。
    generate:
      jar:
        for:
          flower:
            clover: {name: 三叶草}
            sunflower: {name: 向日葵}
            cherry: {name: 樱花}
            lavender: {name: 薰衣草}
        name: "{flower}蜜"
        text: 给一组{size.cells}格的{flower.art}封盖。
tokens:
  bee: {name: 蜜蜂}
  wax: {name: 蜂蜡}
  bloom:
    name: 盛开
    back: {name: 已采过}
  day: {name: 日期标记}
boards:
  meadow:
    name: 草地
    places:
      hive: {name: 蜂箱}
      clover: {name: 三叶草}
      sunflower: {name: 向日葵}
      cherry: {name: 樱花}
      lavender: {name: 薰衣草}
      pond: {name: 池塘}
    terrain:
      breeze: {name: 微风, text: 只能沿箭头方向飞。}
  comb:
    name: 蜂巢
    terrain:
      queen: {name: 蜂王, text: 从这里向外扩建。}
      cell: {name: 普通巢房}
      warm: {name: 温暖巢房, text: "获得{wax}点蜂蜡。"}
  summer:
    name: 夏季日历
    terrain:
      day: {name: 普通日}
      dew: {name: 晨露, text: 所有的花重新盛开。}
      feast: {name: 最后一天, text: 这天结束后计分。}
mats:
  bee:
    name: 你的蜜蜂
    areas:
      basket: {name: 篮子}
      wax: {name: 蜂蜡}
pads:
  score:
    name: 蜂蜜收成
    rows: {1: 蜂蜡, 2: 订单, 3: 种类, 4: 总分}
dice:
  weather: {name: 天气骰}
variants:
  big-jars:
    name: 大罐装
    text: 去掉只需一格的订单。你得用好对手留在蜂巢里的花蜜。

name: 蜜蜂的夏天
about:
  tagline: 四種花、一片巢，還有一個短短的夏天。
  credits: pnp 專案的原創遊戲。規則與譯文皆由模型撰寫。
terms:
  points: 分數
seats:
  red: {name: 紅色}
  blue: {name: 藍色}
  teal: {name: 青色}
  black: {name: 黑色}
supplies:
  pencil: {name: 鉛筆}
decks:
  nectar:
    name: 花蜜
    back: {name: 已封蓋}
    cards:
      clover: {name: 幸運草}
      sunflower: {name: 向日葵}
      cherry: {name: 櫻花}
      lavender: {name: 薰衣草}
  orders:
    name: 訂單
    back: {name: 訂單}
    groups:
      jars: {name: 單花蜜}
      blends: {name: 綜合蜜}
    cards:
      wildflower:
        name: 百花蜜
        text: 將相連且花種各異的{cells}格封蓋。
    generate:
      jar:
        for:
          flower:
            clover: {name: 幸運草}
            sunflower: {name: 向日葵}
            cherry: {name: 櫻花}
            lavender: {name: 薰衣草}
        name: "{flower}蜜"
        text: 將一組{size.cells}格的{flower.art}封蓋。
tokens:
  bee: {name: 蜜蜂}
  wax: {name: 蜂蠟}
  bloom:
    name: 盛開
    back: {name: 已採過}
  day: {name: 日期標記}
boards:
  meadow:
    name: 草原
    places:
      hive: {name: 蜂窩}
      clover: {name: 幸運草}
      sunflower: {name: 向日葵}
      cherry: {name: 櫻花}
      lavender: {name: 薰衣草}
      pond: {name: 池塘}
    terrain:
      breeze: {name: 微風, text: 只能順著箭頭飛。}
  comb:
    name: 巢片
    terrain:
      queen: {name: 女王蜂, text: 從這裡往外蓋。}
      cell: {name: 一般巢房}
      warm: {name: 溫暖巢房, text: "獲得{wax}點蜂蠟。"}
  summer:
    name: 夏日曆
    terrain:
      day: {name: 平常日}
      dew: {name: 朝露, text: 所有的花再度盛開。}
      feast: {name: 最後一天, text: 玩完這天就計分。}
mats:
  bee:
    name: 你的蜜蜂
    areas:
      basket: {name: 籃子}
      wax: {name: 蜂蠟}
pads:
  score:
    name: 蜂蜜收成
    rows: {1: 蜂蠟, 2: 訂單, 3: 種類, 4: 總分}
dice:
  weather: {name: 天氣骰}
variants:
  big-jars:
    name: 大罐裝
    text: 拿掉只需要一格的訂單。你得好好利用對手留在巢片上的花蜜。

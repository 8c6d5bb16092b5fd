name: 射鸭子
about:
  tagline: 瞄准别人的鸭子，自己的快藏好！
  credits: 游戏设计：Keith Meyers（2005）。非官方爱好者版，仅供个人使用。
terms:
  front: 队首
  swim: 鸭子向左游
  discards: 弃牌堆
  hand: 手牌
  colour-card: 颜色牌
  shot: 被击中的鸭子
  goal: 获胜
  before: 出牌前
  after: 出牌后
seats:
  red: {name: 红方}
  yellow: {name: 黄方}
  blue: {name: 蓝方}
  green: {name: 绿方}
  orange: {name: 橙方}
  purple: {name: 紫方}
decks:
  ducks:
    name: 鸭子牌
    cards:
      red: {name: 红色鸭子}
      yellow: {name: 黄色鸭子}
      blue: {name: 蓝色鸭子}
      green: {name: 绿色鸭子}
      orange: {name: 橙色鸭子}
      purple: {name: 紫色鸭子}
      water: {name: 空白湖水}
  actions:
    name: 行动牌
    groups:
      aim: {name: 瞄准, summary: 放置、移动或清除准星}
      shoot: {name: 射击, summary: 把鸭子打出池塘}
      move: {name: 调整鸭子队列, summary: 鸭子换位，准星不动}
      defend: {name: 其他防御, summary: 躲藏、潜水或复活}
    cards:
      take-aim:
        name: 瞄准
        text: 在空的圆圈里放**{markers}个准星**，下方是鸭子或湖水都行。
      double-barrel:
        name: 双管猎枪
        text: 在相邻的空圆圈里放**{markers}个准星**。没有相邻的空圆圈时，只放一个。
      bump-left:
        name: 准星左移
        text: 把一个准星**向左移{spaces}格**，移到空的圆圈里。
      bump-right:
        name: 准星右移
        text: 把一个准星**向右移{spaces}格**，移到空的圆圈里。
      give-peace-a-chance:
        name: 天下太平
        text: 拿走版图上**所有的准星**。版图上有准星才能打出。
      shoot:
        name: 射击
        text: 拿走**{markers}个准星**，击中它下方的鸭子。如果是湖水，湖水留在原位。
      quick-shot:
        name: 快枪侠
        text: 不用瞄准，直接击中**任意一只鸭子**。它上方如有准星，一并拿走。
      misfire:
        name: 打错目标
        text: 拿走一个准星，改打它**左边或右边**那一格的牌。
      two-birds:
        name: 一石二鸟
        text: 拿走**{markers}个相邻的准星**，同时射击它们下方的牌，再补上空位。
      line-forward:
        name: 全队前进
        text: 把**最前面的牌**放到鸭子牌堆底部。全队向左游，再翻一张补到队尾。
      hang-back:
        name: 移至后位
        text: 让自己的一只鸭子和它**正后方**（右边）的牌交换位置。
      move-ahead:
        name: 移至前位
        text: 让自己的一只鸭子和它**正前方**（左边）的牌交换位置。
      fast-forward:
        name: 极速前进
        text: 让自己的一只鸭子冲到**队伍最前面**，被超过的牌依次向右退。
      disorderly-conduckt:
        name: 重新排序
        text: 把池塘里的牌**随意重新排列**。准星留在原位。
      duck-shuffle:
        name: 随机排序
        text: 把池塘里的牌**全部洗回鸭子牌堆**，再翻出新的一排。准星留在原位。
      duck-and-cover:
        name: 找替死鬼
        text: 把自己的一只鸭子**藏到相邻的鸭子下面**，再补上空位。中枪的会是上面那只。
      bottoms-up:
        name: 屁股朝天
        text: 连同你的圆片盖在任意鸭子上，露出颜色。你下回合开始前，**谁都打不中它**。
      resurrection:
        name: 复活
        text: 把自己**被击中的一只鸭子**背面朝上，放到鸭子牌堆底部。
  reference:
    name: 提示牌
    cards:
      turn:
        name: 轮到你时
        steps:
          1: "**出一张牌**，能出就必须出。都不能出，就亮牌并弃一张。"
          2: "**摸行动牌**，把手牌补到{hand}张。"
        text: 有空位就向左靠拢，再从鸭子牌堆补满。准星留在原位。
        goal: 只剩你的鸭子还活着，你就赢了。
tokens:
  aim: {name: 准星标记}
  owner:
    name: 玩家圆片
    text: 标明“{actions.bottoms-up}”是谁打出的。
boards:
  pond: {name: 游戏版图}
examples:
  first-rounds:
    name: 开局两轮
    text: 最前面是湖水，所以由第一只鸭子的主人{seats.red}先出牌。
    steps:
      aim:
        text: "{seats.red}打出**{actions.take-aim}**，对准第{move.space}格的{ducks.blue}。"
      shoot:
        text: "准星人人都能用。{seats.yellow}打出**{actions.shoot}**，{ducks.blue}中枪出局；队伍向左靠拢，再从鸭子牌堆翻一张补到队尾。"
      revenge:
        text: "{seats.blue}用**{actions.double-barrel}**还以颜色，同时瞄准两位对手。"
      swim:
        text: "{seats.red}打出**{actions.line-forward}**。鸭子向前游，准星不动，{seats.blue}反倒瞄上了自己！"
      dive:
        text: "{seats.yellow}把**{actions.bottoms-up}**盖在第{move.space}格，再放上自己的圆片。这只鸭子暂时安全了。"
      hide:
        text: "{seats.blue}打出**{actions.duck-and-cover}**，躲到后面的{ducks.red}下面。空位一补上，轮到{seats.red}站在枪口前。"

# The words by which a rule document is understood. Each is a regular expression in lower case, with
# _ for a space. An English one matches a whole word and its plural. Chinese is listed in simplified
# characters, Taiwan's terms too, and matches in either script.
words:
  # Kinds of piece
  card: card deck 卡牌 卡片 牌库 牌组 牌堆 (?<![关打])卡(?![纸套槽通车路组]) (?<![手出洗发抽摸弃打翻补王盾金银铜奖品招令底])牌
  tile: tile 板块 拼块 地块
  token: >-
    token marker counter chip coin cube disc disk gem crystal bead stone chit
    标记物? 指示物 指示器 筹码 代币 [金银铜钱硬纸]币 令牌? 方块 宝石 水晶 徽章 标志
  pawn: pawn meeple standee figure miniature mover playing_piece 棋子 米宝 立牌 模型 人偶
  die: die dice \d*d(?:4|6|8|10|12|20) 骰子?
  board: >-
    board map mat track screen sheet pad rulebook rule_?book booklet bag timer box pencil pen
    地图 棋盘 版图 [板图表盘册袋盒] (?<!贴)纸 轨道? 笔记 说明书 规则书 沙漏 计时器 屏风
  track: track 轨道? 刻度
  craft: >-
    rule_?book 说明书 规则书 scissor printer glue sleeve card_?stock knife ruler laminator
    卡纸 剪刀 [裁切]纸 美工刀 塑封 护贝 胶[带水棒] 直尺 打印 列印 卡套 牌套 收纳
  # Cards of these kinds differ from one another, so a bare number does not say what to print.
  varied: >-
    different various unique assorted type kind each character role event quest mission objective goal
    action item reference aid secret scenario question word clue location
    不同 各[种类] [\d二两三四五六七八九十多]_?[种类] 随机 每[人位张] 角色 身份 事件 任务 目标 行动 道具 技能 线索
    地点 房间 题目 问题 词[语汇] 参考 提示 速查 特殊 功能 策略 成就 挑战 场景 剧情 记录 探索
  resource: gold coin money resource wood stone energy point 金币 钱 货币 资源 能量 分数 积分

  # Headings
  components: >-
    component contents? material equipment (?:in|inside)_the_box you(?:'ll|_will)?_need pieces parts_list inventory
    配件 物料 组件 内容物 游戏内容 [材物]料清单 道具(?:清单|总表|列表|一览) 游戏道具 所需(?:道具|物品|材料) 必[选备需]道具 准备物品 配备
    盒[子内中里] 包装内容 [材物]料(?:准备|列表) (?:准备|游戏)[材物]料 需要(?:准备|的东西)
  optional: optional suggested 建议 可选 额外
  aside: >-
    example faq question tip strategy_(?:tip|note|guide|hint) hint variant variation expansion optional_rule link credit
    changelog history glossary designer's_note playtest(?:ing)? cut removed rejected idea scoring change revision interaction
    流程示例 回合示例 游戏示例 对局示例 示例回合 范例 常见问题 问答 策略(?:提示|建议|指南) 技巧 新手(?:策略|提示|指南|建议|常见) 变体 扩展 扩充 链接 连结 术语 计分 得分
    (?:更新|版本|修订)(?:记录|日志|历史) 推荐(?:卡组|牌组|搭配|构筑) 攻略
  play: >-
    set_?up set-up how_to_play rule gameplay turn round winning objective goal game_end end_of_the_game overview playing
    规则 玩法 流程 准备 回合 阶段 胜利 获胜 目标 游戏(?:结束|进行|概述|简介|背景|设置)
  how_to_play: how_to_play rules set_?up gameplay winning 规则 玩法 游戏流程 胜利
  game: game player 游戏 玩家 桌游 回合
  section: 游戏(?:人数|信息|资讯|主题.*) 详解 详细.*
  # About cards, but no list of them.
  about_cards: >-
    rule playing drawing using how limit anatomy layout timing phase step size shuffl\w+ dealing discarding icon symbol
    规则 使用 流程 阶段 步骤 上限 机制 时机 结构 尺寸 规格 制作 打印 列印 关系 组合 要素 抽取 获[得取] 须知 克制 对比 统计 模板 版式 样式 正面 背面
  # What starts a heading that is not a deck's.
  verb: >-
    (?:play|draw|us|buy|deal|discard|reveal|resolv|shuffl|gain|read|trad|plac|choos|pass)(?:e|ing)? step phase how what about other
    使用 抽取? 打出 翻开 购买 弃置 获得 分发 发放 准备 选择 执行 补充 结算 交换 放置 洗混 步骤 阶段 第. 如何 关于 其[他它] 翻到 抽到 摸到
  mixed: shuffle_all_(?:the_|of_the_)?(?:\d+_)?cards_together 所有(?:卡牌|的?牌)(?:混合|混洗|洗混|洗在一起|一起洗)
  map: map board grid layout 地图 棋盘 版图 图板 布局
  hex: hex(?:e|agon|agonal)? 六[边角]形? 蜂[窝巢]
  # What a heading has besides the name of its deck.
  filler: >-
    the a an all of and in list reference detail description overview summary guide manifest breakdown type name table game
    full complete appendix composition distribution effect explained total abilit(?:y|ie)
    详细 详解 详情 说明 介绍 列表 清单 一览表? 总[表览] 系统 分类 类型 种类 名称 示例 图鉴 效果 内容 构成 组成 分布 设计 游戏 全部 所有 明细 认识 表$
  catalogue: 道具 物品 配件 物料 组件 其[他它] component item other

  # Column headers
  name: name title card_name card .*名称 .*名字? 卡牌 卡片 牌 标题
  count: >-
    count qty\.? quantity copies copy amount no\.?_of_(?:cards|copies) number(?:_of_(?:cards|copies))?
    (?:card_)?count cards in_(?:the_)?deck how_many x × freq(?:uency)? 有?几[张个份]
    (?:卡?牌|卡[片池]?|牌[库堆组][中内]?|[打列]印|印[刷制]|制作|发行|建议|配置|每[种张款]|总)?(?:数量|张数|份数|枚数|个数|数目|[卡牌]数|总数)
    (?:qty|quantity|number|no\.?|\#|copies|count)_(?:in|per)_(?:the_)?(?:deck|box|game) \#_?(?:of_)?(?:cards|copies) total
  serial: \# no\.? id number index 序号 编号 号
  art: icon emoji art symbol image 图示 图标 符号 图案 表情
  text: effect text ability power perk skill rules? action 专长 特技 特效 效果 效能 能力 技能 功能 作用
  weak_text: description what_it_does use purpose note detail 说明 描述 用途 内容 特点 特色 条件 备注
  color: colou?r 颜色
  kind: type kind category class suit .*类型 .*种类 .*类别 分类
  component: component item piece part material contents? 配件.* 物品.* 组件.* 物料.* 道具名称 名称 项目 道具
  # The first column of a table that lists something else.
  other: >-
    phase step turn round stage question q problem term keyword result outcome condition situation score scoring points? place
    position rank roll die dice d\d+ \dd\d+ players? player_count mode variant difficulty level version date terrain space symbol
    combo combination set hand attribute property field element_of_card part area zone if when stat
    .*阶段 .*步骤 .*回合 轮次 问题 术语 关键[词字] .*结果 .*条件 .*情况 .*得分.* 计分.* 名次 排名 .*点数 骰.* .*玩家 .*人数 .*模式
    难度 .*等级 级别 版本 日期 地形.* 位置.* 格子.* .*组合 牌型 属性 项目 信息.* 资讯.* 卡面.* 区域 部位 .*区间 .*范围 流派 年龄 要素 字段 攻击方 路线 时机 操作 状态 稀有度 参数 .*方式
  factor: multiplier bonus factor 倍 加成
  never: phase step turn round level rank result 阶段 步骤 回合 级 结果 稀有度
  # Such a first column lists cards only under a heading that says so.
  doubtful: action move option 行动 动作 选项
  attribute: >-
    name title effect cost count quantity use note front back size type timing example tip rule setup
    名称 费用 功能 效果 数量 用途 说明 注意 特殊 正面 背面 尺寸 类型 作用 规则 获[得取]方式 使用.* 限制 内容 特点 行动 示例 提示
    [顶底中]部 中[央间] [左右][上下]角 [上下]方
  # Ends the name of a point about a deck, as in "- 获得方式：…".
  point: >-
    .*(?:方式|方法|规则|时机|条件|效果|上限|限制|数量|价值|用途|来源|范围|属性|信息|能力|成本|费用|消耗|颜色|图案|内容|类型|位置)
    获[得取] 面[值额] 特性 被动 主动 分布 构成 包含 (?:\w+_)?(?:limit|timing|rule|cost|value|use) drawing playing discarding
  roll: roll die dice d\d+ \dd\d+ .*骰.*
  total: (?:grand_|sub|deck_|card_)?total(?:_(?:card|count|number.*|cop.*))? sum .*(?:总[计数共量]量?|[合小共]计) 总和 总.*数量?
  nothing: '[-–—/]+ n/a none 无'

  # Figures
  unit: cards? cop(?:y|ies) tiles? pcs pieces? x × [张枚个颗块份只面套副条本片粒支根座]
  each: each apiece per_(?:type|kind|card) 每[种类款] 各
  per_player: >-
    (?:per|each|a)_player starting start hand dealt deal draw remove\w* each_gets to_win limit
    每[人位名] 初始 起始 手牌 发[放牌] 移除 上限 胜利
  players: players? player_count number_of_players no\.?_of_players (?:玩家|游戏|适合|适用|建议|推荐|支[持援]|参与|游玩)?人数(?:范围|要求)? 玩家(?:数[量目]?)?
  minutes: (?:play(?:ing)?_?|game_)?(?:time|length) duration (?:游戏|单局|游玩)?(?:时长|时间)
  age: (?:recommended_|minimum_)?age (?:适合|适用|建议|推荐)?年龄
  credits: designer designed_by author game_design by (?:游戏)?设计[者师]? 作者
  title: title game(?:_name)? name 游戏名称 名称

numbers:
  {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   fifteen: 15, sixteen: 16, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60,
   一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 十一: 11, 十二: 12, 二十: 20}

# The theme whose words a document uses most.
themes:
  fantasy: magic\w* wizard dragon spell dungeon potion elf elves knight castle goblin mana witch sword 魔法 法术 法师 巨龙 精灵 地牢 城堡 药水 骑士 法力 勇者 魔王 宝藏
  sci-fi: spaceship starship galaxy planet alien robot laser orbit rocket asteroid mars cyber\w* reactor 星际 太空 宇宙 飞船 星球 外星 机器人 火星 赛博 科技 氧气 银河
  brush: samurai ninja dynasty emperor silk kung_fu shogun temple 武侠 江湖 三国 丝绸 长安 朝廷 皇帝 武林 修仙 诗词 五行 门派 西游 水墨 节气
  noir: detective murder\w* suspect crime spy spies ghost haunted mafia heist alibi vampire 侦探 [真帮]凶 凶手 嫌疑 间谍 卧底 幽灵 谋杀 案件 恐惧 吸血鬼 特工

# In the order of the seats.
colors:
  "#c8402f": red 红色?
  "#2a6fb8": blue 蓝色?
  "#3f8a46": green 绿色?
  "#e0b020": yellow 黄色?
  "#7d4fa8": purple violet 紫色?
  "#e07b20": orange [橙橘]色?
  "#2a9d9a": teal cyan 青色?
  "#d86a9c": pink 粉红?色?
  "#8a5a34": brown [棕褐]色?
  "#9aa0a6": gr[ae]y 浅?灰色?
  "#c9a227": gold(?:en)? 金色
  "#3a3a42": black [黑深]色?

# For a piece that the document gives no picture.
pictures:
  🎲: die dice \d*d\d+ 骰
  🪙: coin gold money 币 金钱
  ❤️: health life heart hp 生命 血量
  ⚡: energy power 能[量源] 体力
  💎: gem crystal jewel 宝石 水晶
  ⭐: point score victory star [积得计]分 分数 胜利 声望
  ⏳: round turn time timer 回合 时间 计时 沙漏
  💧: water 水源
  💥: damage wound 伤害
  🛡️: shield defen[cs]e armou?r 护[盾甲卫] 防御
  🎯: aim target goal objective 瞄准 目标
  👑: first_player leader crown king 起始玩家 先手
  🪵: wood timber 木[材头]
  🌾: food grain wheat 食物 粮食
  🔍: clue 线索
  👻: ghost 幽灵
  ⛽: fuel 燃[油料]
  🗺️: map board 地图 棋盘 版图 图板
  📝: pencil pen paper pad sheet 纸笔 笔记
  🎭: character role 角色 身份 嫌疑人
  📜: event quest mission 事件 任务
  ✨: spell magic 法术 魔法
  💰: treasure loot 宝[藏物]
  ⚔️: weapon attack 武器 攻击
  🌲: forest tree 森林
  ⛰️: mountain hill rock 山 岩
  🏁: start finish 起点 终点
  ⚓: harbou?r port 港
  🧱: wall 墙
  🎒: item equipment 道具 装备

# For a character that no font has: each group of characters, and what prints in their place.
stand_ins:
  "─━═┄┅┈┉╌╍⎯": "-"
  "│┃║┆┇┊┋╎╏": "|"
  "┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╭╮╯╰╞╡╪╟╢╫╤╧": "+"
  "╱": "/"
  "╲": "＼"
  "✓✔☑🗸": "✅"
  "✗✘✕✖☒⨯": "×"
  "➔➜➝➞➤➢⟶⇒⇨⮕⟹➡⤷↳": "→"
  "⟵⇐⇦⬅": "←"
  "⟷⇔⇄⇆⟺": "↔"
  "✦✧✩✪✫✬✭✮✯✰⋆": "★"
  "⬢⬣⬤⚫": "●"
  "⬡◯": "○"
  "░▒▓█▮▰": "■"

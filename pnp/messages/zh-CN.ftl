### pnp 的消息，简体中文。由模型撰写（model-written），未经母语者审校。
###
### 键、选项、命令和文件名保持原样；供人照抄的内容只用英文标点。中文与字母、数字之间留一个空格。
###
### card 卡牌           deck 牌组           back 牌背           token 标记物
### board 版图          piece 配件          cell 格子／单元格   booklet 规则书
### kit 套件            build 生成          edition 版次        variant 变体规则
### player count 人数   count 数量          share 权重          print table 人数对照表
### key 键              field 字段          value 数值／值      list 列表
### map 键值对／地图    template 模板       placeholder 占位符  insert 插入项
### spreadsheet 表格    workbook 工作簿     sheet 工作表        column 列，row 行，line 行
### header 表头／列名   font 字体           locale file 语言文件   source 原文
### tile 板块           mat 玩家面板        score pad 计分表    die 骰子
### stale 待更新        erratum 勘误        referee 裁判程序    offset 偏移

## Lists and suggestions

list_separator = 、
list_quoted = “{ $text }”
list_and = { $others } 和 { $last }
list_or = { $others } 或 { $last }
suggest_closest = 是想写“{ $name }”吗？
suggest_nothing = 还没有可选项，请先定义。
suggest_choices = 可选：{ $names }{ $more ->
        [true] ……
       *[false] 。
    }

## Limits

too-large = { $what }超出上限，最多 { $unit ->
        [bytes] { $amount } MB
        [cells] { NUMBER($amount) } 个单元格
        [characters] { NUMBER($amount) } 个字符
        [columns] { NUMBER($amount) } 列
        [delimiters] { NUMBER($amount) } 个分隔符
        [fields] { NUMBER($amount) } 个字段
        [levels] { NUMBER($amount) } 层
        [lines] { NUMBER($amount) } 行
        [parts] { NUMBER($amount) } 个部分
        [rows] { NUMBER($amount) } 行
        [settings] { NUMBER($amount) } 项设置
        [tags] { NUMBER($amount) } 个 XML 标签
        [variants] { NUMBER($amount) } 个变体规则
       *[values] { NUMBER($amount) } 个值
    }。

## YAML

yaml-syntax_control = 此处有一个不可见的控制字符（U+{ $point }）。
    .hint = 请删掉它，或重新输入这一行。
yaml-syntax_key = 键只能是一个词，这里却写成了列表或键值对。
    .hint = 如果是以括号开头的文本，请用英文引号把整段括起来。
yaml-syntax_escape = 双引号内的反斜杠表示转义，但这不是有效的转义。
    .hint = 请给这段文本改用单引号，或连写两个反斜杠。
yaml-syntax_open-quote = 这个引号没有闭合。
    .hint = 请在文本末尾补上与开头相同的英文引号。
yaml-syntax_open-brace = 这个“{"{"}”没有闭合，或者花括号里有内容放错了位置。
    .hint = 应写成 {"{key: value, key: value}"}；含有 , : # {"{"} 或 [ 的文本要加英文引号。
yaml-syntax_open-bracket = 此处的方括号没有闭合，或者括号里有内容放错了位置。
    .hint = 应写成 [甲, 乙]；含有 , : # {"{"} 或 [ 的文本要加英文引号。
yaml-syntax_no-colon = 这一行既不是“键: 值”，也不是列表项。
    .hint = 请在键后加英文冒号和空格。如果这一行接着上面的文本，请加大缩进。
yaml-syntax_line-up = 这一行与上面的行没对齐。
    .hint = 同一张卡牌或同一部分的键要左对齐，列表的“-”也要对齐。
yaml-syntax_colon = 这一行被看作上面文本的延续，因此不能带冒号。
    .hint = { yaml-syntax_line-up.hint }如果确实是文本，请用英文引号把整段括起来。
yaml-syntax_tab = 这一行是用制表符（Tab）缩进的。
    .hint = 请用空格缩进。
yaml-syntax_sign = 这段文本的第一个符号在 YAML 中有特殊含义。
    .hint = 请用英文引号把整段括起来。
yaml-syntax_more = 这一行在值结束之后还有多余的内容。
    .hint = 请用英文引号把整段括起来，并检查上文的引号是否都已闭合。
yaml-syntax_markdown = 这一行是 Markdown，不是 YAML。
    .hint = 请删除以 ``` 开头的行。
yaml-syntax_flow = 括号里的内容这样写，YAML 无法识别。
    .hint = 应写成 { $like }
yaml-documents = “---”表示从这里另起一个 YAML 文档，而一个文件只能有一个文档。
    .hint = 请删除这一行，或把它注释掉：# ---
yaml-unused-anchor = “&{ $name }”被 YAML 当作锚点，不会留在文本里。
    .hint = 请给文本加英文引号；这个锚点没有用到，也可以直接删除。
yaml-tag = 以“!”开头的词会被 YAML 当作标签，而 pnp 不支持标签。
    .hint = 请给文本加英文引号，或删除标签。
yaml-alias = “*{ $name }”被 YAML 当作对“&{ $name }”的引用，但上文没有这个锚点。
    .hint = { $advice }如果是文本，请加英文引号。
yaml-merge = “<<”只能复制一组键值对，而这里不是键值对。
    .hint = 先用 &name 标记那组键值对，再写 <<: *name
duplicate-key_yaml = “{ $key }”重复了：第 { $first } 行和第 { $second } 行各有一个。
    .hint = 请只保留一个。如果第二个属于下一张卡牌，请在它前面加“- ”。
yaml-colon = “{ $key }”后面{ $wide ->
        [true] 是中文冒号
       *[false] 的冒号缺少半角空格
    }，已按“{ $key }: ”读取。
    .hint = 应写成 { $like }
yaml-colon_flow = “{ $words }”中，键的后面需要英文冒号加空格。
    .hint = 参考写法：{ $like }
yaml-comment_color = “#”在 YAML 中表示注释开始；{ $color } 已按颜色读取。
    .hint = 请加英文引号：{ $like }
yaml-comment_no-value = “#”在 YAML 中表示注释开始，因此“{ $key }”没有值。
    .hint = 请加英文引号：{ $key }: { $like }
yaml-comment_cut = “#”在 YAML 中表示注释开始，因此文本到“{ $text }”就截断了。
    .hint = 要完整打印，请加英文引号：{ $like }。如果本来就是注释，请在 # 前留两个空格、后留一个空格。
yaml-quotes = { $cause ->
        [unpaired] 这段文本中的引号 YAML 配不成对
        [backslash] 这段文本含有反斜杠，它在双引号内表示转义
        [unclosed] 这段文本开头的引号没有闭合
        [sign] 这段文本开头的 { $sign } 在 YAML 中有特殊含义
        [keys] 这段文本含有冒号，YAML 会把它前面的内容当作键（每个键须单独一行）
       *[colon] 这段文本含有冒号，YAML 会把它前面的内容当作键
    }{ $is_read ->
        [true] ；已按原样读取。
       *[false] 。
    }
    .hint = 请加英文引号：{ $like }
yaml-indent = 这一行是用{ $blank ->
        [u00a0] 不间断空格
        [u3000] 全角空格
       *[u0009] 制表符（Tab）
    }缩进的{ $more ->
        [0] {""}
       *[other] ，同样的还有 { $more } 行（下一处是第 { $line } 行）
    }{ $mixed ->
        [true] 。它与半角空格混用，无法确定缩进层级。
       *[false] ，已按半角空格读取。
    }
    .hint = 请用半角空格缩进，每级两个。
yaml-backslash = 双引号内的反斜杠表示转义，导致这个路径出错。
    .hint = 请用 / 分隔文件夹。
yaml-comma_alone = “{ $words }”写在花括号里，却没有值。
    .hint = 应写成“键: 值”。如果花括号属于文本，请用英文引号把整段括起来。
yaml-comma_cut = 花括号内的英文逗号会截断文本，因此“{ $words }”脱离了“{ $key }”。
    .hint = 请加英文引号：{ $key }: { $like }
yaml-curly-quotes = 中文引号在 YAML 中不算引号，会被打印出来。
    .hint = 不要引号就写 { $bare }；要保留就写 { $kept }
yaml-curly-quotes_read = 中文引号在 YAML 中不算引号；已按英文引号读取。
    .hint = 应写成 { $like }
noun_this-file = 此文件
noun_file-with-aliases = 展开别名后，此文件
noun_nesting = 此处的嵌套
hint_split-file = 请拆分文件。
hint_fewer-aliases = 请减少别名套别名的写法。
hint_open-brackets = 请检查是否有未闭合的括号。

## Finding a game

no-game_at = “{ $name }”处没有游戏。
    .hint = 请给出文件夹、表格，或以下游戏之一：{ $games }。
no-game_in-folder = 此文件夹中没有 game.yaml。
hint_rename-game = 如果“{ $path }”就是游戏文件，请重命名为 game.yaml。
hint_name-spreadsheet = 要打印表格，请直接给出该文件：{ $path }
hint_give-folder = 请给出 game.yaml 所在的文件夹，或用“pnp new”新建游戏。
unused-option_sheet = --sheet、--encoding 和 --source-lang 仅对单独的表格文件有效。
    .hint = 请在 game.yaml 中填写牌组的“sheet”“encoding”，或游戏的“language”。
stray-file = 此文件不会被读取，其中的内容也不会打印。
    .hint = 请把它移入 { $home }/，并按语言命名，如 en{ $suffix }。
unknown-variant_of-game = “{ $game }”没有变体规则“{ $name }”。
    .hint = 这款游戏没有变体规则。
unsupported-players_any = { $subject } 未设置人数。
    .hint = 请去掉人数。{ hint_variant-takes }
unsupported-players_count = { $subject } 支持 { $counts } 人，不支持 { $players } 人。
    .hint = { $several ->
        [true] 人数请在 { $counts } 中选择。
       *[false] 人数请选 { $counts }。
    }{ hint_variant-takes }
hint_variant-takes = { $other ->
        [none] {""}
       *[other] 变体规则“{ $other }”支持 { $players } 人。
    }
noun_variant-of = { $game } 的变体规则 { $id }

## Keys and values

wrong-type_game = 此文件不是游戏文件。
    .hint = 游戏文件先写“format: 1”，再写“name:”和“decks:”。不妨试试“pnp new”。
missing-format_game = 文件未注明格式版本，已按版本 { $format } 读取。
    .hint = 请把“format: { $format }”加在第一行。
newer-format_game = 此文件的格式版本是 { $text }，当前 pnp 最高支持版本 { $format }。
    .hint = 请升级 pnp 后再打开。
bad-format_game = “{ $text }”不是有效的格式版本。
    .hint = 应写成“format: { $format }”。
wrong-type_value = { $what }应是{ $expected }，实际{ $found ->
        [Scalar] 为空
        [Seq] 是列表
        [Map] 是一组键值对
       *[text] 是“{ $text }”
    }。
kind_keys = 一组键值对
kind_ids = 一组带 id 的条目
kind_list = 列表
kind_single = 单个值
kind_truth = “true”或“false”
kind_whole = 从 { $least } 到 { $most } 的整数
kind_range = 介于 { $least } 到 { $most } 的数字或范围
kind_positive = 大于 0 的数
kind_back = 一组键值对或“none”
hint_indent-keys = 请在它下面另起一行、缩进后写各个键，如“{ $key }: ...”。
hint_give-ids = 请用 id 代替每一项的“- ”，如“first: {"{name: ...}"}”。
hint_dash-items = 请在每一项前面加“- ”。
hint_quote-brackets = 如果是以 {"{"} 或 [ 开头的文本，请加英文引号："..."。
hint_write-true = 请写“{ $key }: true”，或去掉这个键。
hint_try-value = 可以试试“{ $key }: { $like }”。
hint_write-like = 参考写法：“{ $key }: { $like }”。
noun_whole-game = 游戏
noun_any-card = 卡牌
noun_any-locale = 语言文件
noun_this-card = 这张卡牌
noun_entry-of = { $section ->
        [boards] 版图
        [checks] 检查项
        [decks] 牌组
        [dice] 骰子
        [mats] 玩家面板
        [pads] 计分表
        [errata] 勘误
        [examples] 示例
        [groups] 分组
        [seats] 座位
        [steps] 步骤
        [supplies] 自备用品
        [terrain] 地形
        [tokens] 标记物
       *[variants] 变体规则
    }“{ $id }”
noun_change-to = 对{ $section ->
        [boards] 版图
        [decks] 牌组
        [dice] 骰子
        [mats] 玩家面板
        [pads] 计分表
        [tokens] 标记物
       *[cards] 卡牌
    }“{ $id }”的改动
unknown-key_of = { $what }不支持键“{ $key }”。
hint_key-in-about = 请把它写在“about”下，键名用“{ $key }”。
hint_key-in-deck = 它应写在牌组里：“decks:”下面写 id（如“main:”），id 下面再写“{ $key }:”。
hint_key-in-defaults = 要让每张卡牌都有它，请写“defaults: {"{"}{ $key }: ...{"}"}”。
hint_choose-key = { $has_data ->
        [true] 可选：{ $keys }。自定义字段请写在“data”下。
       *[false] 可选：{ $keys }。
    }
bad-id_signs = “{ $text }”不能用作 id。
    .hint = id 由文字、数字、- 和 _ 组成，不超过 { $most } 个字符，如“{ $like }”。
bad-color_game = “{ $text }”不是有效的颜色。
    .hint = 颜色可以写成带英文引号的 "#2a7fb8"，或 teal 这样的 CSS 颜色名。
bad-size_unread = “{ $text }”不是有效的尺寸。
    .hint = 请带上单位，如 63x88mm 或 20mm，或使用预设：{ $presets }。
bad-size_extreme = “{ $text }”过小或过大。
    .hint = 请核对单位：边长须在 { $least } 到 { $most } mm 之间。
reserved-key_data = “{ $key }”有专门的含义，不能写在“data”下。
    .hint = 请另起一个名字。
reserved-key_players = 数值“players”是内置的。
    .hint = 请删除它：{"{players}"} 始终打印当前人数。
unknown-board_named = 版图“{ $name }”不存在。
unknown-card_named = 卡牌“{ $name }”不存在。
unknown-card_referred = 牌组“{ $deck }”中没有卡牌“{ $name }”。
unknown-deck_named = 牌组“{ $name }”不存在。
unknown-field_kind = 没有名为“{ $name }”的字段类型或牌组。
unknown-group_named = 分组“{ $name }”不存在。
unknown-shape_named = 不支持形状“{ $name }”。
unknown-term_named = 术语“{ $name }”不存在。
unknown-terrain_named = 地形“{ $name }”不存在。
unknown-terrain_symbol = 没有哪种地形的符号是“{ $name }”。
unknown-token_named = 标记物“{ $name }”不存在。
unknown-value_named = 数值“{ $name }”不存在。
unknown-variant_named = 变体规则“{ $name }”不存在。
empty-game = 游戏里没有可打印的内容。
    .hint = 请添加“decks:”“tokens:”或“boards:”。
too-few-seats = { $most ->
        [0] “{ $id }”按座位打印，但游戏未设置人数，座位有 { $seats } 个。
       *[other] “{ $id }”按座位打印，但最多有 { $most } 名玩家，座位只有 { $seats } 个。
    }
    .hint = { $most ->
        [0] 请填写“players”，并在“seats”下为每名玩家写一项。
       *[other] 请在“seats”下再添加 { $more } 个，每名玩家一个。
    }
missing-key_erratum = 勘误“{ $id }”须包含以下所有键：{ $keys }。
    .hint = 前三个可以从“pnp check”报告的问题中照抄。
bad-players_variant = 变体规则“{ $id }”设置了人数，而游戏本身没有设置。
    .hint = 请在 game.yaml 顶层添加“players:”。
unknown-key_variant = 变体规则不能改动卡牌的“{ $key }”。
    .hint = 它能改的是卡牌的字段、“count”和“extra”。
hint_split-game = 请拆分成多个游戏。

## Decks and cards

empty-deck_game = 牌组“{ $deck }”没有卡牌。
    .hint = 请添加“cards:”，填入卡牌列表或表格的路径。
reserved-key_field = “{ $key }”是卡牌的标准键，类型是固定的。
    .hint = 请从“fields”中删除它。
reserved-key_pnp = 键“pnp”是为以后的格式版本预留的。
    .hint = 请升级 pnp，或给字段另起一个名字。
unknown-key_sheet = “{ $key }”仅在“cards”填的是表格时有效。
    .hint = 请删除它。
unknown-key_shared-id = 多张卡牌不能共用一个 id。
    .hint = 请分别设置 id。
unknown-key_back = 牌背不支持键“{ $key }”。
    .hint = 请把它移出来，写在卡牌下。
duplicate-id_card = 牌组“{ $deck }”中有两张 id 为“{ $id }”的卡牌。
    .hint = 请重命名其中一张（另一张位于 { $other }），或只留一张并增大“count”。
count-and-share = 这张卡牌既有 count 又有 share。
    .hint = 固定张数请保留“count”，按权重分配牌组总数请保留“share”。
share-without-total = 卡牌“{ $card }”有权重，但牌组“{ $deck }”没有总数。
    .hint = 请给牌组添加“total:”，或给卡牌改用“count”。
empty-key = “{ $key }”没有值，已忽略。
    .hint = 请填一个值或删除它。含有 # 或英文逗号的文本要加英文引号。
near-miss-key_field = “{ $key }”被当作自定义字段，但看着很像“{ $meant }”。
    .hint = 是想写“{ $meant }”吗？如果不是，请声明该字段：“fields: {"{"}{ $key }: text{"}"}”。
own-print-table = “{ $key }”是自定义字段，不随人数变化。
    .hint = 请把对照表写在“values”下再引用，或添加“fields: {"{"}{ $key }: text{"}"}”。
hint_list-cards = 每张卡牌应以“- id: ...”开头。只有语言文件才以 id 作为卡牌的键。
hint_write-card = 每张卡牌写成“- name: 冲刺”的形式，英文冒号后留一个空格。
hint_write-back = 参考写法：“back: {"{"}art: art/back.png, color: "#2a7fb8"{"}"}”。
hint_share = share 表示权重：权重为 2 的卡牌，张数约为权重 1 的两倍。
hint_fewer-fields = 请删掉一些字段。

## Counts and print tables

bad-table_list = “{ $key }”不能写成列表。
    .hint = 请按人数分别给出数字：{"{2: 20, 3: 28}"}。
bad-table_no-players = “{ $key }”是人数对照表，但游戏未设置人数。
    .hint = 请在 game.yaml 顶层添加“players: 2-4”，或只填一个数字。
bad-table_column = “{ $key }”不是有效的人数。
    .hint = 人数的写法是 2、2-3 或 4+。引用数值要加英文引号："{"{name}"}"。
bad-count_whole = “{ $key }”应为不小于 0 的整数，而不是“{ $text }”。
    .hint = { $is_value ->
        [true] 要引用该数值，请写 "{"{"}{ $text }{"}"}"。
       *[false] 请填数字（如 3）或人数对照表（如 {"{2: 4, 3+: 6}"}）。
    }
bad-count_value = 数值“{ $name }”表示配件数量，不能为 { $figure }。
    .hint = 请改为不小于 0 的整数；它在 { $place } 被用到。
bad-number_value = 数值“{ $key }”应为数字，而不是“{ $text }”。
    .hint = 数值只能填数字或人数对照表，文字请写在“terms”下。
too-many-copies_count = “{ $key }”为 { NUMBER($number) }，而上限是 { NUMBER($most) }。
    .hint = 请减小数字，然后把套件多打印几遍。
too-many-copies_game = 算上“{ $id }”，游戏的配件已超过 { NUMBER($most) } 件。
    .hint = 请减少数量，然后把套件多打印几遍。
table-overlap = “{ $key }”的人数对照表给 { $players } 人写了两个数字。
    .hint = 请缩小“{ $column }”的范围，使每个人数只对应一项。
table-unused-column = 游戏不支持 { $column } 人，这一项永远用不上。
    .hint = 请删除它，或扩大“players”的范围（现为 { $players }）。
table-gap = “{ $key }”的人数对照表没有给出 { $players } 人的数字。
    .hint = 请补充一项，如“{ $like }”。

## Boards

bad-board_kind = 版图“{ $id }”须有且只有“grid”“path”“places”“picture”“track”“spaces”中的一个。
    .hint = “grid”是地图，“path”是路径，“places”是地点与路线，“picture”是自己的图片，“track”是带编号的轨道，“spaces”是摆放卡牌的牌位。
bad-board_track = 轨道“{ $id }”只有一格。
    .hint = 请给出起止数字，如“track: 0-{ $last }”。
bad-board_empty = 版图“{ $id }”没有格子。
    .hint = 请填写其“{ $key }”。
unknown-cell_named = 版图“{ $board }”没有格子“{ $name }”。
    .hint = { $last ->
        [none] 只有带“grid”的版图才能按名称指定格子。
       *[other] 格子的名称是列字母加行号，范围从 A1 到 { $last }。
    }
duplicate-symbol = 地形“{ $other }”与“{ $id }”的符号相同，都是“{ $symbol }”。
    .hint = 请使用不同的符号。
board-shape_folded = 这张地图的各行被 YAML 连成了一行。
    .hint = 请写“grid: |”，地图从下一行写起。
board-shape_row = 地图第 { $row } 行有 { $cells } 格，而其他行有 { $width } 格。
    .hint = 各行须等长，空缺处写“.”。
too-large_map = 地图的格子超过了 { NUMBER($most) } 个。
    .hint = 请拆分成多块版图。
bad-link_cells = 一条连线只能连接两个不同的格子。
    .hint = 每一对单独写在方括号里：“links: [[B2, F6], [E3, B6]]”。

## Languages and locale files

bad-language_tag = “{ $text }”不是有效的语言代码。
    .hint = 语言代码形如 en、de、zh-CN、zh-TW。
hint_name-after-language = 请按语言命名，如 en{ $suffix } 或 zh-CN{ $suffix }。
bad-language_three = 一张卡牌最多容纳两种语言。
    .hint = 可以试试 { $first }+{ $second }。
unknown-language_of-game = “{ $game }”没有语言“{ $text }”。
    .hint = { $advice }用“pnp translate”可以添加新语言。
missing-language_game = 文本像是 { $language }，但没有“language”时会按英文处理。
    .hint = 请添加“language: { $language }”，以使用正确的字形、标签和打印指南。
missing-language_kana = 文本中有“{ $kana }”，但被识别为中文，汉字将按中文字形打印。
    .hint = 如果是日文，请加 --source-lang ja，并在表格旁边的 fonts/ 中放入日文字体。
duplicate-language_source = { $language } 文本已经写在 game.yaml 中。
    .hint = 请删除此文件，或改正 game.yaml 中的“language”。
duplicate-language_files = { AND($files) } 的语言同为 { $language }。
    .hint = 请合并为一个文件。
locale-number = “{ $key }”是数字，不能在语言文件中修改。
    .hint = 请删除它。数字统一写在 game.yaml 中。
wrong-type_texts = “{ $key }”包含多条文本，而不是一条。
    .hint = 请逐条写在它下面，如“{ $like }: ...”。
unknown-text_locale = 游戏中没有文本“{ $key }”。
    .hint = { $advice }如果原文已删除或重命名，请运行“pnp translate -l all”。
hint_remove-text = 请删除它。

## Encodings

not-text = 这不是文本文件。
    .hint = 它可能是改了扩展名的工作簿、文档或图片。请另存为纯文本。
lost-character_replaced = 此文件保存时丢了一个字符，该处显示为 �。
    .hint = 请重新输入该字符。
lost-character_garbled = “{ $text }”像是乱码，可能是 UTF-8 文件被按其他编码打开并保存过。
    .hint = 请重新输入或重新导出。
encoding-doubtful_asked = 此文件像是 UTF-8，但已按你指定的 { $encoding } 读取。
    .hint = 如果出现乱码，请去掉编码设置。
encoding-doubtful_chance = 此处按 UTF-8 读作“{ $text }”，按 GBK 则是“{ $other }”。
    .hint = 如果本应是中文，{ unclear-encoding.hint }
encoding-judged = 此文件不是 UTF-8，已根据内容按 { $encoding } 读取：“{ $text }”。
    .hint = 为稳妥起见，请另存为 UTF-8（在 Excel 中选“CSV UTF-8”）。
unknown-encoding = pnp 不支持编码“{ $encoding }”。
    .hint = 可选：utf-8、utf-16、gbk、big5、windows-1252、shift-jis。
bad-encoding = 此文件按 { $encoding } 读取，但此处的字符不符合该编码。
    .hint = 请重新输入该字符。{ unclear-encoding.hint }
unclear-encoding = 此文件不是 UTF-8，也无法根据内容判断编码。{ $readings ->
        [none] {""}
       *[other] 这一行可以读作{ $readings }。
    }
    .hint = 请将文件另存为 UTF-8（在 Excel 中选“CSV UTF-8”），或用 --encoding 或“encoding:”指定表格的编码。
noun_reading = { $is_first ->
        [true] “{ $text }”（{ $encoding }）
       *[false] 或“{ $text }”（{ $encoding }）
    }

## Spreadsheet files

csv-quote = 此单元格的引号到单元格末尾仍未闭合。
    .hint = 请用英文双引号括住整个单元格，内部的双引号要连写两个："喊""停""，然后摸牌"。
bad-workbook = 这不是 XLSX、ODS 或 XLS 工作簿，或者文件已损坏。
bad-workbook_old = 这个工作簿带有密码，或者文件已损坏。
    .hint = 请另存为不带密码的 .xlsx 或 .csv。
unknown-sheet_text-file = 工作表“{ $sheet }”不存在：只有工作簿和 JSON 文件才分工作表。
    .hint = 请去掉工作表设置。
unknown-sheet_named = 此工作簿中没有工作表“{ $sheet }”。
sheet-chosen = 已读取工作表“{ $sheet }”，未读取{ QUOTED($others) }。
    .hint = 可以用 --sheet 或 game.yaml 中的“sheet:”指定其他工作表。
empty-sheet_cards = 此工作表是空的。
    .hint = 请在第一行填“名称”“效果”“数量”，下面每行填一张卡牌。
empty-deck_sheet = 表头下面没有卡牌。
    .hint = 请为每张卡牌添加一行。
noun_this-sheet = 此工作表
noun_this-row = 这一行
noun_this-workbook = 此工作簿
noun_unpacked-workbook = 解压后，此工作簿
noun_damaged-workbook = 工作簿已损坏
hint_split-it = 请拆分它。
hint_delete-blank-columns = 请删除表格左侧和中间的空列，或拆分表格。
hint_delete-far-columns = 请删除最右侧多余的列。
hint_save-workbook = 请用表格软件打开，另存为不带密码的 .xlsx 或 .csv。
hint_save-as-csv = 请将工作表另存为 CSV。

## A spreadsheet's columns

no-card-columns = 此工作表既没有名称列，也没有效果列；第 { $row } 行是{ QUOTED($cells) }。
    .hint = 请在卡牌上方的表头中，把一列命名为“名称”或“效果”（name、text）。也可以在 game.yaml 中说明对应关系：“columns: {"{name: 列名}"}”。
bad-columns_header = “columns”中的“{ $key }”应填一个列名。
    .hint = 参考写法：name: 怪物
bad-columns_twice = “{ $column }”列被两个键同时使用。
    .hint = 请只保留一个。
unknown-column_named = { $sheet } 第 { $row } 行中没有列名“{ $column }”。
sheet-columns = 已识别各列：{ $uses }。{ $has_count ->
        [true] {""}
       *[false] 没有数量列。
    }{ $own ->
        [none] {""}
       *[other] 自定义字段：{ QUOTED($own) }。
    }{ $hidden ->
        [none] {""}
       *[other] 不打印：{ QUOTED($hidden) }。
    }
hint_head-count = 一种牌要打印多张，请把填张数的列命名为“数量”或“count”。
noun_count-column = “{ $column }”为 { $players } 人时的数量
noun_key-column = “{ $column }”为{ $key ->
        [name] 名称
        [text] 效果
        [count] 数量
        [art] 插图
        [color] 颜色
        [back] 牌背
        [template] 模板
        [share] 权重
       *[other] {" "}{ $key }
    }{ $part ->
        [none] {""}
       *[other] （{ $part }）
    }
duplicate-column_counts = “{ $first }”和“{ $second }”两列都表示数量，但数字不一致。
    .hint = 请把不表示张数的那一列改个名。
duplicate-column_title = { AND($letters) } 列的列名同为“{ $title }”，都会被打印。
    .hint = 请重命名或删除其中一列。
near-miss-key_column = “{ $column }”将作为自定义字段打印。
    .hint = 如果它表示 { $meant }，请把列名改为“{ $meant }”。
near-miss-key_copies = “{ $column }”将作为自定义字段打印，每种卡牌只打印一张。
    .hint = 如果它表示张数，请把列名改为“count”，或给牌组添加“columns: {"{"}count: { $like }{"}"}”；否则请添加一列“count”，全部填 1。
table-coverage = { $columns ->
        [none] 没有哪一列给出 { $players } 人时的数量。
       *[other] { QUOTED($columns) }都给出了 { $players } 人时的数量。
    }
    .hint = 每个人数应恰好对应一列，列名形如 2p、3-4p、5+p。
column-as-field_art = “{ $column }”将作为自定义字段打印：“{ $text }”既不是表情符号，也不是图片。
    .hint = 插图应为一个表情符号，或表格旁边、art/ 中的 SVG、PNG、JPEG 文件。
column-as-field_no-pictures = “{ $column }”不会打印：表格所在的文件夹中找不到该列的任何图片。
    .hint = { column-as-field_art.hint }
column-as-field_color = “{ $column }”将作为自定义字段打印：“{ $text }”不是有效的颜色。
    .hint = { bad-color_game.hint }
column-as-field_template = “{ $column }”将作为自定义字段打印：模板“{ $text }”不存在。
    .hint = 模板是 templates/ 中的文件，填写时不带 .yaml。
column-as-field_no-total = “{ $column }”将作为自定义字段打印：单独的表格没有可分配的总数。
    .hint = 要按权重分配总数，请在 game.yaml 中引用此表格。
column-as-field_share = “{ $column }”将作为自定义字段打印：“{ $text }”不是数字。
    .hint = 权重应填数字。
column-as-field_count = “{ $column }”将作为自定义字段打印：“{ $text }”不是有效的张数。
    .hint = 张数请填整数。
unnamed-column = { $column } 列没有列名，已跳过。
    .hint = 请补上列名。如果是英文逗号把文本分开了，请给该文本加英文双引号。

## A spreadsheet's rows and cells

noun_rows = 第 { $lines } 行{ $more ->
        [0] {""}
       *[other] 及另外 { $more } 行
    }
rows-skipped = 已跳过{ $rows }：{ $reason ->
        [above] 位于表头上方
        [header] 重复的表头
        [line] 分隔线
        [heading] 小标题
        [total] 合计行
        [units] 单位行
       *[idle] 没有可打印的内容
    }。
hidden-rows = 隐藏的行同样算作卡牌：{ $rows }。
    .hint = 不需要的卡牌请把数量设为 0。
doubtful-row_lone = { $rows }只有一个单元格有内容，仍按卡牌处理。
    .hint = 如果是小标题或备注，请在开头加“# ”，或把数量设为 0。
doubtful-row_nameless = { $rows }既无名称也无效果，仍按卡牌处理。
    .hint = { doubtful-row_lone.hint }
split-text = 单元格在此处被英文逗号截断，“{ $text }”成了下一个单元格。
    .hint = 含有分隔符的文本请加英文双引号："先瞄准, 再射击"。
ragged-row = 这一行的单元格比表头多，部分内容串列了。
    .hint = { split-text.hint }
struck-text = 已跳过带删除线的“{ $text }”。{ $more ->
        [0] {""}
       *[other] 还有 { $more } 个单元格也有这种情况。
    }
    .hint = 如需打印，请去掉删除线。
struck-text_rows = 已跳过{ $rows }：带有删除线。
    .hint = { struck-text.hint }
struck-text_column = 已跳过 { $column } 列：列名带有删除线。
    .hint = { struck-text.hint }
struck-text_by-rule = 仅由条件格式加上删除线的文本仍会打印。
    .hint = 不需要的卡牌请把数量设为 0。
struck-text_key = { $key ->
        [count] 这张卡牌的数量带有删除线，但卡牌照常打印。
       *[name] 这张卡牌的名称带有删除线，但卡牌照常打印。
    }
    .hint = { $key ->
        [count] 请填写新的数量。
       *[name] 请填写新的名称。
    }不需要这张牌的话，请给整行加删除线，或把数量设为 0。
uncalculated-formula = “{ $column }”列的公式保存时没有带上计算结果。
    .hint = 请用 Excel 或 LibreOffice 打开工作簿，计算完成后再保存。
formula-error = 这一行的“{ $column }”显示错误 { $text }。
    .hint = 请改正或清除公式。
not-art = “{ $text }”既不是表情符号，也不是图片，因此这张卡牌没有插图。
    .hint = 请填一个表情符号，或 SVG、PNG、JPEG 文件的文件名。
unknown-number-format = pnp 不支持数字格式 { $format }，此处将打印为“{ $text }”。
    .hint = 请选用更简单的格式，或按文本输入。
html-in-text = “{ $text }”是 HTML，会原样打印。
    .hint = 请用 **粗体** 和 *斜体* 的写法，换行请直接在单元格内换。
blank-field_cell = 这段文本引用了“{ $column }”，而它在这一行是空的。
    .hint = 请填写该单元格。
bad-count_cell = “{ $column }”列中的“{ $text }”不是有效的张数。
    .hint = 请填不带分隔符的整数：0 表示不打印，留空表示 1。{ $is_text ->
        [true] 如果是英文逗号把文本分开了，请给该文本加英文双引号。
       *[false] {""}
    }
blank-count = “{ $column }”列有空单元格，数量留空按 1 计。
    .hint = 该人数下不使用的卡牌请填 0。
id-mended = { $is_taken ->
        [true] id“{ $text }”已被其他卡牌使用，已改为“{ $id }”；后面的同样处理。
       *[false] id“{ $text }”含有不允许的符号，已改为“{ $id }”；后面的同样处理。
    }
    .hint = 请给每张卡牌设置唯一的 id，只含文字、数字、- 和 _。
unused-picture_header = 这个列名是一张图片，将打印为 (?)。
    .hint = 请改用文字。
unused-picture_column = { $column } 列不是插图列，已跳过这张图片。
    .hint = 请把它移到“art”列。要在文本中插图，请写 {"{icon:art/coin.svg}"}。
unused-picture_old = 已跳过 XLS 文件中的图片。
    .hint = 如需打印，请把工作簿另存为 XLSX 或 ODS。
unused-picture_floating = 已跳过浮动在此单元格上方的图片。
    .hint = 如需打印，请把它单独放在“art”列中对应卡牌的空单元格上。
unused-picture_kind = { $part ->
        [none] 工作簿只保存了这张图片的链接，而 pnp 不联网。
       *[other] pnp 不能打印这种图片：{ $part }。
    }
    .hint = 请在单元格中插入 PNG 或 JPEG 图片，或填写其文件名。
altered-picture = 工作表对这张图片做了裁剪、旋转或翻转，但打印的仍是原图。
    .hint = 请在图像软件中改好后重新插入。

## Writing files

disk-full = 写入失败：磁盘已满。原有内容未受影响。
    .hint = 请清理磁盘空间{ hint_write-elsewhere }
file-in-use = 写入失败：“{ $name }”被其他程序占用，或为只读。原有内容未受影响。
    .hint = 请在该程序中关闭它后重试{ hint_write-elsewhere }
cannot-write_disk = 写入“{ $name }”失败：{ $cause }。原有内容未受影响。
    .hint = 请检查是否有写入权限{ hint_write-elsewhere }
hint_write-elsewhere = { $otherwise ->
        [output] ，或用 -o 换一个位置。
        [file] ，或换一个文件。
        [folder] ，或换一个文件夹。
       *[none] 。
    }
cannot-write_taken = { $is_folder ->
        [true] 写入失败：存在同名的文件夹。
       *[false] 写入失败：存在同名的设备。
    }
    .hint = 请移走或重命名它。

## Pictures

unknown-emoji = 没有表情符号 { $emoji }（{ $codes }）的图片。
    .hint = 每张图只能用一个表情符号，且不包括国旗。请另选一个，或使用自己的 SVG、PNG 文件。
too-large_picture = 图片“{ $path }”超出上限，最多 { $unit ->
        [bytes] { $amount } MB
        [pixels] { NUMBER($amount) } 像素
        [levels] { NUMBER($amount) } 层嵌套
        [pictures] { NUMBER($amount) } 层图片嵌套
       *[elements] { NUMBER($amount) } 个元素
    }。
    .hint = 请简化图片，或按打印尺寸另存为 300 dpi 的 PNG。
bad-picture = 图片“{ $path }”读取失败：{ $cause ->
        [empty] 文件为空
        [format] 不是 SVG、PNG、JPEG、WebP、AVIF、HEIC、TIFF、GIF 或 BMP 文件
        [variety] 文件已损坏，或属于该格式的少见变种
        [pixels] 文件已损坏（{ $detail }）
        [compression] 压缩数据已损坏
        [encoding] 不是 { $detail } 文本
        [xml] XML 第 { $line } 行有错（{ $detail }）
        [root] 它以 <{ $detail }> 开头，而 SVG 应以 <svg> 开头
        [circular] 元素“{ $detail }”包含自身
        [embedded] 其中嵌入的图片已损坏
       *[renderer] { $detail }
    }。
    .hint = 请用图像软件打开，重新保存为 SVG、PNG 或 JPEG。
low-dpi = 图片“{ $path }”的打印分辨率为 { $dpi } dpi，低于 { $least } 会发虚或出现马赛克。
    .hint = 它现在是 { $width } x { $height } 像素，达到 { $good } dpi 需要 { $across } x { $down }。请换用更大的原图或 SVG。放大像素画时不要开启平滑。
untagged-cmyk = 图片“{ $path }”是不带颜色配置文件的 CMYK 图，将按常规印刷油墨处理。
    .hint = 请导出为 sRGB 的 JPEG 或 PNG。
hdr-picture = 图片“{ $path }”以 HDR 保存，打印出来会发灰。
    .hint = { untagged-cmyk.hint }

## SVG pictures

bad-picture_size = 图片“{ $path }”未注明大小。
    .hint = 请给它的 <svg> 元素设置大小，如 viewBox="0 0 100 100"。
missing-glyph_picture = 图片“{ $path }”中的文字含有“{ $letter }”（{ $point }），没有字体包含该字符。
    .hint = 请在图像软件中把文字转曲。
svg-link = 图片“{ $path }”链接了“{ $link }”，pnp 不会加载它。
    .hint = 请把它嵌入 SVG。<image> 也可以引用游戏文件夹中的图片，路径相对于该 SVG。
svg-entity = 图片“{ $path }”定义的实体“{ $name }”会加载文件，或可能无限展开。
    .hint = 请另存为普通 SVG，DOCTYPE 中不要带实体。
svg-feature = 图片“{ $path }”使用了{ $kind ->
        [nested-rules] 嵌套的 CSS 规则
        [nested-text] 内嵌图片中的 <text>
        [selector] 选择器“{ $selector }”
       *[other] {" "}{ $feature }
    }，打印效果可能与屏幕显示不同。
    .hint = { $fix ->
        [text] 请在图像软件中把文字转曲
        [animation] 请去掉动画，只保留需要的那一帧
        [stroke] 请在图像软件中把描边转为路径
       *[other] 请用普通的形状、颜色和渐变绘制该部分
    }，或按打印尺寸另存为 300 dpi 的 PNG。
template-value_path = “{ $data }”不是有效的 SVG 路径数据
    .hint = 路径应以 M 开头，每个命令的数字须完整：M0 0 L10 0 L5 8 Z。

## Fonts

font_kinds = {".ttf"}、.otf、.ttc、.woff 或 .woff2
unknown-font = 字体“{ $family }”不存在。
    .hint = { $suggestion }自备字体（{ font_kinds }）请放在游戏的 fonts/ 文件夹中。
bad-font = 字体“{ $path }”不可用：{ $reason }。
    .hint = 请替换为完整的 { font_kinds } 文件，或从 fonts/ 中移走。
font_damaged = 文件已损坏
font_incomplete = 文件已损坏或不完整
font_no-characters = 没有映射任何 Unicode 字符
font_only-bitmaps = 只有位图，没有轮廓
font_too-large = 解压后过大
font_unknown-kind = 不是 TrueType 或 OpenType 字体
unused-font = “{ $path }”未被使用：套件中没有文本用到它。
    .hint = 请重命名为 body{ $suffix } 或 title{ $suffix }，或在模板中写“font: { $stem }”。
unused-font_folder = “{ $path }”未被使用：这是一个文件夹。
    .hint = 请把需要的字体直接放在 fonts/ 下。
unused-font_kind = “{ $path }”未被使用：它不是 { font_kinds } 文件。
    .hint = 请解压、转换格式或移走它。
unused-font_twin = “{ $path }”未被使用：它与“{ $rival }”的样式相同。
    .hint = 请移走其中一个。

## Pictures while they are printed

bad-picture_changed = pnp 运行期间，图片“{ $path }”发生了改动。
    .hint = 请重新生成。

## What is drawn, as a message names it

design_card = 卡牌“{ $id }”
design_back = 卡牌“{ $id }”的牌背
design_token = 标记物“{ $id }”
design_board = 版图“{ $id }”
design_cell = 版图“{ $id }”的 { $cell } 格

## Expressions in templates

template-limit_text = 文本长度超过了 { NUMBER($most) } 个字符
    .hint = { template-limit_steps.hint }
template-limit_list = 列表长度超过了 { NUMBER($most) } 项
    .hint = { template-limit_steps.hint }
template-limit_range = 范围包含的项超过了 { NUMBER($most) } 个
    .hint = { template-limit_steps.hint }
template-limit_steps = 模板为单个牌面所做的绘制或计算过多
    .hint = 请检查是否有 repeat 或列表大得超出预期。
template-limit_expression = 表达式过长
    .hint = 请在“let”下给它的各部分命名。
template-value_wrong = { $kind ->
        [color] 颜色
        [gradient] 渐变
        [empty] 空值
        [list] 列表
        [map] 键值对
       *[text] “{ $text }”
    }不是{ $wanted }
wanted_number = 有效的数字
wanted_printable = 可打印的内容
wanted_color = 有效的颜色
hint_test-number = number(x) 可以判断字段是否为数字。
hint_template-color = 颜色写成 "#2a7fb8" 或 CSS 颜色名；“color or 'teal'”可在缺少颜色时使用默认色。
template-value_zero = 除数为零
    .hint = 可以改为除以 max(1, x)。
template-syntax_brace = “{ $source }”中的“{ $brace }”没有配对
    .hint = 花括号本身写作 {"\\{"} 或 {"\\}"}；通过计算得到的图标写作 icon(path)。
template-syntax_unexpected = { $ended ->
        [true] “{ $source }”不完整，末尾缺少{ $wanted }
       *[false] “{ $source }”中“{ $found }”处应为{ $wanted }
    }
    .hint = { $sign ->
        [equals] 判断相等请用 ==。
        [percent] 百分号须紧跟数字；取余请用 mod(a, b)。
        [and] 应写成“and”。
        [or] 应写成“or”。单复数形式请写在游戏的文本中。
        [not] 应写成“not”。
        [choice] 条件选择的写法是：a if 条件 else b。
       *[none] 这是表达式：文字须加英文引号，如 '文字'，括号须配对。
    }
expected_end = 结尾
expected_name = 名称
expected_value = 一个值
expected_and = 连接两个比较的“and”
template-syntax_arity = { $takes ->
        [more] { $name }() 至少需要 { $least } 个参数，实际有 { $given } 个
        [between] { $name }() 需要 { $least } 到 { $most } 个参数，实际有 { $given } 个
       *[exactly] { $name }() 需要 { $least } 个参数，实际有 { $given } 个
    }
    .hint = 应写成 { $name }({ $names })。
unknown-function = 函数“{ $name }”不存在
unknown-name_member = “{ $path }”不存在。
unknown-name_template = 游戏中哪里都没有“{ $name }”。
    .hint = 文字须加英文引号，如 '文字'。可能缺失的字段请写成 piece.{ $name }。
unknown-name_misspelled = { unknown-name_template }
    .hint = 是想写“{ $meant }”吗？可能缺失的字段请写成 piece.{ $name }。

## Placeholders

untranslated_text = “{ $key }”缺少 { $language } 文本，将打印 { $source } 文本。
    .hint = 请在 locales/{ $language }.yaml 中翻译；“pnp translate”可列出所有缺少的译文。
untranslated-labels = 套件的固定标签缺少部分 { $language } 译文，将打印英文。
    .hint = “pnp translate -l { $language } --export FILE.xlsx”会全部列出，包括某些打印选项才用到的可选标签。
unknown-name_first = { $typed } 既不是此处的字段，也不是“values”中的数值。
hint_or-braces = { $suggestion }要打印花括号，请写 {"\\{"} 和 {"\\}"}。
unknown-name_step = { $typed } 中，“{ $step }”在该层级不存在。
unknown-name_cycle = { $typed } 循环引用了它所在的文本。
    .hint = 请直接写出文字。
unknown-name_players = { $typed } 中的人数不是本游戏支持的人数。
    .hint = 请填写游戏或变体规则支持的人数，如 2、3-4 或 4+。
unknown-name_insert = { $typed } 不是此处可用的插入项。
    .hint = 文本中可用 icon:、each:、players:、if:、unless:、else: 和 end:；规则书的插入项须单独一行。要打印花括号，请写 {"\\{"} 和 {"\\}"}。
unknown-name_plural = { $typed } 用于选择单复数形式，但它不是数字。
    .hint = | 前面应是某个数字的名称。
unknown-name_unprintable = { $typed } 不是可打印的内容。
    .hint = { $has_parts ->
        [true] 请指明其中的一项，如“{ $part }”。
       *[false] 请指明其中的一项。
    }
ambiguous-name = {"{"}{ $path }{"}"} 有歧义：现按 {"{"}{ $taken }{"}"} 打印，但也可能指 {"{"}{ $other }{"}"}。
    .hint = 请写明是哪一个。$ 后面的名称是 pnp 内置的。
too-large_quote-depth = 算上 { $typed }，文本的相互引用超过了 { $most } 层的上限。
    .hint = 请把部分文字直接写出来。
too-large_filled = 占位符给这段文本增加了 { NUMBER($most) } 个以上的字符。
    .hint = 请减少对其他文本的引用。
bad-passage_argument = { $typed } 的冒号后不应有内容。
    .hint = 应写成 {"{"}{ $mark }:{"}"}。
bad-passage_outside = { $typed } 不属于任何条件段落。
    .hint = 条件段落以 {"{if:变体规则}"} 或 {"{unless:变体规则}"} 开头。
bad-passage_second = { $typed } 在同一条件段落中重复出现。
    .hint = 它前面是否少了 {"{end:}"}？
bad-passage_open = 以 { $typed } 开头的条件段落没有结尾。
    .hint = 请在段落末尾写上 {"{end:}"}。
bad-passage_variant = { $typed } 中的“{ $name }”不是变体规则。
figure_for-counts = { $counts } 人时为 { $figure }
figure_by-count = { $is_base ->
        [true] {"{"}{ $inside }{"}"} 在 { $figures }
       *[false] 变体规则“{ $variant }”中，{"{"}{ $inside }{"}"} 在 { $figures }
    }
figure-by-count = { $figures }，因此各数字会附带人数一起打印。
varies-by-count = { $figures }，但只能打印其中一个。
hint_each-count = 写 {"{each:"}{ $inside }{"}"} 可按人数列出各个数字；如果这句话只针对部分人数，请以 {"{players:"}{ $counts }{"}"} 开头。
hint_player-range = 请写 {"{game.player_range}"}，或换成“每名玩家一个”之类的说法。

## The booklet's text

untranslated-booklet_whole = 缺少 { $language } 规则书，将打印 { $printed } 规则书。
    .hint = 请翻译后保存为 rules/{ $language }.md。
left-off_cells = 这一行的单元格比表头多，“{ $words }”不会打印。
    .hint = 请给表格的前两行各加一列；单元格内的竖线要写成 \|。
left-off_nesting = 此处的列表或引用嵌套过深，部分文字不会打印。
    .hint = 请减少层级。
inline-picture = 写在行内的图片会按原样打印成文字。
    .hint = 请让图片单独占一行；小图可以写成 {"{icon:路径}"}。
bad-insert = { $what ->
       *[insert] 不支持插入项“{ $name }”。
        [list] 不支持列表“{ $name }”。
        [variant] 变体规则“{ $name }”不存在。
        [deck] 牌组“{ $name }”不存在。
        [group] 分组“{ $name }”不存在。
        [card] 牌组“{ $deck }”中没有卡牌“{ $name }”。
        [field] 卡牌字段“{ $name }”不存在。
        [token] 标记物“{ $name }”不存在。
        [value] 数值“{ $name }”不存在。
        [board] 版图“{ $name }”不存在。
        [mat] 玩家面板“{ $name }”不存在。
        [pad] 计分表“{ $name }”不存在。
        [die] 骰子“{ $name }”不存在。
        [example] 示例“{ $name }”不存在。
        [page] 不支持页面类型“{ $name }”。
    }

## Checks

place_line = 第 { $line } 行
list_some = { $more ->
        [0] { $parts }
       *[other] { $parts }……（还有 { $more } 项）
    }
finding_acknowledged = { $finding }勘误“{ $erratum }”已对此作了说明。
finding_placed = { $where ->
        [counts] { $counts } 人游戏：{ $finding }
        [variants] 变体规则 { $variants }：{ $finding }
       *[both] 变体规则 { $variants } 的 { $counts } 人游戏：{ $finding }
    }
hint_erratum = { $advice }如需保持现状，请添加一条勘误，填写 finding: { $subject }, stated: { $stated }, found: { $found }
stale-erratum = 勘误“{ $id }”没有对应的问题。
hint_remove-erratum = 该数字（{ $place }）现已正确，请删除这条勘误。
stale-erratum_figures = 勘误“{ $id }”针对的是标称 { $stated }、实际 { $found }，而现在查出的是标称 { $now_stated }、实际 { $now_found }。
    .hint = 请更新其中的数字和文字。
missing-key_check = 检查项“{ $id }”缺少“{ $key }”。
    .hint = 请给它添加“{ $key }:”。
unknown-rule = 检查规则“{ $name }”不存在。
unknown-piece_check = 配件“{ $name }”不存在。
unknown-board_map = 带地图的版图中没有“{ $name }”。
unknown-terrain_or-cell = 没有名为“{ $name }”的地形或格子。
unknown-field_score = 牌组“{ $deck }”中没有数字字段“{ $name }”。
ambiguous-name_check = “{ $path }”有歧义：现按“{ $taken }”检查，但也可能指“{ $other }”。
    .hint = 请写明是哪一个。
kind_two-numbers = 两个数字
hint_map-size = 列数在前，行数在后：“size: 7x7”。
kind_steps = 数字或范围
hint_steps = 参考写法：6、8-10 或 8+。
board-shape = 版图“{ $id }”应为 { $stated }，而地图实际是 { $found }。
    .hint = 请改正地图（{ $place }），或把此处改为 { $found }。
unreachable-cell = 从“{ $start }”出发无法到达 { $cells }。
    .hint = 请打通周围的墙或空缺，或添加连线。
unreachable-cell_no-start = 地图上没有作为起点的“{ $start }”格。
    .hint = 请在地图（第 { $lines } 行）中加一格。
link-mismatch = 这条连线的一端是 { $cell }，它不是“{ $terrain }”格。
    .hint = 请连接两个“{ $terrain }”格，或改正地图（{ $place }）。
unpaired-cell = { $cell } 处的“{ $terrain }”有 { NUMBER($links) } 条连线，应恰好有一条。
hint_pair-cells = { $places ->
        [none] 请在“links”下给“{ $terrain }”格两两配对。
       *[other] 请在“links”（{ $places }）下给“{ $terrain }”格两两配对。
    }
distance-mismatch = { $cell ->
        [none] 按标称，最近的“{ $goal }”距“{ $start }”有 { $stated } 步，但实际无路可达。
       *[other] 按标称，最近的“{ $goal }”距“{ $start }”有 { $stated } 步，但实际到 { $cell } 是 { $steps } 步。
    }
    .hint = 请改正这个数字或地图（第 { $lines } 行）。
board-parity = 奇偶性：按国际象棋棋盘染色，版图“{ $id }”的特殊格全是同一种颜色，因此从特殊格出发走奇数步，总会落在普通格上。
    .hint = 如果并非有意，请把其中几个挪一格。
deal-too-large = 开局发牌需要 { NUMBER($needed) } 张，而牌组“{ $deck }”只有 { $held } 张。
    .hint = 请给牌组增加 { $missing } 张，或减少发牌：现为每人 { $each } 张（{ $each_places }）、桌面 { $table } 张（{ $table_places }）。
too-few-pieces = 玩家一共需要 { $needed } 个“{ $piece }”，而现在只有 { $held } 个。
    .hint = { $places ->
        [none] 请增加其数量（总数）；填 "{"{players}"}" 即每人一个。
       *[other] 请增加其数量（{ $places }）；填 "{"{players}"}" 即每人一个。
    }
target-out-of-reach = 目标为 { $target } 分，而全部卡牌总共只有 { $most } 分。
    .hint = 请调低目标（{ $places }），或添加得分卡牌。
total-mismatch = 牌组“{ $id }”标称共 { $stated } 张，实际合计 { $found } 张。
total-mismatch_check = 检查项“{ $id }”写的总数是 { $stated }，但这些配件合计 { $found }。
total-mismatch_group = 分组“{ $id }”标称共 { $stated } 张，实际合计 { $found } 张。
figure_of-card = { $places ->
        [none] { $id } { $count } 张
       *[other] { $id } { $count } 张（{ $places }）
    }
hint_correct-total = { $parts ->
        [none] 请把此处改为 { $found }，或改正数量：其中还没有卡牌。
       *[other] 请把此处改为 { $found }，或改正某张牌的数量：{ $parts }。
    }
hint_shares = 有权重的卡牌至少会分到一张。{ $advice }
terrain-count = 地形“{ $id }”标称 { NUMBER($stated) } 格，而地图上{ $found ->
        [0] 一格都没有
       *[other] 有 { $found } 格：{ $cells }
    }。
    .hint = 请把此处改为 { $found }，或改正地图（第 { $lines } 行）。
space-too-small = 版图“{ $board }”的牌位只有 { $room } mm，而牌组“{ $deck }”的卡牌有 { $size } mm，放不下。
    .hint = 请增大其“cell”，或去掉“cell”让它自动适配。
count-falls = { $kind ->
        [token] 标记物“{ $id }”
        [mat] 玩家面板“{ $id }”
        [pad] 计分表“{ $id }”
        [die] 骰子“{ $id }”
       *[card] 卡牌“{ $id }”
    }的数量从 { $fewer } 人时的 { $before } 降到了 { $more } 人时的 { $after }，因此人多的那套配件不能兼顾人少的游戏。
    .hint = 如果是有意的，请单独打印一套 { $fewer } 人的配件。

## A template's fault as a sentence. $what is one of the clauses below, or a picture's or font's sentence

fault_alone = { $what }。
fault_of-design = { $design }{ $language ->
        [none] {""}
       *[other] （{ $language }）
    }：{ $what }{ $ended ->
        [true] {""}
       *[false] 。
    }
fault_relayed = { $what }

## Mistakes in a template

unknown-template = 模板“{ $name }”（templates/{ $name }.yaml）不存在。
template-cycle_extends = 模板“{ $name }”继承了自身。
    .hint = 请继承其他模板，或删除“extends”。
template-cycle_names = 以下名称存在循环定义：{ $names }。
    .hint = 读取配件自身的字段请写 piece.字段名。
template-syntax_no-map = 模板应为一组键值对。
    .hint = 请把元素写在“draw:”下。
template-cycle_style = 样式“{ $name }”基于自身定义
template-cycle_part = 部件“{ $name }”绘制了自身
    .hint = 请改用“repeat”。
template-limit_nesting = 模板嵌套过深
    .hint = 请减少层级。
template-limit_elements = 元素嵌套超过了 { $most } 层
newer-format_template = 当前 pnp 只支持格式版本为 { $format } 的模板
    .hint = 请升级 pnp，或写“format: { $format }”。
template-syntax_word = 此处应为{ $what ->
        [format] 格式版本号
        [template] 模板名
        [style] 样式名
        [part] 部件名
       *[name] 名称
    }
template-syntax_section = “{ $key }”下的各项须有名称
    .hint = 每项写成“名称: ...”。
template-syntax_let = “let”下的各项须有名称
    .hint = 参考写法：let: {"{a: 1}"}。
template-syntax_one-value = 此处应为单个值
    .hint = 以括号开头的值请加英文引号："{"{name}"}"。
template-syntax_no-value = 这个键没有值
    .hint = 请填一个值或“none”。带 # 的值须加英文引号，否则会成为注释。
template-syntax_style = 样式应为一组键值对
template-syntax_path = path 元素缺少“d”
    .hint = 如 d: "M0 0 L10 0 L5 8 Z"。
template-syntax_element = 此处应为元素
template-syntax_own-name = “{ $name }”不能用作自定义名称
    .hint = 名称由文字、数字和 _ 组成，且不能是：{ $reserved }。
unknown-style = 样式“{ $name }”不存在
unknown-part = 部件“{ $name }”不存在
unknown-key_template = 模板不支持键“{ $key }”
unknown-key_frame = frame 没有名为“{ $side }”的边
unknown-key_kind = 不支持元素“{ $name }”
unknown-key_element = { $kind } 元素不支持键“{ $key }”
hint_shape-color = 形状的颜色直接写成它的值：“{ $kind }: teal”。
hint_element-kinds = 元素须以下列键之一开头：{ $kinds }。
template-value_sides = 应填 1、2 或 4 个数字，实际有 { $count } 个
template-value_view = 应填宽度和高度
    .hint = 如：view: [100, 100]
template-value_choice = “{ $word }”不是此处的可选项
wanted_between = 在 { $low } 到 { $high } 之间的数
wanted_picture = 表情符号或文件路径
wanted_piece = 卡牌、标记物或版图
hint_piece-path = 请写出它的路径，如 decks.moves.cards['dash'] 或 tokens.lap。
picture-bleed = 图片“{ $path }”（{ $pixels } 像素）按四周各含 { $bleed } mm 出血处理，出血部分位于裁切线之外。
    .hint = 要打印整张图，请把它调成配件的比例：{ $piece }。

## Text without room

fault_field = { $name ->
        [name] 名称
        [text] 文本
       *[other] 字段“{ $name }”
    }
fault_words = 文本“{ $words }”
text-overflow_word = { $design }（{ $language }）的{ $field }排不下：字号降到 { $size } pt，“{ $word }”一词仍需 { $needs } mm，而行宽只有 { $width } mm。
    .hint = 请缩短该词或加连字符；也可以{ hint_more-room }。
text-overflow_box = { $design }（{ $language }）的{ $field }{ $both ->
        [true] 加上第二语言后
       *[false] {""}
    }排不下：字号降到 { $size } pt，仍超出 { $lines ->
        [none] { $room } mm 的区域
       *[other] { NUMBER($lines) } 行（行宽 { $room } mm）
    }。
    .hint = { $percent ->
        [0] 请精简文字
       *[other] 请删减约 { $percent }% 的文字
    }{ $both ->
        [true] ，或只打印一种语言
       *[false] {""}
    }；也可以{ hint_more-room }。
hint_more-room = { $place ->
        [none] 增大配件，或在自定义模板中给它更多空间
       *[other] 增大配件，或在 { $place } 给它更多空间
    }
left-off = { $reason }这段文字不会打印。
left-off_blank = { $reason }这段文字不会打印，标记物将是空白的。
left-off_no-room = { $key ->
        [name] { $design }上排不下名称，已省略。
       *[text] { $design }上排不下文本，已省略。
    }
    .hint = 请精简文字，或增大标记物的“size”。
left-off_never-read = 模板“{ $template }”不打印{ $design }的文本。
    .hint = 如需打印，请在模板的“draw”中添加元素，如 {"{"}text: "{"{text}"}"{"}"}。
left-off_past-outline = { $design }上的“{ $words }”超出了板块的轮廓，会被切掉。
    .hint = 请把该元素向中间移动，或把它改窄。
left-off_past-edge = { $design }上的“{ $words }”超出了边缘，会被切掉。
    .hint = 请让该元素保持在 { $size } mm 以内。

## Characters and markup

unsupported-script = { $script ->
        [none] 这种文字
       *[other] { script_name }
    }{ $leftwards ->
        [true] 从右向左
       *[false] 从上向下
    }书写，pnp 不能正确排版（{ $point }）。
    .hint = 请把这些文字做成图片，用作插图或写成 {"{icon:路径}"}。
missing-glyph = { $more ->
        [0] 现有字体缺字：{ $characters }。
       *[other] 现有字体缺字：{ $characters }，另外还有 { $more } 个。
    }
    .hint = 请在游戏的 fonts/ 文件夹中放入包含这些字的字体（.ttf、.otf 或 .ttc），或换用别的字。
noun_character = “{ $character }”（{ $code }{ $script ->
        [unnamed] {""}
        [none] {""}
       *[other] ，{ script_name }
    }）
noun_unprintable = 字符 { $code }
hint_replace-sign = 请替换或删除它，或在游戏的 fonts/ 文件夹中放入包含它的字体。
hint_han-forms = { $language ->
        [ja] 自带字体是中文字形，不符合日文规范。请在游戏的 fonts/ 文件夹中放入日文字体（.ttf、.otf 或 .ttc）。
       *[ko] 自带字体是中文字形，不符合韩文规范。请在游戏的 fonts/ 文件夹中放入韩文字体（.ttf、.otf 或 .ttc）。
    }
foreign-markup = “{ $words }”是其他软件的标记写法，pnp 不支持。
    .hint = { $kind ->
        [line] 需要换行时请直接换行：单元格中按 Alt+Enter，YAML 中把文本写在 | 后面，规则书中写 <br>。
        [tab] 不支持制表符，请输入空格。
        [code] 请直接输入该字符。
        [braces] 引用字段只需一对花括号：{"{"}{ $name }{"}"}。
        [field] 引用字段请写 {"{"}{ $name }{"}"}。
       *[style] 请用 **粗体** 和 *斜体* 的写法。
    }

## A game's folder

outside-folder = “{ $path }”指向游戏文件夹以外，pnp 不读取外面的文件。
    .hint = 请把文件本身复制到游戏文件夹中，并填写相对路径，如 art/duck.png。
missing-file = 文件“{ $path }”不存在。
hint_path-start = 路径以游戏文件夹为起点；pnp 查找的是 { $path }。
hint_smaller-file = 请缩小或拆分文件。
unreadable-file = “{ $path }”读取失败：{ $cause }。
    .hint = 请在其他程序中关闭它，并检查是否有读取权限。

## Drawing a template

noun_figure = 示意图“{ $name }”
noun_template-part = 部件“{ $name }”
noun_template-style = 样式“{ $name }”
# $name is box, guide, strip or playtest.
noun_own-design = { $name ->
        [box] 牌盒
        [guide] 打印指南
        [strip] 页边信息条
        [playtest] 模拟测试图表
       *[other] “{ $name }”
    }
unknown-style_asked = 模板“{ $template }”中没有定义
unknown-part_asked = 模板“{ $template }”中没有部件“{ $name }”
    .hint = 请在“parts”下添加“{ $name }”。
template-cycle_thumbnail = 它显示了自身的缩略图
    .hint = 请用“if”加以限制。

## A booklet's pages

text-overflow_block = 这部分内容不能分页，需要 { $needs } mm，而一页只能容纳 { $room } mm。
    .hint = 请拆分它，或改为可以跨页的普通段落。
text-overflow_table = 此表格需要 { $needs } mm，而页面只有 { $room } mm。
    .hint = 请减少列数或缩短用词；最宽的是“{ $word }”。
piece-too-large_booklet = 规则书页面为 { $width } x { $height } mm，没有排正文的空间。
    .hint = 请换用更大的纸。
back-cover-full = 这部分内容封底排不下，将从内页排起。
    .hint = 请精简 {"{page:back}"} 后面的内容，或把一部分移到该行前面。
bad-insert_after-back = 封底后面不能再有页面。
    .hint = 请把它移到第 { $line } 行前面，或删除它。

## Documents

back-clipped = 偏移使部分牌背有 { $length } mm 进入页边距，打印不出来。
    .hint = 如果打印机能打到那里，请减小 --margin；否则请用 --layout fold。
bad-stock = 卡牌厚度须在 { $least } 到 { $most } mm 之间，而不是 { $stock }。
    .hint = 请填单张牌的厚度，而不是克重：量出 20 张的厚度，再除以 20。
noun_thinnest-box = 装这些卡牌的牌盒做到最薄仍
    .hint = 去掉 --box
no-small-board = 没有生成小号版图：各版图要么本来就能放进一张纸，要么需要摆放实物卡牌。
piece-too-large_small-board = 缩到一张纸后，版图“{ $id }”的格子将不足 { $least } mm。
    .hint = 请换用更大的纸，或打印 board.pdf。
unknown-language_test-sheet = 测试页没有“{ $language }”版本。
    .hint = 可选：{ $known }。
paper-too-small_test-sheet = 测试页需要页边距以内有 { $width } x { $height } mm。
    .hint = 请使用不小于 A4 或 Letter 的纵向纸张，页边距小于 12 mm。
bad-readings = 读数“{ $readings }”无效。
    .hint = 请按顺序填写标尺 A、B、C 的读数，范围 -5 到 5，如 1.5,1,-0.5。
bad-output_charts = “{ $path }”不是 PDF 文件名。
    .hint = 文件名应形如 playtest.pdf。
bad-export_proof = 校样不能保存为“{ $name }”。
    .hint = 请命名为 { $stem }.pdf。

## Building kits

skipped-game = 已跳过：{ $reason }
duplicate-id_games = 有两个游戏的 id 相同，生成的套件会互相覆盖。
    .hint = 请分别设置“id”，或分别指定 -o。
kept-file = 此文件不是 pnp 生成的，已另存为 { $name }。
    .hint = 不需要可以删除。
varies-by-count_booklet = { $one } 人和 { $other } 人的规则书打印结果不同，不能通用。
    .hint = 它的主题、示意图或图中的配件含有随人数变化的内容。请改用 {"{each:名称}"} 写在文本中。
# $kind is card, token or board.
varies-by-count_piece = { $kind ->
        [tile] 板块
        [token] 标记物
        [board] 版图
        [mat] 玩家面板
        [pad] 计分表
        [die] 骰子
       *[card] 卡牌
    }“{ $id }”在 { $one } 人和 { $other } 人时打印结果不同，一套配件不能通用。
    .hint = 请给各个数字注明人数，就像文本中的 {"{each:名称}"} 那样。

## Part of a kit

nothing-to-print = 没有新增或改动，无需打印。
hint_earlier-editions = 如果你打印的是更早的版本，请在 --since 后填写纸边的版次代码。以往版次（从新到旧）：{ $editions }。
bad-manifest = 这不是有效的套件清单。
    .hint = 请给出套件文件夹、其中的 manifest.json，或纸边印的版次代码。
bad-manifest_key = 套件清单已损坏：“{ $key }”缺失或内容无效。
    .hint = 请使用未经编辑的副本，如套件 history 文件夹中的清单。
newer-format_manifest = 此套件清单的格式版本是 { $found }，当前 pnp 最高支持版本 { $known }。
    .hint = 请升级 pnp。
bad-baseline = “{ $since }”既不是人数或套件，也不是“{ $output }”中生成过的版次。
    .hint = 请给出人数、套件的文件夹或清单，或纸边印的版次代码。
bad-baseline_game = 之前的套件是“{ $earlier }”的，不是“{ $game }”的。
    .hint = 请指定同一个游戏的套件；如果这是它的副本，请在 game.yaml 里加上“origin: { $earlier }”。
bad-baseline_reprint = “{ $since }”只是几件配件的补印，不是完整套件。
    .hint = 请给出它所属的套件。
unknown-piece_only = 此套件中没有名为“{ $id }”的牌组、卡牌、标记物或版图。
    .hint = { $suggestion }用“pnp list”可以查看各人数、各变体规则包含的配件。
hint_one-each = 每一项须单独写一个选项：--only { $options }
ambiguous-piece_only = 有多个配件名为“{ $id }”。
    .hint = 请指明一个：{ $meanings }。
bad-count_only = “{ $number }”不是“{ $id }”的有效打印数量。
    .hint = 数量范围是 1 到 { $most }，如 { $id }:1。

## Exports

bad-url = --url 须与 --to tts 一起使用，并以 https:// 或 http:// 开头。
    .hint = 请填写图片将要上传到的文件夹的网址。
export-size = pnp 不清楚印厂对牌组“{ $deck }”的尺寸要求，已按扑克牌规格加出血。
    .hint = 下单前请对照印厂该尺寸的模板核对文件。
nothing-to-export = 游戏中没有卡牌。
    .hint = 卡牌印厂只印卡牌；标记物和版图请用“pnp build”打印。

## What the commands say of their results

count_of = { NUMBER($count) } { $kind ->
       *[card] 张卡牌
        [tile] 块板块
        [token] 个标记物
        [board] 块版图
        [mat] 块玩家面板
        [pad] 张计分表
        [die] 颗骰子
        [sheet] 张纸
        [player] 人
    }
result_built = { $counts }，版次 { $edition }。请先阅读 guide.pdf。
result_take-out = 需要取出：
result_exported = 共 { NUMBER($count) } 个文件。
result_checked = { NUMBER($errors) } 个错误，{ NUMBER($warnings) } 个警告，{ NUMBER($notes) } 条说明
cannot-write_output = { $file ->
        [none] 输出写入失败：{ $reason }。
       *[other] 无法使用“{ $file }”：{ $reason }。
    }

## Paper and printers

bad-paper = 无法识别纸张“{ $text }”。
    .hint = { $closest ->
        [none] {""}
       *[other] 是想写“{ $closest }”吗？
    }可以用 { $papers }，或带单位的尺寸，如 200x300mm、11x17in。
bad-paper_range = 纸张尺寸 { $width } x { $height } mm 超出范围。
    .hint = 边长须在 { $least } 到 { $most } mm 之间，请核对单位。
bad-layout = 无法识别排版方式“{ $value }”。
bad-flip = 无法识别翻转方式“{ $value }”。
bad-ink = 无法识别墨水模式“{ $value }”。
bad-bleed = 出血须在 0 到 { $most } mm 之间，而不是 { $value }。
    .hint = 通常为 2 或 3 mm。
bad-margin = 页边距须在 0 到 { $most } mm 之间，而不是 { $value }。
    .hint = 家用打印机需要 4 到 6.5 mm。
bad-offset = 无法识别偏移“{ $text }”。
    .hint = 写法是 X,Y（单位 mm）或 X,Y,角度，如 1.5,-0.5。可用“pnp calibrate”测出。
bad-offset_range = 偏移 { $right },{ $down },{ $degrees } 超出范围。
hint_offset-range = 各方向不超过 { $shift } mm，旋转不超过 { $rotation } 度。如果牌背偏差更大，请检查纸张大小和翻转方式。
unknown-printer = 没有保存过打印机“{ $name }”。
    .hint = 请先用“pnp calibrate --save 名称”保存。
printer-flip = 打印机“{ $name }”的偏移是在 --flip { $saved } 下测得的。
    .hint = 请运行“pnp calibrate --flip { $flip }”重新测量，或加上 --offset 0,0。
bad-printer-name = { $name } 不能用作打印机名称。
    .hint = 请起一个简短的名字，如“office”。
cannot-write_printer = 打印机设置保存失败：{ $reason }。
    .hint = 请把 PNP_CONFIG_DIR 设为有写入权限的文件夹。
bad-printers-file_profile = 打印机“{ $name }”不可用。{ $reason }
    .hint = 请改正，或用“pnp calibrate --save { $name }”重新保存。
printer_incomplete = 它须有 paper、flip、margin，以及含三个数字的 offset。
bad-printers-file_unreadable = 打印机设置读取失败：{ $reason }。
    .hint = 请检查文件权限。
bad-printers-file_json = 打印机设置读取失败：不是有效的 JSON。
    .hint = 请修复该文件，或删除后重新保存各打印机。
bad-printers-file_newer = 打印机设置读取失败：其格式版本是 { $format }。
    .hint = 请升级 pnp。
bad-printers-file_keys = 打印机设置读取失败：缺少“format: 1”或“printers”。
    .hint = { bad-printers-file_json.hint }

## Pieces that fit no sheet

piece-too-large = { $what }需要 { $width } x { $height } mm，而 { $paper } 纸除去 { $margin } mm 页边距后只剩 { $page_width } x { $page_height } mm。
    .hint = 请用 --paper { $larger }，或{ $fix }。
oversize_card = { $named ->
        [true] 牌组“{ $deck }”的卡牌
       *[false] 卡牌
    }{ $folded ->
        [true] 加上对折的牌背
       *[false] {""}
    }
    .hint = 缩小卡牌{ $bleeds ->
        [true] ，或减小 --bleed
       *[false] {""}
    }{ $folded ->
        [true] ，或改用 --layout duplex
       *[false] {""}
    }
oversize_token = { $named ->
        [true] 标记物“{ $name }”
       *[false] 标记物
    }
    .hint = 减小其“size”
oversize_board = { $named ->
        [true] 版图“{ $name }”
       *[false] 版图
    }中不可拆分的最大部分
    .hint = 减小版图的“cell”

## Starting a game

folder-exists = 此位置已有内容。
    .hint = 请给出新文件夹或空文件夹。
copied-game = 数字和 { $language } 文本在 game.yaml 中。
    .hint = 其他语言的文本在 locales/ 中，规则书在 rules/ 中。
no-game_to-copy = “{ $path }”既不是表格，也不是自带的游戏。
    .hint = 复制自己的游戏，只需复制它的文件夹。
cards-inlined = 卡牌已写入 game.yaml，原表格不再使用。
    .hint = 与单独的表格相比，游戏文件夹对花括号和缺失的图片要求更严。

## The workbench

port-busy = 端口 { $port } 被其他程序占用，可能是另一个“pnp serve”。
    .hint = 请用 --port 换一个端口，或去掉 --port 自动选用空闲端口。
cannot-listen = 无法监听端口 { $port }：{ $reason }。
    .hint = { port-busy.hint }
cannot-watch = 无法监测游戏文件的改动：{ $reason }。
    .hint = 请把游戏移到本机硬盘上的文件夹中。
bad-request = 无法解析请求。
    .hint = 请刷新页面。
bad-request_choice = 无法解析“{ $name }”的选项值。
unknown-file_download = 此套件中没有文件“{ $file }”。
internal-error_workbench = pnp 处理此游戏时出错：{ $kind }: { $reason }
    .hint = 这是 pnp 自身的缺陷。请反馈给我们，并附上终端中的详细信息。
workbench_unanswered = 工作台未能响应一个请求。
workbench_foreign = 此工作台仅供 http://127.0.0.1:{ $port }/ 的页面使用。

## Translating: the command

no-folder = 单独的表格没有地方保存译文。
    .hint = 请先把它转成游戏：pnp new 文件夹 --from { $file }
no-game_to-translate = 此文件夹中没有游戏。
    .hint = 请给出游戏文件夹，或进入该文件夹后再运行。
bundled-game = “{ $name }”是 pnp 自带的游戏。
    .hint = 请翻译它的副本：pnp new 文件夹 --from { $name }
unknown-language_none-started = “{ $game }”还没有译文。
    .hint = 给出语言代码即可开始，如：pnp translate -l en
bad-language_pseudo = 测试用的伪语言不需要文件。
    .hint = 请运行“pnp build -l pseudo”。
bad-language_country = “{ $tag }”表示国家或地区，不表示语言。
    .hint = 请用 { $language }。
bad-language_source = 游戏原文的语言就是 { $language }。
    .hint = 请指定要译成的语言。如果要交给编辑校对原文，请运行：pnp translate -l { $language } --export FILE.xlsx
unknown-text_to-accept = 文本“{ $key }”不存在。
no-draft = 没有可用来生成 { $language } 草稿的文本。
    .hint = --draft 用于 zh-CN 与 zh-TW 互转，游戏须已有另一种。
unsupported-script_language = “{ $language }”使用{ script_name }，{ $script ->
        [Mong] 从上向下
       *[other] 从右向左
    }书写，pnp 不能正确排版。
    .hint = 只支持从左向右书写的文字。
font-needed = “{ $language }”使用{ script_name }，现有字体均不包含。
    .hint = 生成前，请在游戏的 fonts/ 文件夹中放入相应字体（.ttf、.otf 或 .ttc）。
script_name = { $script ->
        [Arab] 阿拉伯文
        [Aran] 阿拉伯文
        [Hebr] 希伯来文
        [Thaa] 塔纳文
        [Syrc] 叙利亚文
        [Nkoo] 恩科文
        [Adlm] 阿德拉姆文
        [Rohg] 哈乃斐罗兴亚文
        [Mong] 蒙古文
        [Jpan] 日文
        [Kore] 韩文
        [Thai] 泰文
        [Deva] 天城文
        [Beng] 孟加拉文
        [Guru] 古木基文
        [Gujr] 古吉拉特文
        [Taml] 泰米尔文
        [Telu] 泰卢固文
        [Knda] 卡纳达文
        [Mlym] 马拉雅拉姆文
        [Sinh] 僧伽罗文
        [Khmr] 高棉文
        [Laoo] 老挝文
        [Mymr] 缅甸文
        [Tibt] 藏文
        [Armn] 亚美尼亚文
        [Geor] 格鲁吉亚文
       *[Ethi] 埃塞俄比亚文
    }

## Translating: the game's files

cannot-update = 更新此文件会影响其他文本，因此未写入任何内容。
    .hint = 请把其中的 &锚点 和 *别名 展开为普通的“键: 文本”。
ids-pinned = 已给“{ $deck }”的卡牌添加 id，译文通过 id 关联。
ids-not-pinned = 给“{ $deck }”的卡牌写入 id 会损坏文件，因此未写入。
    .hint = 请给每张卡牌添加“id”。在此之前，每次改名后都要运行“pnp translate -l all”。
parked = “{ $key }”没有原文，译文暂存在这里。
    .hint = 原文恢复后，译文会自动恢复。
added-block = 这一段在原文中没有对应，将作为译者补充的内容保留。
bad-status = 状态文件已损坏，无法判断哪些译文待更新。
    .hint = 请恢复该文件；如果删除它，所有译文都将视为最新。
bad-glossary = 术语表的格式不对。
    .hint = 先写“format: 1”，再写“words:”，其下每词一行，如“标记: marker”。
newer-format_translation = 此文件的格式版本是 { $found }，当前 pnp 最高支持版本 { $known }。
    .hint = 请升级 pnp 后再打开。

## Translating: export and import

bad-export = 不能导出为“{ $file }”。
    .hint = 导出表格请命名为 { $stem }.xlsx，供 Poedit 使用请命名为 { $stem }.po。
too-large_translation = “{ $key }”太长，一个单元格最多容纳 { NUMBER($limit) } 个字符。
    .hint = 请拆分它，或导出为 .po 文件。
kept-file_export = 此文件可能含有尚未导入的译文，已另存为 { $name }。
missing-file_import = 文件“{ $file }”不存在。
    .hint = 请给出译者返回的 .xlsx 或 .po 文件。
wrong-game_import = 此文件是游戏“{ $found }”的，不是“{ $game }”的。
    .hint = 请指定那个游戏；如果这是它的副本，请在 game.yaml 里加上“origin: { $found }”。
wrong-language_import = 此文件的内容是 { $found }，而不是 { $language }。
    .hint = 请去掉 -l，或重新导出。
bad-import_no-language = 此文件未注明语言。
    .hint = 请用 -l 给出，如 -l en。
bad-import_gettext = 这不是有效的 gettext 内容。
    .hint = 每条文本须写在英文双引号内，其中的双引号写作 \"。
bad-import = 此文件无法导入：{ $reason }。
    .hint = 请在“pnp translate --export”导出的文件上翻译，并保持其结构不变。
import_kind = 不是 .xlsx、.ods、.xls 或 .po 文件
import_tag = “{ $text }”不是有效的语言代码
import_no-entries = 其中没有 gettext 条目
import_no-format = 文件头缺少 X-Pnp-Format
import_no-headings = 没有哪个工作表的表头含有 Key 和 Translation
import_no-about = About 工作表缺失或被改动
import_formula = 单元格 { $cell } 中的公式没有结果
import_no-key = 第 { $row } 行有译文但没有键
duplicate-key_import = “{ $key }”有两条译文，分别在此处和 { $first }。
    .hint = 请删除其中一条。
parked_import = 游戏中已没有文本“{ $key }”。
    .hint = 译文暂存在状态文件中，原文恢复后会自动恢复。
replaced-translation = “{ $key }”的译文在导出后有改动；本次导入将替换“{ $text }”。
stale-translation_import = “{ $key }”的原文在导出后有改动，译文待更新。
    .hint = 当前原文：{ $source }

## Translating: checks

stale-translation = “{ $key }”的原文有改动：原为“{ $old }”，现为“{ $new }”。
    .hint = 请修改译文，或用“pnp translate -l { $language } --accept { $key }”确认沿用。
different-number_source = “{ $key }”原文中的数字有改动：原为“{ $old }”，现为“{ $new }”。
    .hint = { stale-translation.hint }
stale-translation_block = 此处的原文现为 { $source }。
    .hint = 请运行“pnp translate -l { $language }”。
draft-translation = 从此处起，有 { $count } 条草稿尚未确认。
    .hint = 请改正其中的错误，然后运行“pnp translate -l { $language } --accept all”。
draft-translation_guess = 仅凭位置推断，这一段是“{ $source }”的译文。
    .hint = 如果是，请运行“pnp translate -l { $language } --accept { $key }”；如果不是，说明规则书缺了那段文字，请在这一段上方补上译文。
unrecorded-translation = 从此处起，有 { $count } 条译文是上次更新后填写的。
    .hint = 请运行这条命令，以后原文一改，这些译文就会标为待更新：{ $command }
untranslated-booklet = 从此处起，规则书有 { $count } 段未翻译。
    .hint = 用“pnp translate -l { $language }”可以列出。
missing-section = { $language } 规则书缺少{ $kind ->
        [heading] “{ $text }”一节
       *[other] 这个{ block_kind }
    }。
    .hint = 用“pnp translate -l { $language }”可把它复制过去以便翻译；加“--accept { $key }”则不收录它。
missing-section_source = { $source } 规则书中没有这个{ block_kind }。
    .hint = { $gone ->
        [true] “pnp translate -l { $language }”会把它移出并暂存。
       *[false] 请在原文中补上。
    }
different-structure = 此处是{ $found }，而原文是{ $wanted }。
    .hint = 请与 { $place } 保持一致。
block_kind = { $kind ->
        [heading] 标题
        [insert] 插入项
        [table] 表格
        [list] 列表
        [call-out] 提示框
        [picture] 图片
       *[paragraph] 段落
    }
block_any = { block_kind }
block_heading = 第 { $level } 级标题
block_list = 含 { $items } 项的列表
block_table = 含 { $rows } 行 { $columns } 列的表格
typed-number = 原文是 { $lost }，此处却写死成了 { $typed }。
    .hint = 请使用占位符，让数字随游戏变化。
different-number = 此处是 { $typed }，而原文是 { $lost }。
    .hint = 请改正数字。
different-placeholders = 占位符与原文不同：{ $difference }。
    .hint = 占位符的名称不随语言改变，请勿翻译。
different-icons = 图标与原文不同：{ $difference }。
    .hint = 请使用同样的图标。
difference_lacks = 缺少 { $lost }
difference_adds = 多出 { $added }
difference_both = 缺少 { $lost }，多出 { $added }
plural-forms = { $typed } 给出了 { $given } 种单复数形式，而 { $language } 有 { $forms } 种。
    .hint = { $forms ->
        [1] 直接写出该词即可。
       *[other] 请按 CLDR 的顺序写全：zero、one、two、few、many、other。
    }
glossary-term = “{ $source }”在{ $key ->
        [none] 术语表
       *[other] “{ $key }”
    }中译作“{ $translation }”，此处译法不同。
    .hint = 请统一译名。
wrong-script = { $language } 文本中混有{ $script ->
        [Hant] 简体字
       *[Hans] 繁体字
    }：{ $wrong }。
    .hint = 应写成：{ $right }。
hint_or-accept = { $advice }如果是有意的，请运行“pnp translate -l { $language } --accept { $key }”。

## Playtesting: what a referee needs

unknown-referee = 裁判程序“{ $name }”不存在。
    .hint = { $suggestion }不设置“referee”时，模拟测试给出的是抽牌概率。
referee-needs_seats = 裁判程序要求每名玩家都有座位。
    .hint = 请给游戏设置“players”和足够多的“seats”。
referee-needs_players = 裁判程序要求至少有两名玩家。
    .hint = 请修改“players”。
referee-needs_value = 裁判程序需要数值“{ $name }”。
    .hint = 请在“values”中添加“{ $name }”。
referee-needs_number = 裁判程序要求“{ $name }”为 { $least } 到 { $most } 的整数，而不是 { $value }。
    .hint = 请修改该数值。
referee-needs_token = 裁判程序需要标记物“{ $name }”。
    .hint = 这个 id 不能改，名称可以随意改。
referee-needs_deck = 裁判程序需要牌组“{ $name }”。
    .hint = { referee-needs_token.hint }
referee-needs_board = 裁判程序需要带“{ $key }”的版图。
    .hint = 请在“boards”中添加一块。
referee-needs_duck = 裁判程序需要属于“{ $seat }”的鸭子。
    .hint = 请在“ducks”中放至少两张带“owner: { $seat }”的卡牌，其中一张用于表明玩家颜色。
referee-needs_start = 裁判程序需要起点格。
    .hint = 请给一种地形添加“data: {"{start: true}"}”。
referee-needs_seal = 裁判程序要求至少有一个封印。
    .hint = 请增加数量。
referee_card = 卡牌“{ $deck }/{ $card }”
referee_terrain = 地形“{ $name }”
unknown-effect = 裁判程序无法识别{ $what }的效果“{ $effect }”。
unknown-effect_missing = { $what }缺少“effect”，裁判程序无法结算。
unknown-effect_draws = { $what }从“{ $deck }”抽牌，但裁判程序无法识别该牌组。
    .hint = 可抽的牌组：{ $decks }。
hint_effects = { $suggestion }详见 docs/playtest.md。
hint_effect-decks = 裁判程序会结算以下牌组的效果：{ $decks }。
hint_terrain-effect = 地形通过“draws”“forges”“cleanses”和“bonus”生效。
referee-field_number = { $what }的“{ $key }”应为 { $least } 到 { $most } 的整数。
    .hint = 参考写法：“{ $key }: { $example }”。
referee-field_missing = { $what }缺少“{ $key }”。
referee-field_value = { $what }不能设置“{ $key }: { $value }”。
    .hint = 请填 true 或 false。

## Playtesting: worked examples

example_start = 示例“{ $example }”的初始局面
example_step = 示例“{ $example }”的步骤“{ $step }”
illegal-example = { $where }违反规则：{ $reason }。
    .hint = 请按规则修改示例，或删除它。
illegal-example_unplayable = { $where }无法检查：裁判程序不能结算“{ $card }”。
    .hint = 请按警告改正那张卡牌，或在示例中换一张。
example-state = { $where }不正确：{ $reason }。
    .hint = { illegal-example.hint }

## Playtesting: why a move is refused. Each is the $reason of a sentence above.

move_state = “{ $key }”应为 { $actual }，而不是 { $stated }
    .hint = 请把此处改为 { $actual }，或修改这步行动。
move_unknown-key = 裁判程序无法识别此处的“{ $key }”
move_unknown-word = “{ $key }”不能为“{ $word }”
move_missing = 缺少“{ $key }”
    .hint = 请添加“{ $key }”。
move_no-number = “{ $key }”应为整数，而不是“{ $value }”
move_no-keys = “{ $key }”应为一组键值对，而不是“{ $value }”
move_none-left = “{ $deck }”中已没有“{ $card }”
    .hint = 请修改示例，或增加它在牌组中的张数。
move_unnamed-draw = 需要从“{ $deck }”抽一张牌，但“{ $key }”未说明是哪张
    .hint = 可能是：{ $cards }。
move_not-on-top = “{ $card }”不可能位于“{ $deck }”顶部
    .hint = { move_unnamed-draw.hint }
move_game-over = 游戏已经结束
move_turn = 当前是“{ $seat }”的回合
ducks_hidden = 每格只能躲藏一只鸭子
ducks_dive = 每只鸭子、每名玩家同一时间只能有一次潜水
ducks_pond = 池塘需要填满 { $spaces } 格
ducks_markers = 受版图或配件数量所限，不能这样放置标记
ducks_both = 每回合要么出牌，要么弃牌，只能选一样
ducks_hand = “hand”须列出 { $count } 张牌，并包含“{ $card }”
ducks_no-gap = 没有空位留给“{ $card }”
ducks_playable = “{ $card }”可以打出，因此不能弃牌
ducks_unplayable = “{ $card }”此时不能打出
ducks_order = “order”须不重不漏地列出每一格
ducks_no-order = “{ $card }”不会重新排列队列
ducks_space = 不能对第 { $space } 格打出“{ $card }”
    .hint = { $spaces ->
        [none] 请去掉“space”。
       *[other] 可选：{ $spaces }。
    }
ducks_target = “{ $card }”够不到第 { $space } 格
ducks_no-duck = 第 { $space } 格上没有鸭子
clash_seals = 消耗 { $seals } 个封印后游戏即结束
clash_energy = 牌组中没有这么多咒力
clash_off-map = { $cell } 在地图之外
clash_skipped = 本回合被跳过，不掷骰子
clash_roll = { $dice } 个骰子不可能掷出 { $total } 点
clash_dice = 这不是点数合计为 { $total } 的 { $dice } 个骰子
clash_steps = 应恰好移动 { $steps } 步，而不是 { $taken } 步
clash_apart = { $cell } 与 { $last } 不相邻
clash_twice = 棋子两次经过 { $cell }
clash_answer = 此处不允许“{ $key }: { $answer }”
    .hint = 规则允许：{ $options }。
clash_unanswered = 缺少“{ $key }”
    .hint = 请添加“{ $key }”，可选：{ $options }。
clash_unasked = 不允许“{ $key }: { $answer }”，因为{ $key ->
        [dash] 玩家没有这件灵具
        [path] 棋子本回合不移动
        [draw] 该处不抽这种牌
        [jump] 棋子没有停在传送阵上
        [forge] 该处不能打造灵具，或所用咒力不符
        [respond] 没有需要应对的对手
        [lose] 没有效果使玩家失去手牌
        [land] 没有效果把棋子送往别处
        [use] 玩家没有这件灵具，或使用后没有效果
        [keep] 此时没有查看宝物
        [purify] 没有效果允许清除状态
        [borrow] 队友都没有该咒力
       *[give] 该咒力或队友不存在
    }

## Playtesting: the tables

playtest_played = { $game }：每行 { NUMBER($games) } 局，随机种子 { $seed }；括号内为 95% 置信区间
playtest_players = 人数
playtest_variant = 变体规则
playtest_strategy = 策略
playtest_length = 长度（{ $unit ->
        [rounds] 轮
       *[turns] 回合
    }）
playtest_mean = 平均
playtest_shortest = 最短
playtest_longest = 最长
playtest_wins = 各顺位胜率（%）
playtest_seat = { $number } 号位
playtest_shares = { $what }（对局占比 %）
playtest_never = { $what }：从未出现
playtest_endings = 结束方式
playtest_emptied = 牌组或供应堆耗尽
playtest_short = 玩家需要时已拿不到
playtest_unused = 从未使用的卡牌
playtest_all-used = 从未使用的卡牌：无
playtest_cards = 卡牌
odds_title = { $game }：洗匀后至少抽到一张的概率
odds_deck = { $deck }，共 { NUMBER($size) } 张{ $setups ->
        [none] {""}
       *[other] （{ $setups }）
    }
odds_setups = { $others }；{ $last }
odds_base = 标准规则
odds_variant = { $variant }{ $players ->
        [none] {""}
       *[other] ：{ $players }
    }
odds_players = { $counts } 人
odds_card = 卡牌
odds_copies = 张数
odds_top = 顶部 { $draws } 张

## 路径、地点、六角格地图与图片

staggered-grid = 地图“{ $id }”的各行像六角格一样交错，但会印成方格。
    .hint = 要六角格请加上“shape: hex”；要保留方格请加上“shape: square”。
unknown-shape_map = 地图的格子不能是“{ $name }”这种形状。
unknown-layout_path = 路径没有“{ $name }”这种排法。
unknown-cell_space = 路径“{ $board }”没有“{ $name }”这一格。
    .hint = 格子的编号是 1 到 { $last }。
bad-board_path-hole = 路径不能有空洞。
    .hint = 普通的格子也请使用某种地形的符号，例如“road”。
bad-board_path-length = 路径“{ $id }”需要 { $least } 到 { NUMBER($most) } 格，目前有 { NUMBER($count) } 格。
    .hint = 每一格写一个符号，中间用空格分开。
bad-link_spaces = 捷径必须从一格通往另一格。
    .hint = 每一对编号各用一组方括号：“links: [[3, 17], [25, 9]]”。
missing-key_board-size = 版图“{ $id }”有图片，但没有打印尺寸。
    .hint = 请加上宽和高，例如“size: 400x300mm”。
unknown-key_picture-board = 用图片做成的版图没有“{ $key }”。
    .hint = 请删除它；“size”就是整块版图的尺寸。
missing-key_place-at = 地点“{ $id }”没有指明它在图片上的位置。
    .hint = 请加上“at: [x, y]”，单位是毫米，从左上角算起。
too-large_places = 一块版图最多只能有 { $places } 个地点和 { $routes } 条路线。
    .hint = 请分成几块版图。
bad-board_at = “at”需要两个数字，范围从 [0, 0] 到 [{ $width }, { $height }]。
    .hint = 请写出距离左边和上边的毫米数，例如“at: [60, 40]”。
bad-board_too-near = 地点“{ $first }”和“{ $second }”会重叠在一起。
    .hint = “at”的单位是毫米。请让两者横向或纵向至少相隔 { $least } 毫米，或不要写“at”。
bad-board_crowded = 这个尺寸放不下 { $count } 个地点。
    .hint = 请加大尺寸，或不要写“size”。
noun_route = 路线
bad-link_route = 一条路线必须恰好连接两个不同的地点。
    .hint = 每一段请分开列出，并写上两端的 id：“between: [harbour, mill]”。
unknown-place = 没有“{ $name }”这个地点。
unknown-terrain_or-place = 没有“{ $name }”这个地点或地形。
unreachable-place = 没有路线把{ QUOTED($places) }连到版图的其他部分。
    .hint = 如果不是有意的，请加上路线。
unreachable-cell_place = 没有路线能从“{ $start }”通往 { $cells }。
    .hint = 请加上路线，或检查单行的路线以及“walls”列出的项目。
kind_square-map = 方格地图
hint_no-parity = 六角格没有棋盘式的黑白之分，请删除这项检查。
listing_spaces = { $count } 格
listing_places = { $places } 个地点，{ $routes } 条路线
picture-shape_board = 图片的长宽比与版图不同，所以两侧会留下纯色的边。
    .hint = 改成“size: { $width }x{ $height }mm”就能填满。
noun_place = 地点“{ $id }”
bad-board_path-number = “path”要列出每一格，而不是格数。
    .hint = 请为每一格写上地形的符号；只需要编号的话，请用“track: 1-40”。

## 换行

unknown-line-breaks = “line_breaks”只能是“words”或“plain”，不能是“{ $name }”。
hyphenated = { $reason }已按“{ $language }”的规则加连字符断词。
    .hint = 如果语言没错，在 game.yaml 中加上“line_breaks: words”即可接受这种断词；也可以换一个短些的词。

## Generated cards

bad-pattern_for = 生成规则需要“for”，其中至少要有一个名称和它的值。
    .hint = 请写成“- for: {"{rank: 1-10}"}”，再把卡牌的键写在下面。
bad-pattern_values = “{ $name }”必须是列表、键值对或范围，不能是“{ $text }”。
    .hint = 范围请写成 1-10，列表请加上方括号：[{ $text }]。
bad-pattern_empty = “{ $name }”没有任何值，因此生成不了卡牌。
    .hint = 请填入值，例如 [A, 2-10]，或将它删除。
bad-pattern_blank = “{ $name }”有一个值是空的。
    .hint = 请填写或删除它。列表要用方括号，以 # 开头的值要加引号。
bad-pattern_nested = “{ $name }”的值不能是列表；含有多个部分的值必须有键。
    .hint = 请给每个值一个键：“{ $name }: {"{fire: {name: 火, color: red}}"}”。
bad-pattern_backward = 范围 { $text } 的顺序颠倒了。
    .hint = 请写成 { $like }。如果要按原样打印，请加上引号并放进列表。
bad-pattern_twice = “{ $name }”既是“for”里的名称，又是这条规则的键。
    .hint = 请删除这个键：“for”里的每个名称本来就是字段。
reserved-key_for = “{ $key }”是卡牌的键，不能用作“for”里的名称。
    .hint = 请换一个名称，例如“my_{ $key }”，再在规则中引用："{"{"}my_{ $key }{"}"}"。
unknown-name_for = “{ $key }”用到了“{ $name }”，但“for”没有给这张卡牌这个名称。
bad-id_pattern = 生成规则的 id 不能含有占位符。
    .hint = 请删除它们：每张卡牌的 id 本来就以它的值结尾，例如“spades-a”。
bad-id_generated = 这些值组成的 id“{ $id }”太长。
    .hint = 请给每个较长的值一个简短的键：{"{first: 很长的值}"}。
duplicate-id_generated = 这条规则生成了第二张 id 为“{ $id }”的卡牌。第一张在 { $other }。
    .hint = 请给这条规则单独的“id”，或给各个值不同的键。如果要多印几张，请用“count”。
too-many-copies_range = 范围 { $text } 太大：一套游戏最多只能有 { NUMBER($most) } 个配件。
    .hint = 请缩小范围，并使用较小的数字。
too-many-copies_pattern = 加上这条规则的 { $sizes } 张卡牌，游戏的配件就超过了 { NUMBER($most) } 个。
    .hint = 请减少值的数量，或把游戏拆开。
list-in-name = 这只是一张卡牌，它的名称会印出整个“{ $key }”列表。
    .hint = 如果要每个值各一张，请把它移到牌组的“generate”下，并把列表放进“for”。

## Mats, score pads and dice

design_mat = 玩家面板“{ $id }”
design_pad = 计分表“{ $id }”
design_die = 骰子“{ $id }”
noun_area = 区域“{ $id }”
noun_item-of = “{ $key }”的条目
kind_entries = 列表、数字或范围
unknown-piece_aid = “{ $section }”下没有“{ $name }”。
unknown-piece_held = 找不到要放在这个区域的牌组或标记物“{ $name }”。
missing-key_rows = 计分表“{ $id }”没有任何一行。
    .hint = 请加上“rows: [金币, 土地, 总分]”，或用“rows: 10”生成十个带编号的行。
unknown-key_track-area = 有“track”的区域不能同时有“{ $key }”。
    .hint = 请分成两个区域。
unknown-key_holding-area = 有“holds”的区域，“{ $key }”由所放的配件决定。
    .hint = 请删除其中一个。
bad-length = “{ $key }”有 { NUMBER($found) } 个条目，但只能有 1 到 { $most } 个。
    .hint = 至少要有一个；太多的话，请分到两个配件上。
bad-count_spaces = 该区域将有 { $found } 个格位，但只允许 1 到 { $most } 个。
    .hint = 请修改“spaces”引用的数值，或直接填写数字。
bad-size_die = 骰子的尺寸只有一个长度，即棱长。
    .hint = 请写成“size: 20mm”这样。
bad-size_contents = { $design }的尺寸太小，放不下上面的内容。
    .hint = 可以试试“size: { $size }”，或不写“size”。
oversize_die = 骰子“{ $name }”的展开图
    .hint = 缩小骰子的“size”
bad-faces = 可打印的骰子有 4、6、8、12 或 20 面，不能是 { $found } 面。
    .hint = { $fits ->
        [0] 请增减骰面，“""”表示空白面。玩家自备的骰子请写在“supplies”下。
       *[other] 把每一面写 { $times } 次，就是 { $fits } 面骰。玩家自备的骰子请写在“supplies”下。
    }
listing_mats = 玩家面板
listing_pads = 计分表
listing_dice = 骰子

## Help

help_without-game = 不指定 GAME 时，使用当前文件夹中的游戏；如果没有，则使用自带的前两款游戏。
help_pnp =
    桌游只需写一次，就能生成即印即玩的套件。

    GAME 可以是文件夹、game.yaml、表格，或自带游戏的 id。
help_build =
    生成游戏套件：卡牌、标记物、版图、规则书和打印指南。

    { help_without-game }
help_check = 查找游戏在各种语言、人数和变体下的错误。
help_list = 列出某一人数所需的配件，或列出自带的游戏。
help_new = 在 FOLDER 中新建一个带注释、可直接打印的游戏。
help_serve =
    在浏览器中预览、下载套件；保存文件后页面自动刷新。

    { help_without-game }
help_translate =
    添加或更新语言，并显示已完成、缺失和待更新的译文。

    {"\u0008"}
    pnp translate                          显示各语言的进度
    pnp translate -l de                    添加或更新德语，直接编辑文本
    pnp translate -l de --export de.xlsx   或者在表格里翻译，
    pnp translate --import de.xlsx         再导入回来
help_calibrate =
    对齐牌背：生成测试页，或保存测量结果。

    打印测试页，对着光读出刻度，再加上 --readings 和 --save 运行同一条命令。
help_export =
    导出供印厂使用的卡牌图片，或 Tabletop Simulator 对象。

    { help_without-game }
help_playtest = 按规则模拟对局，或算出精确的抽牌概率。
help_paper = a4（默认）、letter、a3、legal 或 200x300mm。
help_layout = 拼版方式。默认：duplex（双面）。
help_flip = 双面打印的翻转边。默认：long（长边）。
help_bleed = 出血：印到裁切线外的宽度。默认：0。
help_margin = 打印机打不到的页边距。默认：5。
help_offset = 将背面向右、向下移动，单位为 mm。
help_printer = 使用“pnp calibrate”保存的设置。
help_ink = 用墨方式。默认：full（全彩）。
help_only = 只打印该牌组、卡牌、标记物、版图或“rules”。
help_since = 只打印比某一人数、套件或版次代码新增的部分。
help_box = 附加牌盒 box.pdf。
help_sleeved = 按套上牌套后的卡牌确定牌盒大小。
help_stock = 单张卡牌的厚度，用于计算牌盒。
help_small-board = 附加 board-small.pdf：缩到一张纸的地图。
help_combined = 附加 kit.pdf：全部合并为一个文件。
help_players = 玩家人数。默认：最大人数。
help_output = 输出文件夹。默认：output。
help_source-lang = 表格的语言。默认：根据内容判断。
help_encoding = CSV 文件的编码，如 gbk 或 big5。
help_sheet = 工作簿中的工作表。默认：第一张未隐藏的。
help_build_lang = 语言。默认：all。zh-CN+en 可生成双语卡牌。
help_build_variant = 生成该变体规则专用的套件。
help_calibrate_offset = 以该偏移为起点。
help_calibrate_printer = 以这台已保存的打印机为起点。
help_calibrate_readings = 测试页上的读数；据此算出偏移。
help_calibrate_save = 保存设置，供“pnp build --printer NAME”使用。
help_calibrate_lang = 测试页的语言：en、zh-TW 或 zh-CN。默认：消息的语言。
help_check_json = 以 JSON 输出检查结果。
help_check_strict = 有警告也视为不通过。
help_export_to = The Game Crafter、MakePlayingCards 或 Tabletop Simulator。
help_export_lang = 语言。默认：游戏的原文语言。
help_export_variant = 导出该变体规则的配件。
help_export_url = 用于 tts：存放图片的网址。默认：本机。
help_list_lang = 语言。默认：游戏的原文语言。
help_list_variant = 列出该变体规则专用的配件。
help_list_json = 以 JSON 输出列表。
help_new_from = 规则文档（.md、.docx、.txt）、表格、图片文件夹，或要复制的自带游戏。
help_playtest_players = 玩家人数。默认：所有人数。
help_playtest_variant = 变体。默认：带 -p 时不用，否则逐个模拟。
help_playtest_games = 每种人数、变体和策略的局数。默认：1000。
help_playtest_seed = 随机种子，用于固定结果。默认：1。
help_playtest_json = 以 JSON 输出结果。
help_playtest_pdf = 另外生成一页图表。
help_playtest_lang = 图表的语言。
help_playtest_jobs = 并行进程数。默认：每个核心一个。
help_serve_port = 端口。默认：8300，被占用时另选一个。
help_serve_no-open = 只显示网址，不打开浏览器。
help_translate_lang = 要添加或更新的语言。
help_translate_export = 导出给译者的 .xlsx 或 .po 文件。
help_translate_import = 导入译好的文件。
help_translate_draft = 缺失的译文由另一种中文做简繁转换。
help_translate_accept = 原样采用待更新的译文或草稿。
help_translate_proof = 生成卡牌并排对照的 PDF。

## Click's own words. The English is click's, letter for letter, and finds the entry

click_usage = 用法：
click_options = 选项
click_commands = 命令
click_required = 必填
click_help = 显示本帮助。
click_version = 显示版本。
click_aborted = 已中止。
click_error = 错误：{ $message }
click_try = 运行“{ $command } { $option }”可查看帮助。
click_invalid = { $param_hint } 的值无效：{ $message }
click_no-argument = 缺少参数
click_no-option = 缺少选项
click_no-command = 缺少命令。
click_unknown-option = 没有 { $name } 这个选项。
click_unknown-command = 没有 { $name } 这条命令。
click_closest = 是不是想输入 { $possibility }？
click_closest-several = （是不是想输入 { $possibilities } 中的一个？）
click_extra = 多了一个参数（{ $args }）
click_extras = 多了几个参数（{ $args }）
click_takes-none = 选项 { $name } 不能带值。
click_takes-one = 选项 { $name } 需要一个值。
click_choose = 可选：{"\u000A\u0009"}{ $choices }
click_not-a-choice = { $value } 不在 { $choices } 之中。
click_not-a-number = { $value } 不是{ $number_type ->
        [float] 数字
       *[integer] 整数
    }。
click_out-of-range = { $value } 不在 { $range } 范围内。

## The terminal

terminal_heading = { $heading }：
terminal_severity = { $severity ->
        [warning] 警告：
        [note] 说明：
       *[error] 错误：
    }
terminal_hint = 提示：
terminal_variant = 变体 { $variant }
terminal_more = ……还有 { $count } 条 [{ $code }]；“pnp check”会全部列出。
terminal_seconds = { $seconds } 秒
usage_players = “{ $text }”既不是玩家人数，也不是“all”。
usage_length = “{ $text }”不是以 mm 为单位的长度（如 3 或 1.5）。
usage_one-action = { AND($flags) } 每次只能用一个。
usage_needs-language = { $flag } 需要指定语言，如 -l de。
usage_one-language = 一个文件只能包含一种语言。
result_wrote = 已写入 { $path }
result_started = 编辑后请运行：pnp build "{ $folder }"
result_serving = 工作台已启动。按 Ctrl-C 可停止。
result_no-referee = { $game } 没有裁判程序，因此没有模拟对局。
result_edge = { $flip ->
        [short] 短边
       *[long] 长边
    }
result_test-sheet = 请按实际大小双面打印，沿{ result_edge }翻转。读数方法见测试页。
result_printer-saved = 已将“{ $name }”（{ $paper }、{ result_edge }翻转、页边距 { $margin } mm）保存到 { $file }。
result_offset = 请把它加在“pnp build”后面，或加上 --save NAME 保存。
listing_players = { $least }-{ $most } 人
listing_variants = 变体：{ $variants }
listing_deck = { $name }（{ $id }）：{ $cards }
listing_tokens = 标记物
listing_boards = 版图
listing_cells = { $columns } x { $rows } 格
listing_for-variants = 变体专用
translated_changed = { $action ->
        [import] 已导入
        [draft] 已起草
       *[accept] 已采用
    } { NUMBER($count) } 条译文。
translated_nothing = 还没有任何翻译。要添加语言，请运行：pnp translate -l TAG
translated_from = { $game }，原文语言 { $language }
translated_state = { $state ->
        [done] 完成
        [stale] 待更新
        [draft] 草稿
        [missing] 缺失
       *[other] { $state }
    }
translated_entries = { $language }，{ translated_state }：
translated_more = ……还有 { NUMBER($count) } 条
translated_unrecorded = { $language } 有尚未记录的修改。请运行“pnp translate -l { $language }”，以后原文改动时才能标为待更新。

## New games, and comments in the files that pnp writes

help_new_lang = 游戏的语言，或 --from 来源的语言。默认：消息的语言。
english-starter = 没有 { $language } 的示例，因此文字是英文。
    .hint = 请在 game.yaml 和 rules/{ $language }.md 中换成你自己的文字。如需中文示例，请改用 -l zh-CN 或 -l zh-TW 重新创建。

## Why the system refused. $text is its own wording

system_reason = { $code ->
        [EACCES] 没有访问权限
        [EPERM] 系统不允许该操作
        [ENOENT] 找不到文件或文件夹
        [EEXIST] 已存在同名文件
        [ENOTDIR] 路径中有一级不是文件夹
        [EISDIR] 这是文件夹，不是文件
        [ENOTEMPTY] 文件夹不为空
        [ENOSPC] 磁盘空间不足
        [EDQUOT] 超出磁盘配额
        [EROFS] 磁盘是只读的
        [ENAMETOOLONG] 文件名过长
        [EFBIG] 文件过大
        [EIO] 磁盘读写出错
        [ELOOP] 符号链接形成了循环
        [EBUSY] 文件正被占用
        [EMFILE] 打开的文件过多
        [EINVAL] 名称或参数无效
        [EPIPE] 接收输出的程序已退出
        [EADDRNOTAVAIL] 无法使用该地址
       *[other] 系统报告“{ $text }”
    }

## A new locale file

comment_locale =
    { $language } 的译文。请填在引号之间，并保留每个 {"{"}占位符{"}"}。
    以 { $sign }开头的行是原文，“pnp translate”会自动更新。

## run.py, which reads these before Fluent is installed: one plain line each

setup_started = 正在创建 .venv，仅首次运行时需要。
setup_failed = 安装失败。首次运行需要联网；Debian 上还需要 python3-venv。
setup_old-python = pnp 需要 Python 3.11 或更高版本。

## Playtesting: the ids of --json, in a table

playtest_by = { $id ->
        [greedy] 贪心
        [random] 随机
       *[other] { $id }
    }
playtest_ending = { $id ->
        [last-flock] 只剩一色
        [target] 达到目标
        [seals] 封印用完
        [shared] 并列获胜
        [stalled] 僵局
       *[other] { $id }
    }

## 板块与双面标记物

bad-size_hex = { $size } mm 不是尖角朝上的正六边形尺寸。
    .hint = 请填写左右两边之间的宽度“size: { $width }mm”，高度即为 { $height } mm。
bad-size_round = 圆形板块的尺寸不能是 { $size } mm。
    .hint = 请填写直径：“size: { $width }mm”。
unknown-key_pawn-back = 立式棋子的两面都是正面，所以没有“{ $key }”。
    .hint = 请删除它，或把标记物改成平放的形状：round、square 或 hex。
design_tile = 板块“{ $id }”
design_tile-back = 板块“{ $id }”的背面
design_token-back = 标记物“{ $id }”的背面
oversize_tile = 牌组“{ $deck }”的板块{ $folded ->
        [true] 连同对折的背面
       *[false] {""}
    }
    .hint = 把板块缩小{ $bleeds ->
        [true] ，或减少 --bleed
       *[false] {""}
    }{ $folded ->
        [true] ，或改用 --layout duplex
       *[false] {""}
    }
oversize_folded-token = 标记物“{ $name }”连同对折的背面
    .hint = 把标记物缩小，或改用 --layout duplex
backs-left-out = { $file } 只有正面，双面配件的背面不会打印。
    .hint = 打印机只能打单面时，用 --layout fold 即可做出两面。

## Translating: fallbacks, editors and records

unknown-language_fallback = 游戏里没有“{ $text }”这种语言，不能用作后备语言。
    .hint = 请改成 { OR($known) }，或者先用“pnp translate -l TAG”新建该语言。
fallback-cycle = 这些语言的后备语言形成了循环：{ $chain }。
    .hint = 请删掉其中一个文件里的“fallback”。原文总是排在最后，无需指定。
untranslated-labels_fallback = 套件的固定标签还没有全部译成 { $language }，所以打印 { $printed } 的标签。
    .hint = “pnp translate -l { $language } --export FILE.xlsx”会全部列出，包括某些打印选项才用到的可选标签。
stale-translation_deleted = 这段文字引用的 { $typed } 已经不在游戏里，所以不会打印。
    .hint = 请改正它；如果原文已删除，就一并删掉。“pnp translate -l { $language }”会列出有哪些变化。
edit-conflict = 导出之后，游戏里的“{ $key }”已被修改或删除，所以跳过这处修改。
    .hint = 请重新导出后再改一遍，或者直接修改游戏的文件。
cannot-update_source = 无法单独修改 { $place } 处的“{ $key }”，所以没有写入任何文件。
    .hint = 它可能与其他文字共用、由公式生成，或者文件的编码存不了某个字。请在那里手动修改，然后重新导入。
bad-edit = 这处修改会让游戏出错，所以没有写入任何文件：{ $reason }
    .hint = 请改正或清空这个单元格，然后重新导入。
workbench_read-only = 自带的游戏不能修改。
    .hint = 请先创建副本：pnp new FOLDER --from { $name }
help_check_language = 只检查这种语言。默认：全部。
hint_edited-number = 占位符会随游戏的数值变化，直接输入的数字不会。
comment_fallback = 缺少译文时如果想改用别的语言，请添加一行，例如：fallback: en

## Translating: what a workbook or PO file explains

context_owner = { $section ->
        [decks] 牌组
       *[cards] 卡牌
        [groups] 分组
        [generate] 卡牌样式
        [tokens] 标记物
        [boards] 版图
        [terrain] 地形
        [places] 地点
        [routes] 路线
        [seats] 座位
        [supplies] 自备物品
        [variants] 变体规则
        [errata] 勘误
        [examples] 示例
        [steps] 步骤
        [areas] 区域
        [mats] 玩家面板
        [pads] 计分表
        [dice] 骰子
    }“{ $name }”
context_text = { $owners }：{ $key }
context_game = 游戏：{ $key }
context_booklet = 规则书：{ $shape }
context_section = 规则书“{ $section }”一节：{ $shape }
context_label = 套件的固定标签
context_key = { $key ->
        [name] 名称
        [text] 文本
        [back] 背面
        [defaults] 默认
        [about] 简介
        [tagline] 标语
        [credits] 制作人员
        [steps] 步骤
        [rows] 行
        [for] 对应
       *[other] { $key }
    }
context_heading = { $key ->
        [Context] 上下文
        [Source] 原文
        [English] 英文
        [Translation] 译文
        [Status] 状态
        [Earlier] 此前的原文
        [Key] 键
        [Stamp] 戳记
       *[other] { $title }
    }
context_optional-label = 可选标签，仅在使用某些打印选项、内置图标或网站时出现
context_term = 术语：多处用到
context_glossary = 词汇表：{ $words }
context_plurals = 单复数：{ $pattern }
context_form = 数量为 { $number } 时的词形
context_no-plurals = 单复数：请把 {"{"}n|one|many{"}"} 直接替换成该词。
context_stale-english = 英文译文待更新：它是按之前的原文翻译的。
advice_editor = 请在“译文”列修改文字，不要改动“原文”列。
advice_translator =
    请在“译文”列填写译文。各行可以排序和筛选。
    遇到 {"{"}n|card|cards{"}"} 时，只翻译第一条竖线之后的词。
    stale：原文有改动。请改正译文，或把“状态”设为 done。
    draft：尚未有人核对。请改正译文，或把“状态”设为 done。
advice_both =
    第一个工作表是游戏自己的文字；Labels 是套件的固定用语，比如打印指南。
    请保留每个 {"{"}占位符{"}"} 和表情符号：{"{"}cost{"}"} 会打印成数字或名称，参见“上下文”列。
    请保留 **加粗** 和 *斜体* 的星号；列表保持每行一项。
    清空单元格不会删除任何内容。完成后请以 .xlsx 格式发回。

## Finished pictures

help_size = 表格卡牌或成品图的尺寸。默认：根据图片判断。
help_picture-bleed = 成品图自带的出血。默认：根据图片大小判断。
noun_some-files = { QUOTED($files) }{ $more ->
        [0] {""}
       *[other] 及另外 { $more } 个文件
    }
noun_picture-and-more = “{ $path }”{ $more ->
        [0] {""}
       *[other] 及另外 { $more } 张
    }
noun_picture-copies = “{ $path }”打印 { $count } 张
noun_picture-back = “{ $back }”是“{ $path }”的牌背
picture-deck = 已将 { $count } 张图片作为卡牌{ $back ->
        [none] 。没有名为“back”的图片，因此没有通用牌背。
       *[other] ，并将“{ $back }”作为通用牌背。
    }
picture-names = 根据文件名：{ $readings }{ $more ->
        [0] 。
       *[other] ，另有 { $more } 项以此类推。
    }
    .hint = 如果不是这个意思，请重命名文件。“pnp list”可列出每张卡牌。
picture-names_not-back = 以下图片将作为卡牌打印，而不是牌背：{ noun_some-files }。
    .hint = 通用牌背请命名为 back.png。Fox.png 专用的牌背是同一文件夹中的“Fox back.png”。
picture-names_twins = 以下图片名称相同，将各打印成一张卡牌：{ noun_some-files }。
picture-backs = 根据文件名，{ QUOTED($files) }是同一个牌背。
    .hint = 请只保留一张，或连同各自的卡牌分别放入子文件夹。
picture-skipped = 以下文件未被识别为图片，不会打印：{ noun_some-files }。
picture-skipped_format = pnp 无法读取以下文件的格式，因此不会打印：{ noun_some-files }。
    .hint = 请分别导出为 PNG 或 JPEG 文件。
empty-deck_pictures = 此文件夹中只有牌背，没有卡牌图片。
    .hint = 请在旁边为每张卡牌放一张图片。
picture-size = { $basis ->
        [pixels] 根据图片的像素数
        [shape] 根据图片的比例
        [dpi] 根据图片标注的分辨率
       *[nothing] 将图片等比缩放到扑克牌大小以内
    }，卡牌尺寸定为 { $size } mm{ $preset ->
        [none] {""}
       *[other] （{ $preset }）
    }。
    .hint = 如需其他尺寸，请指定 --size，或在 game.yaml 中填写牌组的“size”。
picture-bleed_deck = 以下图片按四周各含 { $bleed } mm 出血处理，出血部分位于裁切线之外：{ noun_picture-and-more }。
    .hint = 要打印整张图，请指定 --picture-bleed none，或在牌组中写上“picture_bleed: none”。
picture-no-bleed = 以下图片按不含出血处理，需要时会镜像边缘来补足：{ noun_picture-and-more }。
    .hint = 如果有出血需要裁掉，请像 --picture-bleed 3 这样指定，或在牌组中写上“picture_bleed: 3mm”。
picture-turned = 以下图片已旋转 90 度以适应卡牌：{ noun_some-files }。
picture-shape = 以下图片与 { $size } mm 卡牌的比例不同，将完整打印并在两侧留白：{ noun_some-files }。
    .hint = 请裁剪图片、改用其他 --size 或 --picture-bleed，或让它们单独成为一个牌组，如放入子文件夹。
finished-picture = “{ $path }”看起来是一整张卡牌，但会缩小后印在图框里。
    .hint = 要打印成品图，请在牌组中写上 `template: picture`，或添加“template”列，每行都填“picture”。
missing-key_picture = “{ $card }”有一面使用了 `template: picture`，但没有“art”。
    .hint = 请指定图片，或改用其他模板。
bad-picture-bleed = “{ $text }”不是有效的出血宽度。
    .hint = 请填写 20 mm 以内的长度，如 3mm 或 0.125in，或填写 none。
unused-option_picture-bleed = 指定了图片的出血，但此牌组没有成品图。
    .hint = 它仅对使用自带 `template: picture` 的卡牌和牌背有效。
unused-option_size = 没有牌组使用 `template: picture`，因此 --size 和 --picture-bleed 不起作用。
    .hint = 请在 game.yaml 中填写牌组的“size”。
unused-option_loaded = “size”和“picture_bleed”无法改变已加载的游戏。
    .hint = 请把它们传给 pnp.load()。
no-folder_pictures = 图片文件夹中没有可翻译的文本。
    .hint = 请先用它新建游戏：pnp new FOLDER --from { $folder }

## One-sided printers, cutting machines and print shops

help_one-sided = 用于只能打单面的打印机：整套配件与规则书都单面打印。
help_guides = 裁切线的样式。默认：marks（角线）。
help_cut-files = 附加切割机用的 SVG 轮廓与定位标记。
help_calibrate_one-sided = 配合 --save：这台打印机只能打单面。
bad-guides = 无法识别裁切线样式“{ $value }”。
conflicting-options_one-sided = --layout { $layout } 要双面打印，不能与 --one-sided 同时使用。
    .hint = 请去掉其中一个；卡牌需要两面时，可改用 --layout fold。
conflicting-options_cut-files = --layout { $layout } 没有地方放定位标记，不能与 --cut-files 同时使用。
    .hint = 请去掉其中一个。打印机只能打单面时，可用 --one-sided。
conflicting-options_combined = --layout single 的卡牌页面与纸张大小不同，不能与 --combined 同时使用。
    .hint = 请去掉 --combined，把各个文件分别交给印刷店。
conflicting-options_marks-margin = --cut-files 的定位标记会落在 { $margin } mm 的页边距里。
    .hint = 请把 --margin 设为不超过 { $most }。
conflicting-options_marks-paper = { $paper } 纸太小，放不下 --cut-files 的定位标记。
    .hint = 请使用长宽都不小于 { $least } mm 的纸。
conflicting-options_calibrate = 测试页是双面的，--one-sided 只能在保存打印机时使用。
    .hint = 请加上 --save NAME，或去掉 --one-sided。
cut-by-hand = { $file } 没有切割文件，因为有配件放不进 { $paper } 纸的定位标记之间。
    .hint = 请手工裁切，或改用更大的纸。
backs-left-out_deck = 牌组“{ $deck }”的卡牌共用同一个牌背，--one-sided 不会打印牌背和上面的文字。
    .hint = 玩家需要看这些文字时，请加上 --layout fold。

## Themes

unknown-theme = 主题“{ $name }”不存在。
    .hint = 请选择 { OR($names) }。
bad-color_theme = 主题的“{ $key }”不是颜色。
    .hint = 请写成 "#2a7fb8"（带引号），或 navy 之类的颜色名。
missing-key_theme = 主题缺少“name”。
hint_write-theme = 请写成“theme: modern”或“theme: {"{"}name: modern, colors: {"{"}main: navy{"}}"}”。
template-syntax_fonts = “fonts”只能包含“title”和“body”，各填一个字体名或字体名列表。
help_theme = 外观主题：fantasy、sci-fi、brush、noir、modern 或 none。默认：游戏自身的主题。
result_try-theme = 想换一种外观，可以加上 --theme 并指定 { OR($names) }。

## Publishing

help_publish =
    生成网站，包含游戏的套件、卡牌和规则。

    { help_without-game }
help_publish_output = 网站所在的文件夹。默认：output/site。
result_published = { NUMBER($kits) } 份套件，共 { NUMBER($files) } 个文件、{ $size } MB。请打开 { $index }，或上传整个文件夹。
cannot-write_site = 这是一个文件，而网站需要文件夹。
    .hint = 请用 -o 指定文件夹。
paper-left-out = 网站跳过了一份 { $paper } 纸张的套件。{ $reason }
site-too-large = itch.io 最多接受 { NUMBER($files) } 个文件、{ NUMBER($megabytes) } MB，此网站超出了上限。
    .hint = 请换一个托管平台，或复制一份游戏，减少语言或变体规则后再发布。
untranslated-site = 网站自身的部分文字没有 { $language } 译文。
    .hint = 请用“pnp translate -l { $language } --export FILE.xlsx”导出，再翻译 Labels 工作表中以 site_ 开头的各行。

## A variant's changes to a board

unknown-route = 没有“{ $name }”这条路线。
    .hint = 路线的 id 由两端地点的 id 组成，例如“mill-pans”。新增的路线需要写“between”。

## Dice

small-words = 骰子“{ $id }”上的文字会印得非常小。
    .hint = 请缩短文字、改用图案，或为骰子设置“size: { $size }mm”。

## Exporting mats and pads

export-size_aid = pnp 不知道印厂对“{ $id }”的尺寸要求，因此加上与扑克牌相同的出血。
    .hint = 请把“size”设为印厂提供的面板或计分表尺寸，再用文件对照印厂的模板。

## 老式打印机

help_flatten = 去除透明效果，适合打印很慢或内存不足的打印机。
setup_no-wheel = 上面提到的库没有适用于这个 Python 的预编译版本。请到 python.org 安装 64 位的 Python（如果现在用的是最新版，请改装上一版），删除 .venv 文件夹，再用该 Python 重新运行。
setup_no-wheel-arm = 上面提到的库没有适用于 ARM 版 Windows 的预编译版本。请到 python.org 安装 x64 版的 Python（ARM 版 Windows 11 也能运行），删除 .venv 文件夹，再用该 Python 重新运行。

## Importing a rule document

no-game_in-document = 这个文件里找不到游戏：没有卡牌表格或列表、没有配件，也没有注明人数的规则。
    .hint = 请把卡牌和张数写成表格或列表，放在“事件卡”这类标题下面。
no-game_document = 这是规则文档，不是游戏或表格。
    .hint = 请先把它转成游戏：pnp new my-game --from "{ $path }"
bad-document = 这个文件无法作为规则文档读取。
    .hint = 请另存为不带密码的 Word（.docx）、Markdown 或纯文本文件。
hint_fewer-levels = 请减少列表和引用的层数。
import-took = 已采用：{ $what }。
import-took_part = { $section ->
        [decks] 牌组“{ $name }”，共 { $kinds } 种卡牌
        [tokens] 标记物“{ $name }”
        [dice] 骰子“{ $name }”
        [boards] 版图“{ $name }”
       *[supplies] “{ $name }”，由玩家自备
    }
import-took_title = 已采用：名称“{ $name }”，语言 { $language }。
import-took_fact = 已采用：{ $key ->
        [players] 人数
        [minutes] 游戏时长（分钟）
        [age] 年龄
       *[credits] 设计者
    } { $value }。
import-took_print-table = 已采用：“{ $name }”在各人数下的数量。
import-assumed_title = 假定：文档没有标题，游戏暂名为“{ $name }”。
import-assumed_no-players = 假定：文档没有写人数，所有人数共用一份套件。
import-assumed_players = 假定：规则提到的人数是 { $players } 人，就以此为游戏人数。
import-assumed_one-back = 假定：所有卡牌要洗在一起，所以各牌组共用一种牌背。
import-assumed_most-players = 假定：文档没有写人数上限，暂定为 { $players } 人。
import-assumed_short-title = 假定：完整名称放不进规则书的页面，简称为“{ $name }”。
import-assumed_theme = 假定：主题“{ $theme }”适合这款游戏。
import-assumed_alike = 假定：文档没有进一步说明，{ $count } 张“{ $name }”全都相同。
import-assumed_shared = 假定：“{ $name }”的 { $total } 张，由没写张数的 { $kinds } 种卡牌平分。
import-assumed_count = 假定：“{ $header }”列是张数，因为它的合计正好等于写明的总数。
import-assumed_single = 假定：“{ $name }”中没写张数的 { $kinds } 种卡牌各 1 张。
import-assumed_scaled = 假定：人数较少时，“{ $name }”的每种卡牌按比例减少。
import-assumed_gap = 假定：表格没有 { AND($counts) } 人的数量，沿用最接近的较多人数。
import-assumed_per-seat = 假定：每位玩家各有一个自己颜色的“{ $name }”。
import-assumed_marker = 假定：有一个起始玩家标记；游戏至少要有一个配件，而文档没有描述可打印的配件。
import-assumed_symbols = 假定：图例没有地图上的{ AND(QUOTED($symbols)) }，直接以符号为名。
import-assumed_glyph = 假定：所有字体都没有{ AND(QUOTED($signs)) }，改印“{ $stand_in }”。
import-assumed_size = 假定：“{ $name }”的尺寸用 { $size }，文字才放得下。
import-assumed_flattened = 假定：这段内容放不进规则书，改排成普通段落。
import-assumed_erratum = 假定：写错的是总数，已列入勘误。{ $contradiction }
import-left_table = 保留为正文：表头为{ QUOTED($header) }的表格。
import-left_drawing = 保留为正文：一幅示意图，它不是带图例的格子地图。
import-left_figures = 保留为正文：{ QUOTED($names) }的数字，无法用作打印数量。
import-left_undescribed = 请自行制作：“{ $name }”。文档没有写上面要印什么。
import-left_picture = 未收入：一张图片。请把它放进 art/，再加到规则书里。
import-left_part = 保留为正文：“{ $name }”无法打印。{ $fault }
import-left_key = 未收入：“{ $key }”无法打印。{ $fault }
import-left_prose = 保留为正文：其余所有文字，都在规则书 { $file }。
import-unmended = 这个问题无法自动修正，“pnp check”会指出位置。{ $fault }

## What an imported game's files say

comment_imported =
    由 { $file } 转成，注释里的行号指的是该文档。规则书在 rules/。
    随意修改后，在这个文件夹运行 `pnp build`。`pnp check` 会找出错误。
comment_line = 第 { $line } 行
comment_seat = 玩家 { $number }
comment_first-player = 起始玩家
comment_errata = 勘误
comment_erratum = { $name }：原规则写的是 { $stated }，但{ $kind ->
        [boards] 地图上实际有
       *[decks] 卡牌加起来是
    } { $found }。

## Icons

missing-file_icon = 没有名为“{ $name }”的图标或文件。
    .hint = 请用这条命令查找图标：pnp icons 关键词
missing-file_bare-icon = 文件“{ $name }”不存在。
    .hint = 如果要用内置图标，请写成 icon:{ $name }。
no-icons = 没有与“{ $words }”相符的图标。
    .hint = 请换成常见事物的名称，比如剑、金币、树；用英文能找到更多。
hint_icons = 是不是想用 { OR($names) }？“pnp icons 关键词”可以找到更多。
result_icons = 找到 { NUMBER($count) } 个图标。用法：art: icon:{ $name }，或在文本里写 { "{" }icon:{ $name }{ "}" }。
help_icons = 用中文或英文关键词查找内置图标。

## JSON files

bad-json =
    { $wanted ->
        [comma] JSON 格式错误：这里缺少逗号或右括号。
        [key] JSON 格式错误：这里应该是带双引号的键。
        [colon] JSON 格式错误：这里缺少冒号。
        [escape] JSON 格式错误：这段文本里的反斜杠构不成字符。
       *[value] JSON 格式错误：这里应该有一个值。
    }
    .hint = 键和文本都要加英文双引号；其中的引号和反斜杠，前面要再加一个反斜杠。
bad-json_twice = 同一个对象里，“{ $key }”出现了两次。
    .hint = 请只保留一个。
bad-json_no-list = 这个 JSON 文件里没有卡牌列表。
    .hint = 请写成列表，每张牌一个对象：[{ "{" }"名称": "冲刺", "数量": 2{ "}" }]。
bad-json_mixed = 这一项与列表里其他项的类型不同。
    .hint = 请全部写成对象，或者全部写成单元格的列表。
bad-json_nested = 这个值嵌套太深，无法印在牌上。
    .hint = 请改成文本、数字，或者由它们组成的列表。
cannot-edit_kind = pnp 可以读取 { $path }，但不能修改这类文件，因此没有写入任何内容。
    .hint = 请用原来的软件编辑，或者另存为 .xlsx 或 .csv 再使用。

## 在工作台编辑

changed-elsewhere = { $path } 刚才在别处被修改过，所以没有写入。
    .hint = 页面显示的是文件当前的内容。如果仍要修改，请再改一次。
cannot-undo = 这项修改太久了，无法撤销。
too-large_request = 页面一次最多只能发送 { $amount } MB。
    .hint = 更大的文件请自行复制到游戏文件夹。
bad-name_folder = “{ $name }”不能用作文件夹名称。
    .hint = 请用不含斜杠的简单名称，例如 my-game。
no-game_served = 这个工作台没有打开游戏“{ $name }”。
    .hint = 请刷新页面。
cannot-edit_file = 无法在其余内容原样不动的情况下保存 { $path }，所以没有写入。
    .hint = 请用其他程序把它保存为 UTF-8，再试一次。
cannot-edit_encoding = { $path } 的编码是 { $encoding }，存不下“{ $text }”，所以没有写入。
    .hint = 请把文件保存为 UTF-8，再试一次。
cannot-edit_yaml = 这样会连带改动 { $path } 的其他内容，所以没有写入。
    .hint = 这几行可能通过锚点（&name）与其他卡牌共用。请用文本编辑器修改。
cannot-edit_sheet = 这样修改后，{ $path } 读出来的内容会与预期不同，所以没有写入。
    .hint = 空行，或看起来像标题、合计的行，都不算卡牌。合并的单元格和带有图片或批注的行，请用表格软件修改。旧编码的 CSV 文件请先保存为 UTF-8。
cannot-edit_formula = 这个单元格是公式，所以没有写入。
    .hint = 请用表格软件修改。
cannot-edit_last-row = 工作表至少要保留一张卡牌。
    .hint = 请先添加另一张卡牌。
bad-name_field = “{ $name }”不能用作字段名称。
too-large_cell = 一个单元格最多只能有 { NUMBER($most) } 个字符。
bad-picture_dropped = “{ $name }”不是 pnp 能读取的图片。
    .hint = 请使用 PNG、JPEG、WebP 或 SVG 文件。

## Slips that are not where they show

fault_of-many = { $first }用这个模板绘制的另外 { $others } 件也是如此。
    .hint = 这么多配件不太可能同时写错，请先检查模板的这一处。
piece-too-large_margin = { $margin } mm 的页边距过大。{ $what }需要 { $width } x { $height } mm，而 { $paper } 纸只剩 { $page_width } x { $page_height } mm。
    .hint = 请把页边距设为不超过 { $most } mm。家用打印机需要 4 到 6.5 mm。

## The kit that a user of the workbench has

bad-baseline_page = 找不到版次代码为“{ $code }”的套件：没有在这里下载过，output 文件夹中也没有。
    .hint = 请核对纸边印的代码，或选择该套件的 manifest.json。

## Starting a game on the page

too-large_start = 创建游戏时最多只能用 { NUMBER($most) } 个文件，合计 { $amount } MB。
    .hint = 请先用较少或较小的图片，其余的以后再加。
bad-start_kind = { $count ->
        [0] 这里没有可以用来创建游戏的文件。
       *[other] 无法用{ QUOTED($names) }创建游戏。
    }
    .hint = 请提供表格（CSV、XLSX、ODS、XLS、JSON）、规则文档（DOCX、Markdown、纯文本）或图片。
bad-start_several = 创建游戏只需要一份表格或文档，这里却有好几份：{ QUOTED($names) }。
    .hint = 请只提供一份；它用到的图片可以一起提供。
bad-start_twice = 有两个文件都叫“{ $name }”。
    .hint = 请给其中一个改名。
bad-start_game = 这里面有 game.yaml，已经是一款游戏了。
    .hint = 请这样打开：pnp serve 文件夹
import-left_files = 有 { NUMBER($count) } 个文件没有用到，包括{ QUOTED($names) }。

## Help

help_without-game = 不指定 GAME 时，使用当前文件夹中的游戏；如果没有，则使用自带的游戏。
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
help_calibrate_lang = 测试页的语言：en（默认）、zh-TW 或 zh-CN。
help_check_json = 以 JSON 输出检查结果。
help_check_strict = 有警告也视为不通过。
help_export_to = The Game Crafter、MakePlayingCards 或 Tabletop Simulator。
help_export_lang = 语言。默认：游戏的原文语言。
help_export_variant = 导出该变体规则的配件。
help_export_url = 用于 tts：存放图片的网址。默认：本机。
help_list_lang = 语言。默认：游戏的原文语言。
help_list_variant = 列出该变体规则专用的配件。
help_list_json = 以 JSON 输出列表。
help_new_from = 表格、图片文件夹，或要复制的自带游戏。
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

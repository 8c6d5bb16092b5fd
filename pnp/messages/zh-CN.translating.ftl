## Translating: fallbacks, editors and records

unknown-language_fallback = 游戏里没有“{ $text }”这种语言，不能用作后备语言。
    .hint = 请改成 { OR($known) }，或者先用“pnp translate -l TAG”新建该语言。
fallback-cycle = 这些语言的后备语言形成了循环：{ $chain }。
    .hint = 请删掉其中一个文件里的“fallback”。原文总是排在最后，无需指定。
untranslated-labels_fallback = 套件的固定标签还没有全部译成 { $language }，所以打印 { $printed } 的标签。
    .hint = “pnp translate”会把它们添加到 locales/{ $language }.yaml，供你翻译。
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
context_label = 套件的固定标签：{ $name }
context_term = 术语：多处用到
context_glossary = 词汇表：{ $words }
context_plurals = 单复数：{ $pattern }
context_form = 数量为 { $number } 时的词形
context_no-plurals = 单复数：请把 {"{"}n|one|many{"}"} 直接替换成该词。
context_stale-english = 英文译文待更新：它是按之前的原文翻译的。
advice_editor = 请在 Translation 列修改文字，不要改动 Source 列。
advice_translator =
    请在 Translation 列填写译文。各行可以排序和筛选。
    遇到 {"{"}n|card|cards{"}"} 时，只翻译第一条竖线之后的词。
    stale：原文有改动。请改正译文，或把 Status 设为 done。
    draft：尚未有人核对。请改正译文，或把 Status 设为 done。
advice_both =
    第一个工作表是游戏自己的文字；Labels 是套件的固定用语，比如打印指南。
    请保留每个 {"{"}占位符{"}"} 和表情符号：{"{"}cost{"}"} 会打印成数字或名称，参见 Context 列。
    请保留 **加粗** 和 *斜体* 的星号；列表保持每行一项。
    清空单元格不会删除任何内容。完成后请以 .xlsx 格式发回。

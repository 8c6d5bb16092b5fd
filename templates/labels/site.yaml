format: 1
labels:
  site_print: {en: Print and play, zh-TW: 下載列印, zh-CN: 下载打印}
  site_cards: {en: Cards, zh-TW: 卡牌, zh-CN: 卡牌}
  site_rules: {en: Rules, zh-TW: 規則, zh-CN: 规则}
  site_credits: {en: Credits, zh-TW: 製作名單, zh-CN: 制作名单}
  site_cover: {en: The game's cover, zh-TW: 遊戲封面, zh-CN: 游戏封面}
  site_get: {en: Print the game, zh-TW: 列印遊戲, zh-CN: 打印游戏}
  site_read: {en: Read the rules, zh-TW: 閱讀規則, zh-CN: 阅读规则}
  site_language: {en: Language, zh-TW: 語言, zh-CN: 语言}
  site_paper: {en: Paper, zh-TW: 紙張, zh-CN: 纸张}
  site_base_game: {en: Base game, zh-TW: 基本規則, zh-CN: 基础规则}
  site_change: {en: Change, zh-TW: 變更, zh-CN: 更改}
  site_download: {en: Download the whole kit, zh-TW: 下載全套檔案, zh-CN: 下载全套文件}
  site_separately: {en: Or one file at a time, zh-TW: 或個別下載, zh-CN: 或单独下载}
  site_file:
    en: "PDF, {count} {count|page|pages}, {size}\u00a0MB"
    zh-TW: "PDF，{count} 頁，{size} MB"
    zh-CN: "PDF，{count} 页，{size} MB"
  site_actual_size:
    en: Print at **actual size (100%)**. The first page says what to do.
    zh-TW: 請以**實際大小（100%）**列印，做法見第一頁。
    zh-CN: 请按**实际大小（100%）**打印，做法见第一页。
  site_other_pieces: {en: Other pieces, zh-TW: 其他配件, zh-CN: 其他配件}
  site_search: {en: Search names and text, zh-TW: 搜尋名稱或內文, zh-CN: 搜索名称或文字}
  site_found: {en: "Found:", zh-TW: 符合項目：, zh-CN: 匹配项：}
  site_nothing_found: {en: Nothing matches., zh-TW: 沒有符合的項目。, zh-CN: 没有匹配项。}

format: 1
labels:
  cell_cover:
    en: Cover for {cell}
    zh-TW: "{cell}格蓋片"
    zh-CN: "{cell}格盖片"
  title_guide: {en: Printing guide, zh-TW: 列印指南, zh-CN: 打印指南}
  title_cards: {en: Cards, zh-TW: 卡牌, zh-CN: 卡牌}
  title_tokens: {en: Tokens, zh-TW: 指示物, zh-CN: 标记物}
  title_board: {en: Boards, zh-TW: 圖板, zh-CN: 版图}
  title_board_small: {en: Small boards, zh-TW: 小型圖板, zh-CN: 小号版图}
  title_rules: {en: Rules, zh-TW: 規則書, zh-CN: 规则书}
  title_booklet: {en: Rule booklet, zh-TW: 規則手冊, zh-CN: 规则手册}
  title_box: {en: Tuck box, zh-TW: 牌盒, zh-CN: 牌盒}
  title_kit: {en: Whole kit, zh-TW: 全套檔案, zh-CN: 全套文件}

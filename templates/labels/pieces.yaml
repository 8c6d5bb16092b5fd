format: 1
labels:
  pawn_base:
    en: Base
    zh-TW: 底座
    zh-CN: 底座
  pawn_glue:
    en: Glue
    zh-TW: 黏貼處
    zh-CN: 粘贴处
  draw_pile:
    en: Draw pile
    zh-TW: 牌庫
    zh-CN: 抽牌堆

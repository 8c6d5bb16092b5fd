format: 1
labels:
  booklet_players: {en: Players, zh-TW: 人數, zh-CN: 人数}
  booklet_age: {en: Age, zh-TW: 年齡, zh-CN: 年龄}
  booklet_minutes: {en: Minutes, zh-TW: 分鐘, zh-CN: 分钟}
  booklet_count: {en: Copies, zh-TW: 數量, zh-CN: 数量}
  booklet_text: {en: Effect, zh-TW: 效果, zh-CN: 效果}
  booklet_contents: {en: Contents, zh-TW: 目錄, zh-CN: 目录}
  booklet_for_variants: {en: For the variants, zh-TW: 變體規則用, zh-CN: 变体规则用}
  booklet_variant: {en: Variant, zh-TW: 變體規則, zh-CN: 变体规则}
  booklet_in_variant:
    en: "{name} ({variant})"
    zh-TW: "{name}（{variant}）"
    zh-CN: "{name}（{variant}）"
  booklet_scores: {en: Games played, zh-TW: 戰績紀錄, zh-CN: 战绩记录}
  booklet_date: {en: Date, zh-TW: 日期, zh-CN: 日期}
  booklet_who_played: {en: Players, zh-TW: 玩家, zh-CN: 玩家}
  booklet_winner: {en: Winner, zh-TW: 贏家, zh-CN: 胜者}
  booklet_notes: {en: Notes, zh-TW: 筆記, zh-CN: 笔记}

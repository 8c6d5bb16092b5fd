# Player mats.
format: 1
labels:
  title_mats: {en: Player mats, zh-TW: 玩家圖板, zh-CN: 玩家面板}
  print_file_mats:
    en: "{count} {count|mat|mats}"
    zh-TW: "{count}塊玩家圖板"
    zh-CN: "{count}块玩家面板"
  print_step_mats:
    en: "**Mats.** Trim each at its corner marks."
    zh-TW: "**玩家圖板。**沿四角的裁切線裁下。"
    zh-CN: "**玩家面板。**沿四角的裁切线裁下。"
  print_step_join_mats:
    en: "**Mats.** Trim each at its corner marks. Where one is in parts, match the numbered arrows first, then tape the parts from behind."
    zh-TW: "**玩家圖板。**沿四角的裁切線裁下。分成數塊的，先依箭頭號碼排好，再從背面貼上膠帶。"
    zh-CN: "**玩家面板。**沿四角的裁切线裁下。分成几块的，先按箭头编号摆好，再从背面贴上胶带。"

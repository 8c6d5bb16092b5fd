# Score pads.
format: 1
labels:
  title_pads: {en: Score sheets, zh-TW: 計分表, zh-CN: 计分表}
  print_file_pads:
    en: "{count} score {count|sheet|sheets}"
    zh-TW: "{count}張計分表"
    zh-CN: "{count}张计分表"
  print_step_pads:
    en: "**Score sheets.** Cut them apart, and bring a pencil. Print this file again when they run out."
    zh-TW: "**計分表。**逐張裁開，並準備一支筆。用完時再印一次這個檔案即可。"
    zh-CN: "**计分表。**逐张裁开，并准备一支笔。用完后再打印一次这个文件即可。"
  print_step_join_pads:
    en: "**Score sheets.** Trim each at its corner marks. Where one is in parts, match the numbered arrows first, then tape the parts from behind."
    zh-TW: "**計分表。**沿四角的裁切線裁下。分成數塊的，先依箭頭號碼排好，再從背面貼上膠帶。"
    zh-CN: "**计分表。**沿四角的裁切线裁下。分成几块的，先按箭头编号摆好，再从背面贴上胶带。"

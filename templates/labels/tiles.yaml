# Tiles, two-sided tokens, and cards with an outline of their own.
format: 1
labels:
  title_tiles:
    en: Tiles
    zh-TW: 板塊
    zh-CN: 板块
  print_file_tiles:
    en: "{count} {count|tile|tiles}"
    zh-TW: "{count}片板塊"
    zh-CN: "{count}块板块"
  box_holds_tiles:
    en: For {count} {count|tile|tiles}, {thickness} mm each
    zh-TW: 可裝{count}片板塊，每片厚{thickness} mm
    zh-CN: 可装{count}块板块，每块厚{thickness} mm
  print_try_sheet:
    en: Try one two-sided sheet on plain paper and hold it to the light. If the backs are out of line, **pnp calibrate** measures the correction.
    zh-TW: 先用影印紙試印一張雙面的，再對著光檢查。正反面沒對齊時，可用 **pnp calibrate** 量出修正值。
    zh-CN: 先用普通纸试打一张双面的，再对着光检查。正反面没对齐时，可用 **pnp calibrate** 测出修正值。
  print_no_backs:
    en: "**{file}** has fronts only. For the backs too, build the kit with **--layout duplex** or **--layout fold**."
    zh-TW: "**{file}** 只有正面。需要背面時，請改用 **--layout duplex** 或 **--layout fold** 產生檔案。"
    zh-CN: "**{file}** 只有正面。需要背面时，请改用 **--layout duplex** 或 **--layout fold** 生成文件。"
  print_step_fold_pieces:
    en: "**Two-sided pieces.** Crease each sheet that has a dashed line, print outwards. Glue the halves together, and cut only when they are dry."
    zh-TW: "**雙面配件。**有虛線的紙張請沿線對摺，圖案朝外，黏合兩半，晾乾後再剪。"
    zh-CN: "**双面配件。**有虚线的纸张请沿线对折，图案朝外，粘合两半，晾干后再剪。"
  print_step_tiles:
    en: "**Tiles.** Cut from the front, along the fine lines. Where two tiles touch, one cut serves both."
    zh-TW: "**板塊。**從正面沿細線剪下。兩片相連的地方，剪一刀就好。"
    zh-CN: "**板块。**从正面沿细线剪下。两块相连的地方，剪一刀即可。"
  print_step_hexes:
    en: "**Hexes.** Follow the zigzag between two rows with scissors, turning the paper at each corner. Then snip each strip into tiles."
    zh-TW: "**六角板塊。**先用剪刀沿兩排之間的鋸齒線剪成長條，遇到轉角就轉動紙張，再把長條剪成單片。"
    zh-CN: "**六边形板块。**先用剪刀沿两排之间的锯齿线剪成长条，遇到拐角就转动纸张，再把长条剪成单块。"
  print_step_shaped:
    en: "**Shaped cards.** Cut from the front, along the fine outline round each."
    zh-TW: "**異形卡牌。**從正面沿每張牌的細框線剪下。"
    zh-CN: "**异形卡牌。**从正面沿每张牌的细框线剪下。"

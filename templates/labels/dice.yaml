# Dice.
format: 1
labels:
  title_dice: {en: Dice, zh-TW: 骰子, zh-CN: 骰子}
  print_file_dice:
    en: "{count} {count|die|dice}"
    zh-TW: "{count}顆骰子"
    zh-CN: "{count}颗骰子"
  print_step_dice:
    en: "**Dice.** Cut along the solid line and score the dashed ones. Fold with the print outwards, and glue each tab under the face that it meets. Close a face without tabs last."
    zh-TW: "**骰子。**沿實線剪下，在虛線上壓出摺痕。圖案朝外摺起，把黏貼處黏在相鄰那一面的內側，最後蓋上沒有黏貼處的一面。"
    zh-CN: "**骰子。**沿实线剪下，在虚线上压出折痕。图案朝外折起，把粘贴处粘在相邻一面的内侧，最后合上没有粘贴处的一面。"
  print_step_stickers:
    en: "**Dice stickers.** Print their sheets on label paper, or use glue. Stick them on blank dice, the first opposite the last. On four-sided dice, like corners meet."
    zh-TW: "**骰子貼紙。**用標籤貼紙列印，或自行上膠。貼在空白骰子上，第一張與最後一張相對；四面骰則讓相同的角相接。"
    zh-CN: "**骰子贴纸。**用不干胶纸打印，或自行涂胶。贴在空白骰子上，第一张与最后一张相对；四面骰则让相同的角相接。"

## One-sided printers, cutting machines and print shops

help_one-sided = 用于只能打单面的打印机：整套配件与规则书都单面打印。
help_guides = 裁切线的样式。默认：marks（角线）。
help_cut-files = 附加切割机用的 SVG 轮廓与定位标记。
help_calibrate_one-sided = 配合 --save：这台打印机只能打单面。
bad-guides = 无法识别裁切线样式“{ $value }”。
conflicting-options_one-sided = --layout { $layout } 要双面打印，不能与 --one-sided 同时使用。
    .hint = 请去掉其中一个；卡牌需要两面时，可改用 --layout fold。
conflicting-options_cut-files = --layout { $layout } 没有地方放定位标记，不能与 --cut-files 同时使用。
    .hint = 请去掉其中一个。打印机只能打单面时，可用 --one-sided。
conflicting-options_combined = --layout single 的卡牌页面与纸张大小不同，不能与 --combined 同时使用。
    .hint = 请去掉 --combined，把各个文件分别交给印刷店。
conflicting-options_marks-margin = --cut-files 的定位标记会落在 { $margin } mm 的页边距里。
    .hint = 请把 --margin 设为不超过 { $most }。
conflicting-options_marks-paper = { $paper } 纸太小，放不下 --cut-files 的定位标记。
    .hint = 请使用长宽都不小于 { $least } mm 的纸。
conflicting-options_calibrate = 测试页是双面的，--one-sided 只能在保存打印机时使用。
    .hint = 请加上 --save NAME，或去掉 --one-sided。
cut-by-hand = { $file } 没有切割文件，因为有配件放不进 { $paper } 纸的定位标记之间。
    .hint = 请手工裁切，或改用更大的纸。
backs-left-out_deck = 牌组“{ $deck }”的卡牌共用同一个牌背，--one-sided 不会打印牌背和上面的文字。
    .hint = 玩家需要看这些文字时，请加上 --layout fold。

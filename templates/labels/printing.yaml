# The strip on each sheet, the printing guide and the tuck box.
format: 1
labels:
  print_players:
    en: "{count} {count|player|players}"
    zh-TW: "{count}人"
    zh-CN: "{count}人"
  print_sheet:
    en: Sheet {number}/{total}
    zh-TW: 第{number}/{total}張
    zh-CN: 第{number}/{total}张
  print_sheet_back:
    en: Sheet {number}/{total}, back
    zh-TW: 第{number}/{total}張背面
    zh-CN: 第{number}/{total}张背面
  print_tile:
    en: row {row}, column {column}
    zh-TW: 由上數第{row}塊、由左數第{column}塊
    zh-CN: 上起第{row}块、左起第{column}块

  print_guide:
    en: Printing guide
    zh-TW: 列印指南
    zh-CN: 打印指南
  print_partial:
    en: This is part of a kit. Add it to the set that you already have, on the same paper.
    zh-TW: 這份檔案只含部分配件。請用相同的紙張列印，再加入現有的遊戲。
    zh-CN: 这份文件只含部分配件。请用相同的纸张打印，再加入已有的游戏。
  print_nothing:
    en: There is nothing new to print.
    zh-TW: 沒有需要加印的配件。
    zh-CN: 没有需要补印的配件。
  print_heading_print:
    en: Print
    zh-TW: 列印
    zh-CN: 打印
  print_heading_assemble:
    en: Cut and assemble
    zh-TW: 裁切與組裝
    zh-CN: 裁切与组装
  print_heading_bring:
    en: What to bring
    zh-TW: 需要自備
    zh-CN: 需要自备
  print_heading_take_out:
    en: Take out of your set
    zh-TW: 從現有配件中移除
    zh-CN: 从已有配件中移除
  print_take_out_more:
    en: And {count} more; manifest.json has the whole list.
    zh-TW: 另有{count}個，完整清單請見 manifest.json。
    zh-CN: 另有{count}个，完整清单见 manifest.json。
  print_edition:
    en: Edition **{code}**, as printed on the sheets. When the game changes, **pnp build --since {code}** prints only what differs.
    zh-TW: 版次 **{code}**，紙邊也印有這個代碼。遊戲修改後，用 **pnp build --since {code}** 就能只印有變動的部分。
    zh-CN: 版次 **{code}**，纸边也印有这个代码。游戏修改后，用 **pnp build --since {code}** 即可只打印有改动的部分。

  print_column_file:
    en: File
    zh-TW: 檔案
    zh-CN: 文件
  print_column_sheets:
    en: Sheets
    zh-TW: 張數
    zh-CN: 张数
  print_column_paper:
    en: Print on
    zh-TW: 紙張
    zh-CN: 纸张
  print_column_sides:
    en: Sides
    zh-TW: 單雙面
    zh-CN: 单双面
  print_file_cards:
    en: "{count} {count|card|cards}"
    zh-TW: "{count}張卡牌"
    zh-CN: "{count}张卡牌"
  print_file_tokens:
    en: "{count} {count|piece|pieces}"
    zh-TW: "{count}個配件"
    zh-CN: "{count}个配件"
  print_file_board:
    en: "{count} {count|board|boards}"
    zh-TW: "{count}塊圖板"
    zh-CN: "{count}块版图"
  print_file_board_small:
    en: Or a smaller board
    zh-TW: 備選的小型圖板
    zh-CN: 备选的小号版图
  print_file_booklet:
    en: The rules
    zh-TW: 規則書
    zh-CN: 规则书
  print_file_box:
    en: Card box
    zh-TW: 牌盒
    zh-CN: 牌盒
  print_card_stock:
    en: Card, 200–300 g/m²
    zh-TW: 卡紙 200–300 g/m²
    zh-CN: 卡纸 200–300 g/m²
  print_paper:
    en: Paper, 80–120 g/m²
    zh-TW: 影印紙 80–120 g/m²
    zh-CN: 复印纸 80–120 g/m²
  print_one_sided:
    en: One-sided
    zh-TW: 單面
    zh-CN: 单面
  print_flip_long:
    en: Two-sided, flip on **long** edge
    zh-TW: 雙面，**長邊**翻頁
    zh-CN: 双面，**长边**翻转
  print_flip_short:
    en: Two-sided, flip on **short** edge
    zh-TW: 雙面，**短邊**翻頁
    zh-CN: 双面，**短边**翻转

  print_actual_size:
    en: Choose **{paper}** paper and **Actual size (100%)**, never “Fit to page”. Check the ruler at the edge of the first sheet against a real one.
    zh-TW: 紙張選 **{paper}**，縮放選**實際大小（100%）**，不要選「符合頁面」。印出第一張後，拿尺核對紙邊的刻度。
    zh-CN: 纸张选 **{paper}**，缩放选**实际大小（100%）**，不要选“适合页面”。打出第一张后，用尺子核对纸边的刻度。
  print_try_first:
    en: Try the first sheet of cards on plain paper and hold it to the light. If the backs are out of line, **pnp calibrate** measures the correction.
    zh-TW: 先用影印紙試印第一張卡牌，再對著光檢查。正反面沒對齊時，可用 **pnp calibrate** 量出修正值。
    zh-CN: 先用普通纸试打第一张卡牌，再对着光检查。正反面没对齐时，可用 **pnp calibrate** 测出修正值。
  print_offset:
    en: The backs are offset by **{offset}** to suit one printer. On another they will be out of line.
    zh-TW: 背面已針對特定印表機位移 **{offset}**，換一台列印就會對不齊。
    zh-CN: 背面已针对特定打印机偏移 **{offset}**，换一台打印就会对不齐。
  print_rules_on_screen:
    en: "**rules.pdf** has the same rules in reading order, for a screen. It needs no printing."
    zh-TW: "**rules.pdf** 是依閱讀順序排列的同一份規則，供螢幕閱讀，不必列印。"
    zh-CN: "**rules.pdf** 是按阅读顺序排列的同一份规则，供屏幕阅读，无需打印。"
  print_by_hand:
    en: If your printer prints only one side
    zh-TW: 印表機不支援雙面列印時
    zh-CN: 打印机不支持双面打印时
  print_by_hand_steps:
    en: Print the odd pages, turn the stack over as shown, put it back and print the even pages. Printers feed differently, so try two sheets first. Against the light, ruler must lie behind ruler; if the sheet numbers differ, print the even pages in reverse order.
    zh-TW: 先印奇數頁，照圖把整疊紙翻面放回紙匣，再印偶數頁。各機型進紙方式不同，請先試印兩張：對著光看，兩面的刻度應該重疊；若兩面的張數編號不同，請將偶數頁改為反向列印。
    zh-CN: 先打奇数页，按图把整叠纸翻面放回纸盒，再打偶数页。各机型进纸方式不同，请先试打两张：对着光看，两面的刻度应当重合；若两面的张数编号不同，请将偶数页改为逆序打印。

  print_step_fold:
    en: "**Fold.** Crease each card sheet on its dashed line, print outwards. Glue the halves together, with thin card between them if you like, and let them dry flat."
    zh-TW: "**對摺。**沿虛線把卡牌紙對摺，圖案朝外，再黏合兩半（中間可夾一層薄卡紙），壓平晾乾。"
    zh-CN: "**对折。**沿虚线把卡牌纸对折，图案朝外，再粘合两半（中间可夹一层薄卡纸），压平晾干。"
  print_step_cut:
    en: "**Cards.** Cut from the front, from mark to mark. With a knife, stop short of the paper’s edge, so that the marks stay until the last cut."
    zh-TW: "**卡牌。**從正面對準兩端的裁切線下刀。用美工刀時不要割到紙邊，裁切線才能留到最後一刀。"
    zh-CN: "**卡牌。**从正面对准两端的裁切线下刀。用美工刀时不要划到纸边，裁切线才能留到最后一刀。"
  print_step_sleeve:
    en: "**Sleeves.** The backs are not printed. Use opaque sleeves, with a different colour for each deck."
    zh-TW: "**牌套。**這份檔案不含牌背，請使用不透明牌套，每個牌庫各用一種顏色。"
    zh-CN: "**牌套。**这份文件不含牌背，请使用不透明牌套，每个牌堆各用一种颜色。"
  print_step_marks:
    en: "**Small marks.** A piece marked with a number and a plus is for that many players or more; one marked with a name is for that variant. If its mark gives several reasons, any one is enough. Leave it out only if none holds."
    zh-TW: "**小標記。**標有數字和加號的配件，人數達到該數字才使用；標有名稱的，玩該變體時使用。標了不只一項時，符合其中一項就要用；都不符合才收起來。"
    zh-CN: "**小标记。**标有数字和加号的配件，人数达到该数字才使用；标有名称的，玩该变体时使用。标了不止一项时，符合其中一项就要用；都不符合才收起来。"
  print_step_tokens:
    en: "**Tokens.** Cut along the fine outlines or between the marks. Glued to cardboard first, they are easier to pick up."
    zh-TW: "**指示物。**沿細框線或裁切線剪下。先貼在厚紙板上再剪，會更好拿。"
    zh-CN: "**标记物。**沿细框线或裁切线剪下。先贴在硬纸板上再剪，会更好拿。"
  print_step_pawns:
    en: "**Pawns.** Cut each out in one piece. Fold it at the top with the pictures outwards, then fold the two flaps under and glue one over the other."
    zh-TW: "**棋子。**整片剪下，圖案朝外從頂端對摺，再把兩片底座往內摺，疊起來黏好。"
    zh-CN: "**棋子。**整片剪下，图案朝外从顶端对折，再把两片底座向内折，叠起来粘好。"
  print_step_board:
    en: "**Board.** Trim it at the corner marks."
    zh-TW: "**圖板。**沿四角的裁切線裁下。"
    zh-CN: "**版图。**沿四角的裁切线裁下。"
  print_step_join:
    en: "**Board.** Lay the parts out so that arrows with the same number meet. Trim each at its corner marks, set the edges together and tape them from behind."
    zh-TW: "**圖板。**先把各塊排好，讓號碼相同的箭頭相對，再沿四角的裁切線裁下，對齊邊緣後從背面貼上膠帶。"
    zh-CN: "**版图。**先把各块摆好，让编号相同的箭头相对，再沿四角的裁切线裁下，对齐边缘后从背面贴上胶带。"
  print_step_booklet:
    en: "**Booklet.** Lay the cover face down and the other sheets on it, so that the page numbers run on. Fold them together at the marks and staple twice through the fold."
    zh-TW: "**規則書。**封面朝下放在最底層，其餘依頁碼順序疊上，沿摺線記號整疊對摺，在摺痕上釘兩針。"
    zh-CN: "**规则书。**封面朝下放在最底层，其余按页码顺序叠上，沿折线标记整叠对折，在折痕上订两针。"
  print_step_box:
    en: "**Box.** Cut on the solid line and score the dashed ones. Glue flap 1 inside the back. Fold in the small bottom flaps, then flap 2, and glue the bottom over it."
    zh-TW: "**牌盒。**沿實線剪下，沿虛線壓出摺痕。把黏貼處 1 黏在背面內側；摺入底部的小翼和黏貼處 2，再蓋上盒底黏好。"
    zh-CN: "**牌盒。**沿实线剪下，沿虚线压出折痕。把粘贴处 1 粘在背面内侧；折入底部的小翼和粘贴处 2，再盖上盒底粘好。"

  print_tool_cut:
    en: Scissors, or a craft knife and a steel ruler
    zh-TW: 剪刀，或美工刀加鋼尺
    zh-CN: 剪刀，或美工刀加钢尺
  print_tool_glue:
    en: Glue
    zh-TW: 膠水
    zh-CN: 胶水
  print_tool_tape:
    en: Tape
    zh-TW: 膠帶
    zh-CN: 胶带
  print_tool_stapler:
    en: Stapler
    zh-TW: 釘書機
    zh-CN: 订书机
  print_to_make:
    en: To make it
    zh-TW: 製作工具
    zh-CN: 制作工具
  print_to_play:
    en: To play
    zh-TW: 遊戲用品
    zh-CN: 游戏用品

  box_glue:
    en: Glue
    zh-TW: 黏貼處
    zh-CN: 粘贴处
  box_cut:
    en: Cut
    zh-TW: 剪開
    zh-CN: 剪开
  box_fold:
    en: Score and fold
    zh-TW: 壓線後摺起
    zh-CN: 压线后折起
  box_holds:
    en: For {count} {count|card|cards}, {thickness} mm each
    zh-TW: 可裝{count}張牌，每張厚{thickness} mm
    zh-CN: 可装{count}张牌，每张厚{thickness} mm
  box_holds_sleeved:
    en: For {count} sleeved {count|card|cards}, {thickness} mm each
    zh-TW: 可裝{count}張含牌套的牌，每張厚{thickness} mm
    zh-CN: 可装{count}张带牌套的牌，每张厚{thickness} mm
  box_minutes:
    en: "{minutes} min"
    zh-TW: "{minutes}分鐘"
    zh-CN: "{minutes}分钟"
  box_players:
    en: "{range} {count|player|players}"
    zh-TW: "{range}人"
    zh-CN: "{range}人"

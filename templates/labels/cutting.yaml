# The guide's words for one-sided printers, cutting machines, print shops and a combined file.
format: 1
labels:
  print_column_pages: {en: Pages, zh-TW: 頁碼, zh-CN: 页码}
  print_step_leaves:
    en: "**Booklet.** Fold each sheet at its marks, print outwards. Stack them in page order with the folds to the right, and staple the open edges on the left."
    zh-TW: "**規則書。**每張沿摺線記號對摺，文字朝外。摺痕朝右、依頁碼疊好，再把左側的開口邊釘起來。"
    zh-CN: "**规则书。**每张沿折线标记对折，文字朝外。折痕朝右、按页码叠好，再把左侧的开口边订起来。"
  print_step_pair:
    en: "**Two-sided pieces.** Each back is printed right after its front. Keep the two together as you cut, and glue them back to back."
    zh-TW: "**雙面配件。**每個背面都緊接著印在它的正面之後。裁下時請成對放好，再背對背黏合。"
    zh-CN: "**双面配件。**每个背面都紧接着印在它的正面之后。裁下时请成对放好，再背对背粘合。"
  print_step_sleeve_some:
    en: "**Sleeves.** Only backs that matter in play are printed. Put the other cards in opaque sleeves, with a different colour for each deck."
    zh-TW: "**牌套。**只印出遊戲中需要看的牌背。其餘卡牌請使用不透明牌套，每個牌庫各用一種顏色。"
    zh-CN: "**牌套。**只打印游戏中需要看的牌背。其余卡牌请使用不透明牌套，每个牌堆各用一种颜色。"
  print_step_guides_lines:
    en: "**Cutting.** Cut from the front, along the grey lines. With a knife, stop short of the paper’s edge, so that the sheet holds together."
    zh-TW: "**裁切。**從正面沿灰線下刀。用美工刀時不要割到紙邊，整張紙才不會散開。"
    zh-CN: "**裁切。**从正面沿灰线下刀。用美工刀时不要划到纸边，整张纸才不会散开。"
  print_step_guides_crosses:
    en: "**Cutting.** Cut from the front, from cross to cross. With a knife, stop short of the paper’s edge, so that the crosses stay until the last cut."
    zh-TW: "**裁切。**從正面對準兩端的十字下刀。用美工刀時不要割到紙邊，十字才能留到最後一刀。"
    zh-CN: "**裁切。**从正面对准两端的十字下刀。用美工刀时不要划到纸边，十字才能留到最后一刀。"
  print_step_guides_none:
    en: "**Cutting.** No marks are printed. Cut each piece along its edge, or to its finished size if it has bleed."
    zh-TW: "**裁切。**紙上不印裁切線。請沿配件的邊緣裁下；有出血時，依成品尺寸裁切。"
    zh-CN: "**裁切。**纸上不印裁切线。请沿配件的边缘裁下；有出血时，按成品尺寸裁切。"
  print_step_shop:
    en: "**For the print shop.** Each card or tile is a page of its own size, with trim and bleed boxes. Any back follows its front, upright. Ask them to print at 100% and cut at the trim box, or along a shaped piece’s outline."
    zh-TW: "**送印刷店。**每張卡牌或板塊各佔一頁，已設定裁切框與出血框；若有背面，會以相同方向排在下一頁。請店家以 100% 列印，依裁切框裁切；異形配件則沿細框線裁切。"
    zh-CN: "**送印刷店。**每张卡牌或板块各占一页，已设置裁切框与出血框；如有背面，会以相同方向排在下一页。请店家按 100% 打印，按裁切框裁切；异形配件则沿细框线裁切。"
  print_step_silhouette:
    en: "**Silhouette.** Open the sheet’s SVG on a page of this size. Turn on Type 1 registration marks: 20 mm long, 0.5 mm thick, 10 mm from each edge. Check the size and place listed below. This is untried on a machine, so cut plain paper first."
    zh-TW: "**Silhouette。**在相同大小的頁面開啟對應的 SVG，啟用 Type 1 定位標記：長 20 mm、粗 0.5 mm、距紙邊 10 mm，再核對下列尺寸與位置。未經實機測試，請先用影印紙試切。"
    zh-CN: "**Silhouette。**在相同大小的页面打开对应的 SVG，启用 Type 1 定位标记：长 20 mm、粗 0.5 mm、距纸边 10 mm，再核对下列尺寸与位置。未经实机测试，请先用普通纸试切。"
  print_step_cricut:
    en: "**Cricut.** It reads only marks that Design Space prints. Upload the SVG as a basic cut, attach it, and give it the listed size and place on the mat. Lay the sheet at the corner of the mat’s grid."
    zh-TW: "**Cricut。**它只認得 Design Space 自己印的標記。請把 SVG 上傳為一般切割並固定（Attach），依下列尺寸與位置擺放，紙張對齊切割墊格線的左上角。"
    zh-CN: "**Cricut。**它只识别 Design Space 自己打印的标记。请把 SVG 上传为普通切割并固定（Attach），按下列尺寸与位置摆放，纸张对齐切割垫网格的左上角。"
  print_cut_file:
    en: "**{file}** cuts {count|page|pages} {pages} ({source}) · {width} × {height} mm, {x} from the left and {y} from the top"
    zh-TW: "**{file}**：{source} 第{pages}頁 · {width} × {height} mm，距左 {x}、距上 {y}"
    zh-CN: "**{file}**：{source} 第{pages}页 · {width} × {height} mm，距左 {x}、距上 {y}"
  print_cut_rest:
    en: Any other pieces are cut by hand.
    zh-TW: 未列出的配件請手工裁切。
    zh-CN: 未列出的配件请手工裁切。

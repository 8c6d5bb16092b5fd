# The test sheet of `pnp calibrate`. It belongs to no game, so its words are here, not in labels/.
format: 1

let:
  accent: "'#1f5f8b'"

styles:
  body: {size: 9.5, color: "#1d2127"}
  heading: {font: title, size: 13, color: "{accent}"}
  letter: {font: title, size: 20, line_height: 1, color: "{accent}", align: center, valign: middle}

parts:
  front:
    - repeat: gates
      center_x: 50% + item.x
      center_y: 50% + item.y
      width: 12
      height: 12
      group:
        - {path: black, d: M5.2 3.2 H6.8 L6 5 Z M5.2 8.8 H6.8 L6 7 Z, rotate: 0 if item.level else 90}
        - text: "{item.label}"
          size: 7.5
          bold: item.side < 0
          line_height: 1
          align: center
          valign: middle
          center_x: 6 + (0 if item.level else item.side * 6.8)
          center_y: 6 + (item.side * 5 if item.level else 0)
          width: 8
          height: 4
    - {text: "{item.name}", repeat: scales, style: letter, center_x: 50% + 34, center_y: 50% + item.y * 0.87, width: 10, height: 9}
    - {text: C, style: letter, center_x: 50%, center_y: 50% - 92, width: 10, height: 9}
    - {ellipse: none, stroke: black, stroke_width: 0.4, center_x: "50% + ring[0]", center_y: "50% + ring[1]", width: 18, height: 18}
    - {part: ruler, x: 4, bottom: 32, width: 64, height: 5}
    - {part: left_en, if: language == 'en', x: 3, y: 54, width: 70, bottom: 42}
    - {part: right_en, if: language == 'en', right: 1, y: 54, width: 72, bottom: 32}
    - {part: left_tw, if: language == 'zh-TW', x: 3, y: 54, width: 70, bottom: 42}
    - {part: right_tw, if: language == 'zh-TW', right: 1, y: 54, width: 72, bottom: 32}
    - {part: left_cn, if: language == 'zh-CN', x: 3, y: 54, width: 70, bottom: 42}
    - {part: right_cn, if: language == 'zh-CN', right: 1, y: 54, width: 72, bottom: 32}

  back:
    - rect: black
      repeat: lines
      center_x: 50% + item.x
      center_y: 50% + item.y
      width: 0.3 if item.level else 7
      height: 7 if item.level else 0.3
    - {ellipse: black, center_x: "50% + dot[0]", center_y: "50% + dot[1]", width: 5, height: 5}

  ruler:
    - {line: black, stroke_width: 0.15, y: 5, width: 50, height: 0}
    - {line: black, stroke_width: 0.15, repeat: 51, x: index, bottom: 0, width: 0, height: "4 if mod(index, 10) == 0 else 2.6 if mod(index, 5) == 0 else 1.5"}
    - {text: 50 mm, size: 8, x: 52, valign: bottom}

  left_en:
    - gap: 3
      column:
        - {text: Line up the backs, style: heading, size: 20}
        - {style: body, text: "**1. Print** on plain {paper_name} paper at actual size, two-sided, flipping on the **{flip}** edge. The ruler below must measure 50 mm."}
        - {style: body, text: "**2. Hold this side towards you** against a window or lamp. The dot on the back must show inside the ring above. If not, the sheet was flipped on the other edge."}
        - {style: body, text: "**3. Read each scale.** Find the pair of arrows that a line on the back runs through, from tip to tip, and note its number. If two pairs are equally close, take the number halfway between."}
        - {part: blanks, height: 14}
  right_en:
    - gap: 3
      column:
        - {text: Save the result, style: heading}
        - {style: body, text: "Repeat the command that made this sheet, adding your three numbers and a name for the printer:"}
        - {part: command, let: {line: "'--readings A,B,C --save home'"}, height: 8}
        - {style: body, text: "From then on, build with:"}
        - {part: command, let: {line: "'pnp build --printer home'"}, height: 8}
        - {style: body, text: "To check, print a new sheet with the line below. All three scales should read 0."}
        - {part: command, let: {line: "'pnp calibrate --printer home'"}, height: 8}
        - {text: Or work it out, style: heading}
        - {style: body, text: "Add these to any offset that this sheet was made with, and build with the sums."}
        - {part: formulas, height: 26}

  left_tw:
    - gap: 3
      column:
        - {text: 對齊正反面, style: heading, size: 20}
        - {style: body, text: "**1. 列印。**用 {paper_name} 影印紙，以實際大小雙面列印，選**{'長' if flip == 'long' else '短'}邊**翻頁。下方的刻度應該正好是5公分。"}
        - {style: body, text: "**2. 對光。**這一面朝向自己，對著窗戶或燈光。背面的圓點應該落在上方的圓圈裡，否則就是翻頁方向選錯了。"}
        - {style: body, text: "**3. 讀數。**在每一排找出背面線條正好穿過兩個尖端的那對箭頭，記下它的數字。若有兩對一樣接近，取中間值。"}
        - {part: blanks, height: 14}
  right_tw:
    - gap: 3
      column:
        - {text: 儲存結果, style: heading}
        - {style: body, text: 再執行一次產生這張紙的指令，加上三個讀數和印表機名稱：}
        - {part: command, let: {line: "'--readings A,B,C --save home'"}, height: 8}
        - {style: body, text: 之後這樣產生檔案：}
        - {part: command, let: {line: "'pnp build --printer home'"}, height: 8}
        - {style: body, text: 想確認效果，可用下面的指令再印一張，三個讀數都應該是 0。}
        - {part: command, let: {line: "'pnp calibrate --printer home'"}, height: 8}
        - {text: 或自行計算, style: heading}
        - {style: body, text: "把下列數值加上這張紙原有的位移，就是要輸入的位移。"}
        - {part: formulas, height: 26}

  left_cn:
    - gap: 3
      column:
        - {text: 对齐正反面, style: heading, size: 20}
        - {style: body, text: "**1. 打印。**用 {paper_name} 普通纸，按实际大小双面打印，选**{'长' if flip == 'long' else '短'}边**翻转。下方的刻度应当正好是5厘米。"}
        - {style: body, text: "**2. 对光。**这一面朝向自己，对着窗户或灯光。背面的圆点应当落在上方的圆圈里，否则就是翻转方向选错了。"}
        - {style: body, text: "**3. 读数。**在每一排找出背面线条正好穿过两个尖端的那对箭头，记下它的数字。若有两对一样接近，取中间值。"}
        - {part: blanks, height: 14}
  right_cn:
    - gap: 3
      column:
        - {text: 保存结果, style: heading}
        - {style: body, text: 再运行一次生成这张纸的命令，加上三个读数和打印机名称：}
        - {part: command, let: {line: "'--readings A,B,C --save home'"}, height: 8}
        - {style: body, text: 之后这样生成文件：}
        - {part: command, let: {line: "'pnp build --printer home'"}, height: 8}
        - {style: body, text: 想确认效果，可用下面的命令再打一张，三个读数都应当是 0。}
        - {part: command, let: {line: "'pnp calibrate --printer home'"}, height: 8}
        - {text: 或自行计算, style: heading}
        - {style: body, text: "把下列数值加上这张纸原有的偏移，就是要输入的偏移。"}
        - {part: formulas, height: 26}

  blanks:
    - repeat: "['A', 'B', 'C']"
      x: index * 23.5
      y: 3
      width: 21
      group:
        - {text: "{item}", style: letter, size: 15, width: 6}
        - {rect: none, stroke: "{accent}", radius: 1.5, x: 6.5}
  command:
    - {text: "{line}", size: 9.5, bold: true, valign: middle, padding: [0, 2.5], fill: "#eef3f7", radius: 1.5}
  formulas:
    - {text: "X = (A + B) ÷ 2\nY = C\nDEG = (A − B) ÷ 4", style: body, bold: true, line_height: 1.5}
    - {part: command, let: {line: "'pnp build --offset X,Y,DEG'"}, bottom: 0, height: 8}

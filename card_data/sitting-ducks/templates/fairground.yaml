# What every piece shares: the paints, the lettering, and the awning with its name board.
format: 1
let:
  soot: "'#2b1a17'"
  ivory: "'#fffaec'"
  gilt: "'#f4b630'"
  crimson: "'#a3262a'"
  teal: "'#17566b'"
  chinese: "'zh' in language"
  # The rounded Simplified face is too thin beside the others at the size of a name.
  simplified: language == 'zh-CN'
  lettering: "'body' if simplified else 'title' if chinese else 'signwriter'"
styles:
  sign: {font: "{lettering}", bold: simplified, color: "{soot}", align: center, valign: middle, max_lines: 1}
  # Names start at the left, where they show when cards are fanned.
  name: {style: sign, align: left, line_height: 1, bilingual: false}
  copy: {color: "{soot}", size: 9, min_size: 8}
parts:
  # Takes `badge`, the picture in the corner that shows when cards are fanned.
  awning:
    - {picture: art/frames/awning.svg, tint: "{color}", fit: stretch, bleed: true}
    - {picture: "{badge}", center_x: 9.6, center_y: 9, width: badge_size, height: badge_size}
    - group:
        - {text: "{name}", style: name, size: 15, min_size: 9, if: not subtitle}
        - {text: "{name}", style: name, size: 13.5, y: 0.2, height: 5.2, if: subtitle}
        - {text: "{subtitle}", style: name, font: signwriter, color: "{crimson}", size: 8, y: 5.3, if: subtitle}
        # A signwriter's scroll fills out the board, as far as the name leaves room.
        - {picture: art/frames/scroll.svg, if: spare > 5, right: 0.3, width: "min(spare, 11)", align: right}
      let:
        subtitle: "second.name if second else names.en if chinese else ''"
        spare: 40 - max(ems(name) * 5.6, ems(subtitle) * 3)
      x: 17
      right: 5.6
      y: 4.6
      height: 8.8

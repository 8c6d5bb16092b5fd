# What every piece shares: the paints, the lettering, and the awning with its name board.
format: 1
let:
  soot: "'#2b1a17'"
  ivory: "'#fffaec'"
  gilt: "'#f4b630'"
  crimson: "'#a3262a'"
  teal: "'#17566b'"
  chinese: "'zh' in language"
  lettering: "'title' if chinese else 'signwriter'"
styles:
  sign: {font: "{lettering}", color: "{soot}", align: center, valign: middle, max_lines: 1}
  copy: {color: "{soot}", size: 9, min_size: 8}
parts:
  # Takes `badge`, the picture in the corner that shows when cards are fanned.
  awning:
    - {picture: art/frames/awning.svg, tint: "{color}", fit: stretch, bleed: true}
    - {picture: "{badge}", center_x: 9.6, center_y: 9, width: badge_size, height: badge_size}
    - group:
        - {text: "{name}", style: sign, size: 14, min_size: 9, if: not subtitle}
        - {text: "{name}", style: sign, size: 14, height: 5.9, line_height: 1, bilingual: false, if: subtitle}
        - {text: "{subtitle}", style: sign, font: signwriter, color: "{crimson}", size: 8, y: 5.5, line_height: 1, bilingual: false, if: subtitle}
      let: {subtitle: "second.name if second else names.en if chinese else ''"}
      x: 16
      right: 5.4
      y: 4.6
      height: 8.8

# The colours, lettering and small parts that every piece of the game shares.
format: 1
let:
  full: ink == 'full'
  night: "'#1B1446'"
  pitch: "'#120B2E'"
  cream: "'#FFF5DC'"
  magenta: "'#F5317F'"
  cyan: "'#2BD9E8'"
  gold: "'#FFC933'"
  vermilion: "'#C81E32'"
  # Lettering and lines on the night, which is bare paper when ink is saved.
  chalk: cream if full else pitch
  sheet: paper(cream)
  han: "'zh' in language"
styles:
  shout: {font: display, color: "{pitch}", max_lines: 1, valign: middle, line_height: 1.05, tracking: 0.03}
  figure: {font: title, color: "{pitch}", max_lines: 1, align: center, valign: middle, line_height: 1, bilingual: false}
  label: {font: "{'body' if han else 'title'}", bold: han, size: 7, color: "{pitch}", max_lines: 1, align: center, valign: middle, line_height: 1.1, bilingual: false}
  rule: {size: 9, min_size: 8, color: "{pitch}", valign: middle, line_height: 1.2 if second else 1.3 if han else 1.18}
  inked: {stroke: "{pitch}", stroke_width: 0.45 if full else 0.3}
parts:
  # A slanted band of `tone`, fading into halftone.
  band:
    - {path: "{lighten(tone, 0.14) if full else lighten(tone, 0.82) if ink == 'low' else 'white'}", d: M3 0H100L97 20H0Z, view: [100, 20], stroke: "{pitch if full else darken(tone, 0.3)}", stroke_width: 0.6}
    - {picture: art/trim/dots.svg, tint: white, fit: cover, opacity: 0.4, x: 55%, right: 3.5%, y: 0.3, bottom: 0.3, flood: true}
  # A slip of talisman paper, ruled in red.
  slip:
    - {rect: "{sheet}", radius: 1.2, style: inked}
    - {line: "{vermilion}", stroke_width: 0.16, repeat: 2, x: 3.8, right: 3.8, y: 0.93 + index * (height - 1.86), height: 0}
    - {line: "{vermilion}", stroke_width: 0.16, repeat: 2, y: 3.8, bottom: 3.8, x: 0.93 + index * (width - 1.86), width: 0}
    - {picture: art/trim/corner.svg, x: 0.8, y: 0.8, width: 3.1, height: 3.1}
    - {picture: art/trim/corner.svg, right: 0.8, y: 0.8, width: 3.1, height: 3.1, flip: horizontal}
    - {picture: art/trim/corner.svg, x: 0.8, bottom: 0.8, width: 3.1, height: 3.1, flip: vertical}
    - {picture: art/trim/corner.svg, right: 0.8, bottom: 0.8, width: 3.1, height: 3.1, flip: both}
  # `figure` on the emblem of its `kind`: cost, threat or reward.
  badge:
    - {picture: "art/trim/{kind}-badge.svg"}
    - text: "{figure}"
      style: figure
      size: width * 1.45
      color: "{'white' if full and kind != 'reward' else pitch}"
      center_y: (61% if kind == 'cost' else 54% if kind == 'reward' else 50%)
      height: 64%
  # The face of the seat `who`; one without a portrait shows its own art.
  portrait:
    - {picture: "{path if exists(path) else who.art}", let: {path: "'art/portraits/' + who.id + '.svg'"}}
  die:
    - {rect: white, radius: 20%, stroke: "{pitch}", stroke_width: "clamp(width / 30, 0.25, 0.9)"}
    - ellipse: "{vermilion if pips == 1 else pitch}"
      repeat: "[[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][pips - 1]"
      let: {dot: width * (0.32 if pips == 1 else 0.19)}
      center_x: 25% + width * 0.25 * mod(item, 3)
      center_y: 25% + height * 0.25 * floor(item / 3)
      width: dot
      height: dot

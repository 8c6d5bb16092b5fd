# A generated card without art: an index in two corners, and pips or one large figure.
format: 1

let:
  mark_right: margin
  figure: "piece.pnp.figure if has(piece.pnp.figure) else piece.name"
  sign: "piece.pnp.sign if piece.pnp.sign != figure else none"
  signs: "join([sign], '')"
  suit_color: "'#c8202f' if [s for s in letters('♥♦♡♢❤') if s in signs] else '#1d1b20' if [s for s in letters('♠♣♤♧') if s in signs] else none"
  accent: "color or $seat.color or suit_color or piece.pnp.color or palette(deck.index + (group.$index if group else piece.pnp.suit))"
  wash: "paper(tone(accent, 0.94) if contrast(accent, 'black') > 1.5 else '#f1f0ee')"
  deep: "readable('white', accent)"
  unit: "min(width / 63.5, height / 80)"
  small_unit: "clamp(unit, 0.75, 1.25)"
  margin: "3.2 + 9.3 * small_unit"

  # The name is left out where the figure and the sign say all of it.
  said: "[join([figure, sign], gap) for gap in ['', ' ']] + [join([sign, figure], gap) for gap in ['', ' ']] + [join([figure], '')]"
  heading: "none if join([name], '') in said else name"
  hue: "piece.pnp.hue if ink == 'mono' and piece.pnp.hue and piece.pnp.hue not in join([name], '') else none"
  caption: "join([heading, group.name if group.name and group.name not in join([name], '') and not sign else none, hue], ' · ')"
  details: "[f for f in fields if has(f.value) and f.id not in piece.pnp.shown]"
  is_short: "ems(figure) < (3.2 if has(number(figure)) else 1.95) and (len(letters(figure)) < 4 or has(number(figure)))"
  has_words: caption or text or details
  # Upside down, these read as other numbers.
  underlined: "has(number(figure)) and [c for c in letters(figure) if c in '69'] and not [c for c in letters(figure) if c not in '0689'] and letters(figure)[len(letters(figure)) - 1] != '0'"

  # Each pip's column, from -1 to 1, and its place from top to bottom.
  corners: "[[-1, 0], [1, 0], [-1, 1], [1, 1]]"
  six: "corners + [[-1, 0.5], [1, 0.5]]"
  eight: "corners + [[-1, 0.333], [1, 0.333], [-1, 0.667], [1, 0.667]]"
  layouts:
    - "[]"
    - "[[0, 0.5]]"
    - "[[0, 0], [0, 1]]"
    - "[[0, 0], [0, 0.5], [0, 1]]"
    - corners
    - corners + [[0, 0.5]]
    - six
    - six + [[0, 0.25]]
    - six + [[0, 0.25], [0, 0.75]]
    - eight + [[0, 0.5]]
    - eight + [[0, 0.167], [0, 0.833]]
  pips: "layouts[1 if figure == 'A' else number(figure) if number(figure) in range(11) else 0] if sign and not art and not text and not details and height > width else []"

styles:
  figure: {font: title, color: "{deep}", align: center, valign: middle, line_height: 1, min_size: 5, shared: false, bilingual: false}
  index: {style: figure, size: 23 * small_unit, max_lines: 1}
  pip: {style: figure, max_lines: 1}
  caption: {font: title, size: 13 * small_unit, color: "{deep}", align: center}
  body: {size: "max(8, 9 * small_unit)", color: "#1d1b20", align: center}

parts:
  index:
    - group:
        - {text: "{figure}", style: index, size: "min(23 * small_unit, width * 2.7 / max(1, ems(figure)))", height: 9 * small_unit}
        - {line: "{deep}", if: underlined and not sign, stroke_width: 0.5, inset: [0, 25%], y: 8.8 * small_unit, height: 0}
        - {text: "{sign}", style: index, size: 17 * small_unit, y: 8.6 * small_unit, height: 8 * small_unit}
      if: is_short
      x: 3
      y: 3.5
      width: margin - 3.4
    # A word runs down the edge.
    - text: "{join([sign, figure], ' ')}"
      let: {length: height - 12}
      if: not is_short and ems(figure) * 2.6 < length
      style: index
      size: 14 * small_unit
      align: left
      rotate: 90
      center_x: (margin + 2.6) / 2
      center_y: 5 + length / 2
      width: length
      height: margin - 4

  pips:
    - text: "{sign}"
      repeat: pips
      let: {across: "(36 if len(pips) == 1 else 13.5) * unit"}
      style: pip
      size: across * (2.1 if is_emoji(sign) else 2.75)
      rotate: 180 if item[1] > 0.5 else 0
      center_x: width / 2 + item[0] * (width / 2 - 7.2 * unit)
      center_y: 9 * unit + item[1] * (height - 18 * unit)
      width: across * 1.2
      height: across * 1.2

  large:
    - {rect: "{wash}", radius: 3 * unit, flood: true}
    - {rect: none, stroke: "{accent}", stroke_width: 1.1 * unit, radius: 3 * unit, inset: 0.55 * unit}
    - column:
        - {picture: "{art}", icon_tint: "{deep}", if: art, height: "min(width * 0.8, height * 0.5)"}
        - text: "{figure}"
          if: not art
          style: figure
          size: "min(height * (1.1 if sign or text or details else 1.6), max(11, width * 2.6 / max(0.9, ems(figure))))"
        - {rect: "{deep}", if: underlined and not sign and not art, height: 1.3 * unit, width: 40%}
        - {text: "{sign}", if: sign, style: pip, size: "min(width * 1.5, height * (0.45 if text or details else 0.8))"}
        - {part: words, if: has_words}
      inset: 2.6 * unit
      gap: 1.2 * unit
      align: center
      valign: middle

  words:
    - column:
        - {text: "{caption}", if: caption, style: caption}
        - {text: "{text}", if: text, style: body}
        - {text: "**{item.label}** {item.value}", repeat: details, style: body}
      gap: 1

draw:
  - {part: index}
  - {part: index, rotate: 180}
  - {part: pips, if: pips, inset: [11 * unit, margin]}
  - {text: "{caption}", if: pips and caption, style: caption, size: 8, max_lines: 2, valign: middle, inset: [0, margin], y: 3.5, height: 7}
  - {part: large, if: not pips, inset: "[max(8, 10 * unit), margin]"}

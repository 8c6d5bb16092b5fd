# A hex, square or round tile. Its rim is one colour, so a shared cut may wander.
format: 1

let:
  # Fields with these names are a figure in a disc. Those that count something keep their label.
  number_names: "['value', 'number', 'rank', '數字', '数字', '點數', '点数']"
  amount_names: "['points', 'score', 'vp', 'cost', 'price', '分數', '分数', '費用', '费用']"
  type_names: "['type', 'kind', 'category', 'terrain', 'suit', '類型', '类型', '種類', '种类', '地形']"
  shown: "[f for f in fields if has(f.value) and (f.value or has(number(f.value)))]"
  figure: "[f for f in shown if ems(f.value) < 2.4 and (lower(f.id) in number_names or lower(f.id) in amount_names and ems(f.label) * 2 < disc * 0.7)][0]"
  figure_label: figure.label if lower(figure.id) in amount_names else none
  rows: "[f for f in shown if f != figure]"

  # A tile without a colour takes one from its seat, group or type, or else from its back.
  type_id: "[f.id for f in shown if lower(f.id) in type_names][0]"
  types: "unique([c[type_id] for c in deck.cards]) if type_id else []"
  kind: "group.$index if group else position(types, piece[type_id]) if len(types) > 1 and len(types) < 13 else none"
  accent: "color or $seat.color or (palette(deck.index + kind) if has(kind) else deck.back.color or game.about.color or palette(deck.index))"
  border: accent
  cream: "paper('#fffcf5')"
  wash: paper(tone(accent, 0.89))
  deep: readable(wash, darken(accent, 0.25))
  dark: "'#1d1b20'"
  keyline: mix(wash, deep, 0.4)
  on_border: "mix(border, cream, 0.7) if ink == 'full' else keyline"
  pattern: "'art/honeycomb.svg' if form == 'hex' else 'art/scales.svg' if form == 'round' else 'art/lattice.svg'"
  pattern_color: tone(accent, 0.83)

  form: deck.shape or 'square'
  side: min(width, height)
  unit: clamp(side / 48, 0.5, 1.7)
  rim: clamp(side * 0.062, 1.4, 4.5)
  # Without colour, only a name tells one player's tile from another's.
  owner: $seat.name if ink == 'mono' else none
  has_details: text or rows or owner
  has_words: name or has_details
  full_picture: "art and not is_emoji(art) and not is_icon(art) and (is_photo(art) or has_bleed(art, width, height) or width != height and abs(aspect(art) * height / width - 1) < 0.04)"
  has_art: art and not full_picture
  # A figure alone fills the tile.
  has_disc: figure and (has_words or art)
  is_figure: "not (art or has_details or has_disc) and ems(name) < 1.7"
  disc: clamp(side * 0.23, 6, 16)

  # The box that the words can use. A picture is narrower, and so may reach further up.
  half: side / 2 - rim - 1.2 * unit
  share: "0.9 if form == 'square' else 0.86 if form == 'hex' else 0.78"
  room_x: width - side + 2 * half * share
  reach: "height / 2 - side / 2 + half * 0.9 if form == 'square' else half * (0.65 if form == 'hex' else 0.62)"
  tip: "reach if form == 'square' else half * (0.93 if form == 'hex' else 0.9)"
  top: "max(height / 2 - (tip if has_art else reach), disc_y + disc + 0.6 if has_disc and (form != 'square' or not has_art) else 0)"
  foot: "max(height / 2 - (tip if has_art and not has_words else reach), 5.6 + (form != 'square') * 2 if mark else 0)"
  disc_y: "rim * (1.25 if form == 'hex' else 0.45)"
  # About how tall the words are at their smallest, and so how much the picture may insist on.
  words: "(sum([ceil(ems(t) * 2.3 / room_x) for t in [text, owner] + [f.label + ' ' + f.value for f in rows] if t]) * 2.8 + (5 if name else 0)) * (2 if second else 1)"
  art_least: clamp(height - top - foot - words - 2, side * 0.14, side * 0.3)

styles:
  title: {font: title, min_size: 5, line_height: 1.1, color: "{deep}", align: center}
  body: {size: "max(6.5, 8.5 * unit)", min_size: 5, line_height: 1.18, color: "{dark}", align: center, shared: false}
  banner: {style: title, size: "max(7, 11 * unit)", color: "{readable(paper(deep), cream) if ink == 'full' else deep}", fill: "{paper(deep)}", stroke: "{deep}", radius: 1.2 * unit, padding: [0.6 * unit, 1.6 * unit]}
  figure: {style: title, line_height: 1, max_lines: 1, valign: middle, bilingual: false}
  plate: {fill: "{cream}", stroke: "{deep}", radius: 1.2 * unit, padding: 1.2 * unit}
  outline: {stroke: "{line}", stroke_width: weight}

parts:
  # The tile's shape, `depth` inside its cut, filled with `paint` and drawn round with `line`.
  outline:
    - {polygon: "{paint}", if: form == 'hex', style: outline, inset: [depth * 1.1547, depth]}
    - {ellipse: "{paint}", if: form == 'round', style: outline, inset: depth}
    - {rect: "{paint}", if: form == 'square', style: outline, inset: depth, radius: 2 * rim - depth}

  ground:
    - {rect: "{wash}", bleed: true, flood: true}
    - {picture: "{pattern}", if: not has_details and side >= 28, tint: "{pattern_color}", fit: cover, flood: true}
    # A line so wide that it covers the pattern from the rim to the corners of the bleed.
    - {part: outline, flood: true, let: {weight: side * 0.3 + 20, depth: rim - weight / 2, paint: none, line: border}}
    - {part: outline, let: {depth: rim, paint: none, line: deep, weight: "0.3 if ink == 'full' else 0.7"}}
    - {part: outline, let: {depth: rim + 0.9 * unit, paint: none, line: keyline, weight: 0.18}}
    - {part: studs, if: side >= 28}

  # On the rim: at each corner, or all round a disc.
  studs:
    - ellipse: "{on_border}"
      repeat: "6 if form == 'hex' else 12 if form == 'round' else 4"
      let:
        turn: "index * 60 if form == 'hex' else index * 30 if form == 'round' else index * 90 + 45"
        far: "1.1547 if form == 'hex' else 1 if form == 'round' else 1.4142"
        depth: "rim * (0.72 if form == 'square' else 0.55)"
      center_x: width / 2 + (width / 2 - depth) * far * sin(turn)
      center_y: "height / 2 - (height / 2 - depth * (far if form == 'hex' else 1)) * (1 if form == 'hex' else far) * cos(turn)"
      width: rim * 0.33
      height: rim * 0.33

  halo:
    - {ellipse: "{cream}", stroke: "{keyline}", flood: true}

  window:
    - {part: halo, if: has_halo, center_x: 50%, center_y: 50%, width: "min(width, height)", height: "min(width, height)"}
    - {picture: "{art}", icon_tint: "{deep}", inset: ["min(width, height) * 0.14 if has_halo else 0", "height * 0.1"]}

  ornament:
    - {line: "{keyline}", center_y: 50%, height: 0, right: 50% + 2 * unit}
    - {line: "{keyline}", center_y: 50%, height: 0, x: 50% + 2 * unit}
    - {star: "{deep}", points: 4, inner: 0.4, center_x: 50%, width: height}

  disc:
    - {ellipse: "{cream}", stroke: "{deep}", stroke_width: 0.4}
    - {text: "{figure.value}", style: figure, size: disc * (1.35 if figure_label else 1.7), inset: [0, 10%], bottom: 22% if figure_label else 0}
    - {text: "{figure_label}", if: figure_label, style: figure, font: body, bold: true, size: "max(5, disc * 0.42)", inset: [0, 12%], y: 58%, bottom: 12%}

  details:
    - column:
        - {text: "{text}", if: text and (name or art or ems(text) > 24), style: body}
        - {text: "{text}", if: text and not (name or art or ems(text) > 24), style: title, size: "side * 0.9 if ems(text) < 2.2 else max(7, 15 * unit)"}
        - {text: "**{item.label}** {item.value}", repeat: rows, style: body}
        - {text: "{owner}", if: owner, style: body, italic: true}
      gap: 0.4 * unit

  content:
    - column:
        - {part: window, if: has_art, let: {has_halo: "not has_details and not has_disc and side >= 28 and abs(aspect(art) - 1) < 0.25"}, grow: 1, height: art_least}
        - {text: "{name}", if: name and art, style: banner, width: "min(room_x, max(ems(name), ems(second.name)) * max(7, 11 * unit) * 0.39 + 6 * unit)"}
        - {part: ornament, if: is_plain, width: side * 0.36, height: 2.4 * unit}
        - text: "{name}"
          if: name and not art
          style: title
          size: "max(7, 13 * unit) if has_details else side * 1.05 if is_figure else side * 0.75 if ems(name) < 2.2 else max(7, 21 * unit)"
        - {part: ornament, if: is_plain or name and has_details and not art and words < reach, width: side * 0.36, height: 2.4 * unit}
        - {part: details, if: has_details and not full_picture}
        - {part: details, if: has_details and full_picture, style: plate}
        - {text: "{figure.value}", if: figure and not has_disc, style: figure, size: side * (1.05 if ems(figure.value) < 1.7 else 0.75)}
        - {text: "{figure_label}", if: figure_label and not has_disc, style: title, size: 9 * unit}
        # It tells a 6 from a 9.
        - {part: ornament, if: is_figure and (name or figure and not figure_label) and side >= 28, width: side * 0.3, height: 2.2 * unit}
        - {star: "{keyline}", if: not (has_words or art or figure), points: 4, inner: 0.3, width: half, height: half}
      let:
        is_plain: name and not (is_figure or art or has_details or has_disc) and side >= 28
      gap: 0 if is_figure else 0.9 * unit
      align: center
      valign: "{'bottom' if full_picture else 'middle'}"

draw:
  - {part: ground, if: not full_picture}
  - {picture: "{art}", if: full_picture, fit: cover, bleed: true}
  - {part: halo, if: is_figure and side >= 28, center_x: 50%, center_y: 50%, width: half * 1.7, height: half * 1.7}
  - {part: content, center_x: 50%, width: room_x, y: top, bottom: foot}
  - {part: disc, if: has_disc, center_x: "width - disc_y - disc / 2 if form == 'square' else 50%", y: disc_y, width: disc, height: disc}

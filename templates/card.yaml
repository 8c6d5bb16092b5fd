# The general card: any size, with or without art, and with whatever fields a deck has.
format: 1

let:
  # Fields with these names get a place of their own.
  type_names: "['type', 'card type', 'kind', 'category', 'class', 'suit', 'faction', '類型', '类型', '種類', '种类', '類別', '类别']"
  cost_names: "['cost', 'price', 'mana', 'value', 'points', 'score', 'vp', 'rank', '費用', '费用', '花費', '花费', '分數', '分数', '點數', '点数']"
  subtitle_names: "['subtitle', 'tagline', '副標題', '副标题']"
  flavor_names: "['flavor', 'flavour', 'flavor text', 'flavour text', 'quote', 'lore', 'story', 'snark']"

  shown: "[f for f in fields if has(f.value) and (f.value or has(number(f.value)))]"
  short: "[f for f in shown if ems(f.value) < 3 and ems(f.label) < 9]"
  figures: "[f for f in short if has(number(f.value)) or ems(f.value) < 1.5 or lower(f.id) in cost_names]"
  cost: "[f for f in figures if lower(f.id) in cost_names][0]"
  type: "[f for f in shown if lower(f.id) in type_names and ems(f.value) < 13][0]"
  subtitles: "[f for f in shown if lower(f.id) in subtitle_names]"
  flavors: "[f for f in shown if lower(f.id) in flavor_names]"
  badges: "[f for f in figures if f != cost and f != type]"
  rows: "[f for f in shown if f not in figures + subtitles + flavors and f != type]"
  ribbon: "join([group.name or group.id, type.value], ' · ')"
  has_details: "text or subtitles or flavors or badges or rows"

  # A card without a colour takes one from its group or type, or else from its back.
  type_id: type.id
  types: "unique([c[type_id] for c in deck.cards]) if type_id else []"
  kind: "group.$index if group else position(types, type.value) if len(types) > 1 and len(types) < 13 else none"
  accent: "color or $seat.color or (palette(deck.index + kind) if has(kind) else deck.back.color or game.about.color or palette(deck.index))"
  border: "accent if contrast(accent, 'black') > 8.5 else readable('white', accent)"
  on_border: "readable(border) if ink == 'full' else deep"
  cream: "paper('#fffcf5')"
  wash: "paper(tone(accent, 0.92))"
  deep: "readable(wash, darken(accent, 0.15))"
  dark: "'#1d1b20'"
  pattern: "['lattice', 'scales', 'honeycomb', 'waves'][mod(deck.index + kind, 4)]"

  unit: "clamp(min(width, height) / 63.5, 0.74, 1.25)"
  wide: width > height * 1.1
  # About how tall the words are at 8 pt, and so how much of the card the art may insist on.
  line_ems: (width - 11) / 2.82
  paragraphs: "sum([ceil(ems(t) / line_ems) * 3.8 + 1.5 for t in [text] + [f.value for f in subtitles + flavors] if t])"
  badge_lines: "ceil(sum([ems(f.label) + 4.5 for f in badges]) / line_ems)"
  row_lines: "sum([ceil(ems(f.value) / max(1, line_ems - label_width / 2.82)) + 0.3 for f in rows])"
  words: "(paragraphs + badge_lines * 6.8 + row_lines * 3.8) * (2 if second else 1) + 4"
  spare: "height - 10 - 11 * unit - (4.3 if ribbon else 0) - words"
  art_least: "clamp(spare, 9 * unit if art else 0, height * 0.3)"
  art_width: "clamp((width - 11) * spare / max(1, spare + words), 12 if art else 0, width * 0.38)"
  label_ems: "max([ems(f.label) for f in rows])"
  label_width: "clamp(label_ems * 2.8 + 1, 6, 22 * unit)"

styles:
  title: {font: title, min_size: 6, color: "{on_border}", valign: middle}
  body: {size: "max(8.5, 9.5 * unit)", color: "{dark}"}
  small: {size: 8, color: "{dark}"}
  label: {size: 6.25, min_size: 5, bold: true, color: "{deep}", tracking: 0.03, shared: false}

parts:
  heading:
    - row:
        - text: "{name}"
          style: title
          let:
            name_ems: ems(name)
            # The size at which the name would just fill one line.
            filling: "(width - (13 * unit if cost else 1)) * 2.8 / max(1, name_ems)"
            one_line: filling > 11 * unit and not second
          size: "23 * unit if name_ems < 1.4 and not second else 15.5 * unit if one_line else clamp(filling * 1.75, 9, 11.75 * unit)"
          max_lines: 1 if one_line else 4
          grow: 1
          x: 0.8
        - {part: cost, if: cost, width: "max(10.5 * unit, ems(cost.label) * 2.5 + 1.6)"}
      gap: 1.5
      valign: middle

  cost:
    - column:
        - {text: "{cost.value}", font: title, size: 16 * unit, color: "{deep}", align: center, line_height: 0.95, max_lines: 1}
        - {text: "{upper(cost.label)}", style: label, size: 6, align: center, line_height: 1.1, max_lines: 1}
      fill: "{cream}"
      stroke: "{'none' if ink == 'full' else deep}"
      radius: 1.8
      padding: [0.7, 0.5]
      height: auto
      center_y: 50%

  # The window, with the card's picture or else an emblem made from its name.
  window:
    - {rect: "{gradient(90, tone(accent, 0.85), tone(accent, 0.68))}", flood: true}
    - picture: "art/{'rays' if art else pattern}.svg"
      tint: white
      opacity: 0.3
      center_x: 50%
      center_y: 50%
      width: max(width, height, 75) * 1.02
      height: max(width, height, 75) * 1.02
      flood: true
    - {part: illustration, if: art}
    - {part: emblem, if: "not art and has_details and min(width, height) > 8 and initial(name)"}
    - {part: headline, if: not art and not has_details}

  illustration:
    - ellipse: "{alpha(cream, 0.75)}"
      let: {across: "min(width, height) * 0.9"}
      if: (is_emoji(art) or is_icon(art)) and across > 16
      center_x: 50%
      center_y: 50%
      width: across
      height: across
      flood: true
    # A scene fills the window if little of it is lost; an icon is shown whole.
    - picture: "{art}"
      icon_tint: "{deep}"
      let:
        ratio: aspect(art)
        misfit: max(ratio * height / width, width / height / ratio)
        photo: is_photo(art)
        fills: "misfit < 1.7 if photo else misfit < 1.35 and abs(ratio - 1) > 0.1"
      fit: "{'cover' if fills else 'contain'}"
      inset: "0 if fills or photo else min(width, height) * (0.19 if is_icon(art) and ink == 'full' and min(width, height) * 0.9 > 16 else 0.16 if is_emoji(art) and ink == 'full' and min(width, height) * 0.9 > 16 else 0.08)"

  emblem:
    - group:
        - {star: "{border}", points: "[8, 12, 16, 24][floor(random(name) * 4)]", inner: 0.87, flood: outline}
        - {ellipse: "{cream}", inset: 13%}
        - {ellipse: none, stroke: "{deep}", stroke_width: 0.2, inset: 17%}
        - {text: "{initial(name)}", font: title, size: "width * (1.05 if ems(initial(name)) > 0.9 else 1.3)", color: "{deep}", align: center, valign: middle, bilingual: false}
      let: {across: "min(width * 0.8, height * 0.8, 30)"}
      center_x: 50%
      center_y: 50%
      width: across
      height: across

  headline:
    - {text: "{name}", font: title, size: "(60 if ems(name) < 2.1 else 24) * unit", color: "{deep}", align: center, fill: "{cream}", radius: 2.5, padding: [4, 2], inset: 3 * unit, center_y: 50%, height: auto}

  details:
    - column:
        - {text: "{item.value}", repeat: subtitles, style: body, bold: true, color: "{deep}", align: "{text_align}"}
        - {text: "{text}", if: name or art, style: body, align: "{text_align}"}
        - {text: "{text}", if: not name and not art, font: title, size: 17 * unit, color: "{dark}", align: "{'center' if ems(text) < 90 else 'left'}"}
        - {text: "{item.value}", repeat: flavors, style: small, italic: true, color: "{deep}", align: "{text_align}"}
        - {row: {part: badge, repeat: badges}, if: badges, wrap: true, gap: 1, align: center}
        - {column: {part: row, repeat: rows}, if: rows}
      let: {text_align: "'center' if ems(text) < 2.6 * width / 3.3 else 'left'"}
      gap: 1.5 * unit
      padding: [1.9 * unit, 2.4 * unit]
      valign: middle

  badge:
    - row:
        - {text: "{upper(item.label)}", style: label, valign: middle, max_lines: 1}
        - {text: "{item.value}", font: title, size: 11 * unit + 1, color: "{dark}", valign: middle, max_lines: 1}
      gap: 1.1
      padding: [0.45, 1.7]
      fill: "{wash}"
      stroke: "{mix(wash, deep, 0.45)}"
      stroke_width: 0.2
      radius: 1.5

  row:
    - {line: "{mix(cream, deep, 0.3)}", height: 0, stroke_width: 0.15, if: index or text or badges or flavors}
    - row:
        - {text: "{upper(item.label) if label_ems < 7.5 * unit else item.label}", style: label, width: label_width, valign: middle}
        - {text: "{item.value}", style: small, grow: 1, valign: middle}
      gap: 1
      padding: [0.45, 0]

  ribbon:
    - text: "{upper(ribbon)}"
      min_size: 6
      style: label
      size: 7
      tracking: 0.08
      color: "{readable(band) if ink == 'full' else deep}"
      let: {band: "darken(border, 0.3) if contrast(border, 'black') < 8.5 else darken(accent, 0.65)"}
      fill: "{band}"
      flood: outline
      stroke_width: 0.2
      align: center
      valign: middle
      padding: [0.4, 1.5]
      # With no room to stack them, two languages share the line.
      height: "4.3 if ems(ribbon) * (8 if second else 3) < width else none"

  panel:
    - column:
        - {part: window, if: "(name or art) and (art or art_least > 5 or not has_details) and not (wide and has_details)", clip: true, grow: 1, height: art_least}
        - {part: ribbon, if: ribbon}
        - part: details
          if: has_details and not wide
          height: 38%
          grow: 0.001
        - row:
            - {part: window, if: (name or art) and art_width > 11, clip: true, width: art_width}
            - {part: details, grow: 1}
          if: has_details and wide
          grow: 1

draw:
  - {rect: "{border}", bleed: true, flood: true}
  - column:
      - {part: heading, if: name or cost, height: "max(9.5 * unit, 7.8)", grow: 0.0001 if second or ems(name) * 2.6 * unit > width - 24 * unit else 0}
      - group:
          - {part: panel, fill: "{cream}", radius: 2.2 * unit, clip: true}
          - {rect: none, stroke: "{darken(border, 0.35) if ink == 'full' else deep}", stroke_width: 0.35, radius: 2.2 * unit}
        grow: 1
    inset: [3.1, 3.2, 6.7, 3.2]
    gap: 1.2 * unit
  # The rest of the foot is the mark's.
  - {text: "{upper(footer)}", let: {footer: "join([deck.name, $seat.name], ' · ')"}, if: "ems(footer) * 2.7 < width - 24", style: label, size: 6, tracking: 0.1, color: "{on_border}", max_lines: 1, bilingual: false, valign: middle, x: 4, right: 20, bottom: 3, height: 3.1}

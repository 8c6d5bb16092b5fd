# A tile's back. It has no border and nothing near a cut, so a printer's drift does not show.
format: 1

let:
  accent: color or game.about.color or palette(deck.index)
  ground: "accent if contrast(accent, 'black') > 8.5 else readable('white', accent)"
  light: "contrast(ground, 'black') > 8.5"
  cream: "paper('#fffcf5')"
  deep: readable(cream, darken(accent, 0.2))
  dark: "'#1d1b20'"
  trim: "deep if light or ink != 'full' else cream"
  pattern: "'art/honeycomb.svg' if form == 'hex' else 'art/scales.svg' if form == 'round' else 'art/lattice.svg'"
  pattern_color: darken(ground, 0.14) if light else lighten(ground, 0.17)

  form: deck.shape or 'square'
  side: min(width, height)
  unit: clamp(side / 48, 0.5, 1.7)
  # A back with a picture or words of its own need not name its deck, nor can a tiny one.
  title: name if name != deck.name or not (text or fields or art or ems(name) > side * side / 45) else none
  has_details: text or fields
  full_picture: "art and not is_emoji(art) and not is_icon(art) and (is_photo(art) or has_bleed(art, width, height) or width != height and abs(aspect(art) * height / width - 1) < 0.04)"
  # Words that a medallion could not hold go on a plate, as large as the shape allows.
  is_wordy: ems(title) * 1.5 + ems(text) + 12 * len(fields) > side * side / 75
  across: side * (0.74 if side >= 36 else 0.86)
  emblem_size: 8 * unit if title else across * 0.6
  is_figure: title and ems(title) < 2.2 and not (art or has_details)

styles:
  title: {font: title, min_size: 5, line_height: 1.1, color: "{deep}", align: center}
  body: {size: "max(6.5, 8.5 * unit)", min_size: 5, line_height: 1.18, color: "{dark}", align: center, shared: false}
  plate: {fill: "{cream}", stroke: "{deep}", stroke_width: 0.35, radius: 1.6 * unit, padding: 1.2 * unit}

parts:
  ground:
    - {rect: "{ground}", bleed: true, flood: true}
    - {picture: "{pattern}", tint: "{pattern_color}", fit: cover, inset: -6, flood: true}

  medallion:
    - {star: "{trim if ink == 'full' else 'none'}", stroke: "{trim}", points: 32, inner: 0.94}
    - {ellipse: "{cream}", stroke: "{deep}", stroke_width: 0.35, inset: 5.5%}

  emblem:
    - {star: "{mix(cream, deep, 0.5)}", points: 4, inner: 0.3, inset: 14%, rotate: 45, flood: outline}
    - {star: "{deep}", points: 4, inner: 0.26, flood: outline}

  content:
    - column:
        - {picture: "{art}", icon_tint: "{deep}", if: art and not full_picture, grow: 1, height: side * 0.12}
        - {part: emblem, if: not (art or has_details or is_figure or is_wordy) and (side >= 28 or not title), width: emblem_size, height: emblem_size}
        - {text: "{title}", if: title, style: title, size: "across * 1.4 if is_figure else max(7, 12 * unit)"}
        - {text: "{text}", if: text, style: body}
        - {text: "**{item.label}** {item.value}", repeat: fields, style: body}
      gap: 0.6 * unit
      align: center
      valign: middle

draw:
  - {part: ground, if: not full_picture}
  - {picture: "{art}", if: full_picture, fit: cover, bleed: true}
  - group:
      - {part: medallion}
      - {part: content, inset: "17.5%"}
    if: not (full_picture or is_wordy)
    center_x: 50%
    center_y: 50%
    width: across
    height: across
  - column: {part: content, style: plate, grow: "1 if art and not full_picture else 0"}
    if: is_wordy or full_picture and (title or has_details)
    center_x: 50%
    center_y: 50%
    width: "width - side * (0.14 if form == 'square' else 0.18 if form == 'hex' else 0.26)"
    height: "height - side * (0.14 if form == 'square' else 0.54 if form == 'hex' else 0.38)"
    valign: "{'bottom' if full_picture else 'middle'}"

# A card's back. It has no border and nothing near a cut, so a printer's drift does not show.
format: 1

let:
  accent: color or game.about.color or palette(deck.index)
  ground: "accent if contrast(accent, 'black') > 8.5 else readable('white', accent)"
  light: "contrast(ground, 'black') > 8.5"
  cream: "paper('#fffcf5')"
  deep: readable(cream, darken(accent, 0.2))
  trim: "deep if light or ink != 'full' else cream"
  title: name or upper(deck.name)
  unit: min(width, height) / 63.5
  # About how tall the words are; the medallion gives way to them.
  words: "ceil(ems(title) * max(4, 6.6 * unit) / (width - 14)) * max(4.4, 7 * unit) + ceil(ems(text) * max(3.3, 4 * unit) / (width - 17)) * max(4.2, 5 * unit) + (7.5 if text else 3.2) + 5.5 * len(fields)"
  across: min(width * 0.66, height * 0.47, height - 11 - 3 * unit - words)
  # A picture of the card's own proportions, with or without bleed, is the whole back.
  photo: is_photo(art)
  full_picture: "art and not is_emoji(art) and not is_icon(art) and (has_bleed(art, width, height) or abs(aspect(art) * height / width - 1) < 0.12 and (width != height or photo))"
  # Any other photograph, or an oblong picture, is shown whole and large.
  framed: "art and not full_picture and (photo or abs(aspect(art) - 1) > 0.25)"
  frame_height: min((width - 13) / aspect(art), height - 13 - 3 * unit - words)
  has_words: text or fields or name != deck.name
  plate_width: "width - 11 if text or fields else min(width - 11, max(width * 0.5, ems(title) * 7.2 * unit + 9))"

parts:
  medallion:
    - {star: "{trim if ink == 'full' else 'none'}", stroke: "{trim}", points: 32, inner: 0.94}
    - {ellipse: "{cream}", stroke: "{deep}", stroke_width: 0.35, inset: 6%}
    - {ellipse: "{tone(accent, 0.9)}", inset: 9.5%, flood: outline}
    - {picture: "{art}", icon_tint: "{deep}", inset: 22%}
    - group:
        - {star: "{mix(cream, deep, 0.5)}", points: 4, inner: 0.3, inset: 14%, rotate: 45, flood: outline}
        - {star: "{deep}", points: 4, inner: 0.26, flood: outline}
        - {ellipse: "{cream}", stroke: "{deep}", inset: 43%}
      if: not art
      inset: 13%

  plate:
    - column:
        - {text: "{title}", font: title, tracking: 0 if name else 0.06, size: "max(10, 16 * unit)", color: "{deep}", align: center, max_lines: 4}
        - {text: "{text}", size: "max(8.5, 10.5 * unit)", color: "#1d1b20", align: center}
        - {text: "**{item.label}** {item.value}", repeat: fields, size: "max(8, 9 * unit)", color: "#1d1b20", align: center}
      fill: "{cream}"
      stroke: "{deep}"
      stroke_width: 0.35
      radius: 2.2
      padding: [1.6 + (1.5 if text else 0), 3.5 * unit]
      gap: 1.5

draw:
  - {rect: "{ground}", bleed: true, flood: true}
  - picture: art/lattice.svg
    if: not full_picture
    tint: "{darken(ground, 0.14) if light else lighten(ground, 0.17)}"
    fit: cover
    inset: -6
    flood: true
  - column:
      - {part: medallion, if: "across > 10 and not framed", width: across, height: across}
      - {picture: "{art}", icon_tint: "{deep}", if: framed and frame_height > 5, width: frame_height * aspect(art), height: frame_height, radius: 2}
      - {part: plate, width: plate_width}
    if: not full_picture
    inset: 5.5
    gap: 3 * unit
    align: center
    valign: middle
  - {picture: "{art}", if: full_picture, fit: cover, bleed: true}
  - {column: {part: plate, width: plate_width}, if: full_picture and has_words, inset: 5.5, align: center, valign: bottom}

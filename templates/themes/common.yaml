# What all themes share: colours, and the ornaments from which every piece is made.
# A theme's theme.yaml replaces any of these. See docs/themes.md.
format: 1

let:
  main_color: "'#27496d'"
  accent_color: "'#d9a441'"
  paper_color: "'#fbfaf7'"
  text_color: "'#1b1b1f'"
  # After `main_color`, for groups, decks and tokens in turn.
  more_colors: "['#b0442e', '#3b7549', '#6b4a9b', '#96630f', '#17736f', '#a8365f', '#4a5a6a']"
  # A square picture that tiles without a seam, in `currentColor`, and its side in mm.
  motif_art: "'art/lattice.svg'"
  motif_size: 90
  corner_radius: 2

  group_colors: "[main_color] + more_colors"
  # Which of them a piece takes if it has no `color`.
  color_index: $seat.index or 0
  accent: color or $seat.color or group_colors[mod(color_index, len(group_colors))]
  # The piece's colour as a ground, and what can be read and drawn on it.
  border: "accent if contrast(accent, 'black') > 8.5 else readable('#e4e4e4', accent)"
  on_border: "deep if ink != 'full' else readable(border, darken(border, 0.85) if contrast(border, 'black') > 8.5 else pale_color)"
  trim_color: "deep if ink != 'full' else accent_color if contrast(border, accent_color) > 1.6 else on_border"
  # It leans away from the words, so that they can be read on it too.
  motif_color: "lighten(border, 0.3) if contrast(border, 'black') > 8.5 else lighten(border, 0.09) if contrast(border, 'black') < 2.2 else darken(border, 0.2)"
  # Only cards take a dark paper. Other pieces are written on, or carry colours of their own.
  pale_color: "paper_color if contrast(paper_color, 'black') > 14 else '#f6f5f2'"
  cream: paper(pale_color)
  deep: readable(darken(pale_color, 0.1), readable(tone(accent, 0.82), darken(accent, 0.1)))
  dark: "readable(tone(accent, 0.7), text_color) if contrast(text_color, 'white') > 4 else '#1b1b1f'"

  # Cards and tiles of one group, type, seat or colour have one sign.
  deck_colors: unique([c.color for c in deck.cards])
  sign_index: "group.$index if group else position(types, type_value) if len(types) > 1 and len(types) < 25 and type_id else $seat.index if $seat else position(deck_colors, color) if len(deck_colors) > 1 and len(deck_colors) < 25 else none"
  type_value: piece[type_id]
  sign_path: sign_paths[mod(sign_index, 12)]
  # In a square of 10.
  sign_paths:
    - "'M5 .5A4.5 4.5 0 0 1 5 9.5A4.5 4.5 0 0 1 5 .5Z'"
    - "'M5 .4L10 9.2H0Z'"
    - "'M1 1H9V9H1Z'"
    - "'M5 0L6.4 3.4L10 3.7L7.2 6.1L8.1 9.7L5 7.7L1.9 9.7L2.8 6.1L0 3.7L3.6 3.4Z'"
    - "'M3.4 .3H6.6V3.4H9.7V6.6H6.6V9.7H3.4V6.6H.3V3.4H3.4Z'"
    - "'M5 0L9 5L5 10L1 5Z'"
    - "'M8.6 1.4A4.7 4.7 0 1 0 8.6 8.6A3.7 3.7 0 0 1 8.6 1.4Z'"
    - "'M1 .5H9L6 5L9 9.5H1L4 5Z'"
    - "'M5 0Q8.6 4.4 8.6 6.4A3.6 3.6 0 0 1 1.4 6.4Q1.4 4.4 5 0Z'"
    - "'M5 .6L9.7 5V9.4L5 5.2L.3 9.4V5Z'"
    - "'M6.6 0L1.2 5.8H4.4L3.4 10L8.8 4H5.6Z'"
    - "'M.5 1.4H9.5V4H.5ZM.5 6H9.5V8.6H.5Z'"

styles:
  beading: {stroke: "{line}", stroke_width: 0.25}

# Each fills the box that it is given, and draws in the colour `line`.
parts:
  # The pattern alone. It runs over the box, so clip it.
  motif:
    - picture: "{motif_art}"
      repeat: (2 * ceil(width / motif_size / 2 - 0.5) + 1) * (2 * ceil(height / motif_size / 2 - 0.5) + 1)
      let: {across: 2 * ceil(width / motif_size / 2 - 0.5) + 1, down: 2 * ceil(height / motif_size / 2 - 0.5) + 1}
      tint: "{line}"
      center_x: width / 2 + (mod(index, across) - (across - 1) / 2) * motif_size
      center_y: height / 2 + (floor(index / across) - (down - 1) / 2) * motif_size
      width: motif_size + 0.04
      height: motif_size + 0.04

  # The ground of backs, boards, mats, the box and the cover. It has no edge, so it hides drift.
  backdrop:
    - {rect: "{border}", bleed: true, flood: true}
    - {part: motif, let: {line: motif_color}, inset: -6, clip: true, flood: true}

  # A frame, within 1.5 mm of the box's sides and 5 mm of its corners.
  edging:
    - {rect: none, stroke: "{line}", stroke_width: 0.35, radius: corner_radius}

  # A plate of `cream` behind words, which keep 2 mm inside it.
  cartouche:
    - {rect: "{cream}", stroke: "{line}", stroke_width: 0.35, radius: corner_radius}

  # A disc of `cream` behind a figure or a picture, which takes the middle 70%.
  roundel:
    - {ellipse: "{cream}", stroke: "{line}", stroke_width: 0.35}

  # The theme's emblem, in a square, where a piece has no art.
  crest:
    - {star: "{line}", points: 4, inner: 0.3, flood: outline}

  # A rule, in a box about 2 mm tall.
  flourish:
    - {line: "{line}", center_y: 50%, height: 0}

  # A line round the rim of a token, pawn or tile, whose shape is `form`.
  beading:
    - {ellipse: none, if: form == 'round', style: beading}
    - {polygon: none, if: form == 'hex', style: beading}
    - {rect: none, if: form != 'round' and form != 'hex', style: beading, radius: "min(corner_radius, width / 10)"}

  # Twelve shapes, then the same in outline.
  group_sign:
    - path: "{'none' if hollow else line}"
      let: {hollow: "mod(floor(sign_index / 12), 2)"}
      d: "{sign_path}"
      view: [10, 10]
      stroke: "{line if hollow else 'none'}"
      stroke_width: width * 0.1

# A picture on a disc of paper, ringed by the token's colour. A score marker shows its student.
format: 1
extends: night
let:
  rim: width * 0.085
parts:
  # A square token's foot holds its word, so the mark goes in a corner. A student wears it as a hat.
  mark:
    - {part: mark, if: shape == 'round', y: -9.2 if seat else -1.5, height: 100%}
    - {text: "{mark}", if: shape != 'round', size: 6, bold: true, align: right, inset: rim + 0.9, height: 3}
  outline:
    - {ellipse: "{paint}", if: shape == 'round', style: outline}
    - {rect: "{paint}", if: shape != 'round', style: outline, radius: 0 if paint == none else 2}
styles:
  outline: {stroke: "{edge}", stroke_width: 0.45 if full else 0.7, cut: is_cut}
draw:
  - {rect: "{color}", bleed: true, flood: true}
  # The grey cutting line alone would be lost in the colour.
  - {part: outline, if: full, let: {paint: none, edge: pitch, is_cut: false}}
  - {part: outline, let: {paint: none, edge: none, is_cut: true}}
  - {part: outline, let: {paint: "paper(night if id == 'seal' or id == 'first' else cream)", edge: "pitch if full else darken(color, 0.25)", is_cut: false}, inset: rim}
  - {picture: "{art}", if: not text and not seat, inset: width * 0.16}
  - group:
      - {part: portrait, let: {who: seat}}
    if: seat
    clip: true
    radius: 50%
    inset: rim + 0.2
  - column:
      - {picture: "{art}", grow: 1}
      - {text: "{text}", style: shout, size: 14, align: center, height: 5.6}
    if: text
    inset: rim + 1

# A dial: a dark scale between the token's colour and its face.
format: 1

let:
  # The scale repeats a whole number of times round the rim.
  lap: "(side - rim * 1.74) * (0.5236 if $shape == 'round' else 0.5 if $shape == 'hex' else 1)"

parts:
  beading:
    - {part: beading, if: ink == 'full', let: {line: "hull_color if contrast(accent, 'black') > 2.5 else pale_color"}, inset: rim * 0.17}

styles:
  beading: {stroke_width: rim * 0.4, dash: "[lap / 2 - 1.25, 0.5, 0.5, 0.5, 0.5, 0.5, lap / 2 - 1.25, 0] if lap > 4 and width == height else none"}

# A dial: a dark scale between the token's colour and its face.
format: 1

let:
  # The scale repeats a whole number of times round the rim.
  lap: "(side - rim * 1.74) * (0.5236 if $shape == 'round' else 0.5)"

parts:
  beading:
    - {part: beading, let: {line: "hull_color if contrast(accent, 'black') > 2.5 or ink != 'full' else pale_color"}, inset: rim * 0.17}

styles:
  beading: {stroke_width: "rim * 0.4 if ink == 'full' else 0.25", dash: "[round(lap * 0.68, 3)] + [round(lap * 0.064, 3) for n in range(5)]"}

# A gambling chip.
format: 1

let:
  border: accent
  deep: dark if ink == 'full' else deep

styles:
  beading: {stroke: "{shadow_color if ink == 'full' else line}", stroke_width: "rim * 0.62 if form == 'round' and ink == 'full' else 0.3", dash: "{[width * 0.131, width * 0.131] if form == 'round' and ink == 'full' else none}"}

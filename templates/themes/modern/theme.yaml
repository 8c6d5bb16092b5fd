# Flat colour, circles and quarter circles, and bold type set to the left.
format: 1

fonts:
  title: InterTight
  body: Inter

let:
  main_color: "'#17406b'"
  accent_color: "'#f4b32a'"
  paper_color: "'#fbf9f4'"
  text_color: "'#16181d'"
  more_colors: "['#b8352a', '#0f6a58', '#5d3a92', '#9c4a08', '#26292f', '#a12461', '#1560a8']"
  motif_art: "'themes/modern/motif.svg'"
  motif_size: 48
  corner_radius: 0

styles:
  beading: {stroke_width: 0.5}

parts:
  edging:
    - {path: "{line}", d: "M0 0H14V.9H.9V14H0Z", width: 14, height: 14}
    - {path: "{line}", d: "M14 14H0V13.1H13.1V0H14Z", right: 0, bottom: 0, width: 14, height: 14}
  cartouche:
    - {rect: "{cream}", stroke: "{'none' if ink == 'full' else line}"}
    - {rect: "{line}", bottom: 0, height: 0.9}
  roundel:
    - {ellipse: "{cream}", stroke: "{'none' if ink == 'full' else line}"}
  crest:
    - {path: "{line}", view: [10, 10], d: "M.6 4.8A4.2 4.2 0 0 1 4.8 .6V4.8ZM5.2 5.2H9.4A4.2 4.2 0 0 1 5.2 9.4ZM.6 5.2H4.8V9.4A4.2 4.2 0 0 1 .6 5.2Z", flood: outline}
    - {ellipse: "{accent_color if contrast(line, 'white') > 2.5 else line}", x: 52%, y: 8%, width: 40%, height: 40%, flood: outline}
  flourish:
    - {line: "{line}", stroke_width: 0.2, center_y: 50%, height: 0}
    - {rect: "{accent_color}", center_y: 50%, width: "min(14, width * 0.3)", height: "min(1, width / 25)"}

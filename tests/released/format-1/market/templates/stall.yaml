format: 1
let:
  accent: color or '#2a7fb8'
styles:
  heading: {font: title, size: 13, max_lines: 1, valign: middle}
draw:
  - {rect: "{accent}", height: 14, bleed: true, flood: true}
  - {text: "{name}", style: heading, color: "{readable(paper(accent))}", x: 4, y: 3, right: 4, height: 10}
  - column:
      - {picture: "{art}", grow: 1, height: 15}
      - {text: "{text}", size: 9}
    inset: 4
    y: 17
    gap: 2

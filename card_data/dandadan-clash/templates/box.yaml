# The tuck box: the cover on its front, and the students and rooftops round its sides.
format: 1
extends: box
let:
  pitch: "'#120B2E'"
styles:
  name: {font: display, tracking: 0.03}
  logo: {style: name, size: 26, min_size: 8, max_lines: 1, outline: "{pitch}"}
parts:
  logo:
    - {text: "{game.name}{which}", style: logo, color: "#C4145E", outline_width: 0.55, x: 0.45, right: -0.45, y: 0.55, bottom: -0.55, flood: true}
    - {text: "{game.name}{which}", style: logo, color: "#FFF08A", outline_width: 0.35}
  front:
    - {picture: "{game.about.art}", fit: cover, valign: bottom}
    - {part: logo, inset: 4, y: 9.5, height: 12, rotate: -4}
    - {text: "{join(facts, ' · ')}", style: small, bold: true, max_lines: 1, outline: "{ground}", outline_width: 0.5, valign: middle, inset: 3, y: height - 7.5, height: 5}
  side:
    - {picture: art/trim/rooftops.svg, fit: cover, align: left}
    - {part: logo, inset: 6, center_y: 42%, height: "min(14, height * 0.8)", rotate: -3 if height > 20 else 0}
  end:
    - {picture: art/trim/dots.svg, tint: "#F5317F", fit: cover, opacity: 0.6, flood: true}
    - {part: logo, inset: 5, center_y: 50%, height: "min(11, height * 0.8)"}

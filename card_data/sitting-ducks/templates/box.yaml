# The tuck box, with the name on the marquee of the cover picture.
format: 1
extends: box
let:
  chinese: "'zh' in language"
styles:
  name: {font: "{'body' if language == 'zh-CN' else 'title' if chinese else 'signwriter'}", bold: language == 'zh-CN'}
parts:
  front:
    - {picture: art/cover.svg, fit: cover}
    - {text: "{game.name}", style: name, size: 24 if chinese else 15, line_height: 0.95, color: "#a3262a", x: 16%, right: 16%, y: 11%, height: 14%}
    - {text: "{join(facts, ' · ')}", style: small, size: 8, bold: true, valign: middle, inset: 3, y: 89%, color: "{readable(paper('#23304f'))}"}

# The booklet: white pages, with the night kept to the covers and headings.
format: 1
extends: booklet
let:
  full: ink == 'full'
  night: "'#1B1446'"
  pitch: "'#120B2E'"
  magenta: "'#F5317F'"
  accent: magenta
  deep: "'#2C2178'"
  dark: pitch
  wash: paper('#F3EEFF')
  hairline: "'#C4B8EC'"
  chalk: "'#FFF5DC' if full else pitch"
styles:
  table_cell: {line_height: 1.25}
  table_head: {line_height: 1.25}
  heading: {font: display, tracking: 0.03}
  logo: {font: display, size: 54, min_size: 20, max_lines: 1, tracking: 0.03, align: center, valign: middle, outline: "{pitch}"}
parts:
  cover:
    - {rect: "{night}", bleed: true, flood: true}
    - {picture: "{game.about.art}", fit: cover, valign: bottom, inset: 0 if full else 5, bleed: full}
    - group:
        - {text: "{title}", style: logo, color: "{magenta}", outline_width: 1.1, x: 0.9, right: -0.9, y: 1.1, bottom: -1.1, flood: true}
        - {text: "{title}", style: logo, color: "#FFF08A", outline_width: 0.7}
      inset: 11
      y: 10
      height: 27
      rotate: -4
    - {text: "{game.about.tagline}", size: 10.5, bold: true, color: "{chalk}", outline: "{paper(night)}", outline_width: 0.5, align: center, inset: 10, y: 40.5, height: 10}
    - {part: facts, inset: 10, y: height - 15.6, height: 8.4}
  facts:
    - row:
        - group:
            - {path: "{paper(item[2])}", d: M5 0H100L95 20H0Z, view: [100, 20], stroke: "{pitch}", stroke_width: 0.5}
            - {text: "{item[0]}  {item[1]}", style: heading, size: 13, color: "{pitch}", max_lines: 1, align: center, valign: middle, inset: [0, 2.5]}
          repeat: "[[labels.booklet_players, game.player_range, '#2BD9E8'], [labels.booklet_age, '' + game.about.age + '+', '#B8F03C'], [game.about.minutes, labels.booklet_minutes, '#FFC933']]"
          width: 36
      align: center
      gap: 2
  folio:
    - path: none
      d: M0 0Q25 5 50 1Q75 5 100 0M0 1.6Q25 7 50 2.4Q75 7 100 1.6
      view: [100, 5]
      stroke: "{hairline}"
      x: margin_side + 8
      right: margin_side + 8
      bottom: 9
      height: 4
    - {picture: art/trim/footer-pole.svg, repeat: 3, center_x: margin_side + 8 + index * (width / 2 - margin_side - 8), bottom: 7, width: 5, height: 7}
    - group:
        - {picture: art/trim/cost-badge.svg}
        - {text: "{page}", font: title, size: 8, color: "{'white' if full else pitch}", max_lines: 1, align: center, valign: middle, y: 20%}
      x: "width - margin_side - 6 if mod(page, 2) else margin_side - 2.4"
      bottom: 6.6
      width: 8.4
      height: 8.4
  back:
    - {rect: "{night}", bleed: true, flood: true}
    - {picture: "{game.about.art}", if: empty, fit: cover, valign: bottom}
    - {rect: white, stroke: "{magenta}", stroke_width: 0.8, inset: 8.5, radius: 2, if: not empty}
  section:
    - column:
        - group:
            - {path: "{paper(night)}", d: M1.6 0H100L98.4 20H0Z, view: [100, 20], stroke: "{night}", stroke_width: 0.4}
            - {picture: art/trim/dots.svg, tint: "{magenta}", fit: cover, x: 62%, right: 2%, y: 0.2, bottom: 0.2, flood: true}
            - {text: "{title}", style: heading, size: 15 if chinese else 17, max_lines: 1, color: "{chalk}", valign: middle, x: 4.5, right: 12}
            - {picture: "art/{badges[mod(number, len(badges))]}.svg", right: 4, y: -1.2, width: 10, height: 10, rotate: 8}
          let: {badges: "['icons/counter', 'icons/yokai', 'tokens/seal', 'tokens/first', 'tokens/skip', 'icons/alien', 'icons/cost', 'icons/threat', 'icons/reward', 'icons/curse', 'tokens/slow']"}
          height: 9
  # A folded pawn is too thin to make out at this size, so its students stand in for it.
  component:
    - {part: component, if: front.id != 'pawn'}
    - column:
        - group:
            - {picture: "art/pawns/{item}.svg", repeat: "['blue', 'yellow', 'red']", center_x: "50% + [-8, 8, 0][index]", width: 15, y: 0 if index == 2 else 2}
          height: 22
        - {text: "**{name}** ×{count}", style: small, align: center}
      if: front.id == 'pawn'
      gap: 0.8
  topic:
    - {text: "{title}", style: heading, size: 11.5 if chinese else 13, min_size: 11.5, color: "#B5135A"}
  callout:
    - row:
        - {picture: art/trim/ghost.svg, width: 9, height: 9}
        - {text: "{text}", style: body, grow: 1}
      fill: "{paper('#FFF5DC')}"
      stroke: "#C81E32"
      radius: 1.2
      padding: [2, 3]
      gap: 2.5
      valign: middle

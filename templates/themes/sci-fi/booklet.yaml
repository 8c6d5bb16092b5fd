# The cover is a view from the bridge; the pages are its log.
format: 1

let:
  is_painted: false

parts:
  cover:
    - {part: backdrop}
    - {part: edging, let: {line: glow_color}, inset: 9}
    - column:
        - {part: cover_title}
        - {part: viewport, grow: 1, height: 20}
        - {part: facts, if: game.player_range or game.about.age or game.about.minutes, height: 15}
        - {text: "{game.about.credits}", if: game.about.credits, style: small, align: center, color: "{on_border}"}
      inset: [16, 14, 15, 14]
      gap: 4

  cover_title:
    - {part: console}
    - column:
        - {text: "{upper(title)}", font: title, size: 34, min_size: 12, max_lines: 3, line_height: 1.08, tracking: 0.03, align: center, color: "{lit_color}"}
        - {part: flourish, let: {line: signal_color}, if: variant_title or game.about.tagline, width: 40, height: 2.6}
        - {text: "{variant_title}", if: variant_title, font: title, size: 16, align: center, color: "{lit_color}"}
        - {text: "{game.about.tagline}", if: game.about.tagline, size: 11.5, align: center, color: "{on_plate}"}
      padding: [8, 6, 7, 6]
      gap: 2.5
      align: center

  viewport:
    - {part: vista, if: not emblem, let: {view_number: 1}}
    - {picture: themes/sci-fi/stars.svg, if: emblem, tint: "{glow_color}", fit: cover, flood: true}
    - {part: cover_art, if: emblem, inset: 5}
    - {rect: none, stroke: "{glow_color}", stroke_width: 0.35}
    - {path: none, stroke: "{signal_color}", stroke_width: 0.5, d: "M2 8V2H8M{width - 8} 2h6v6M{width - 2} {height - 8}v6h-6M8 {height - 2}H2v-6"}

  cover_art:
    - {picture: "{emblem}", if: not is_round, tint: "{on_border}"}
    - {part: patch, if: is_round, let: {shows: emblem}, center_x: 50%, center_y: 50%, width: "min(width, height, 90)", height: "min(width, height, 90)"}

  facts:
    - row:
        - group:
            - {part: console}
            - column:
                - {text: "{item[0]}", font: title, size: 15, max_lines: 1, line_height: 1.1, align: center, color: "{lit_color}"}
                - {text: "{upper(item[1])}", style: small, size: 7.5, min_size: 6, tracking: 0.08, max_lines: 1, align: center, color: "{on_plate}"}
              inset: [1, 2]
              valign: middle
          repeat: "[f for f in [[game.player_range, labels.booklet_players], [game.about.age and '' + game.about.age + '+', labels.booklet_age], [game.about.minutes, labels.booklet_minutes]] if f[0]]"
          grow: 1
      gap: 4

  folio:
    - {part: folio}
    - {line: "{hairline}", x: margin_side, right: margin_side, bottom: 13, height: 0, stroke_width: 1, dash: [0.2, 1.3]}

  section:
    - column:
        - {text: "{upper(title)}", style: heading, size: 15, min_size: 15, tracking: 0.04}
        - {part: flourish, let: {line: deep}, height: 2.2}
      gap: 0.3

  marker:
    - {polygon: "{deep}", center_y: 50%, x: 0 if number else 1.4, width: 4 if number else 1.6, height: 4.6 if number else 1.85}
    - {text: "{number}", if: number, font: title, size: 8, color: white, align: center, valign: middle, max_lines: 1, center_y: 50%, width: 4, height: 4.2}

  callout:
    - {part: chamfered, let: {paint: wash, line: hairline, cut: 2}}
    - {rect: "{deep}", y: 2, width: 0.8}
    - {text: "{text}", style: body, padding: [2.2, 3, 2.2, 3.6]}

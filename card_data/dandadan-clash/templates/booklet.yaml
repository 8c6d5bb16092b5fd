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
  # Half of a Letter sheet is narrower than A5; thinner margins keep the lines much the same.
  margin_side: 13 if width > 145 else 11
  component_columns: 5
  block_gap: 2.6
  margin_top: 12.5
  topic_gap: 3.4
styles:
  body: {line_height: 1.52 if chinese else 1.33}
  table_cell: {line_height: 1.25}
  table_head: {line_height: 1.25}
  heading: {font: display, tracking: 0.03}
  logo: {font: display, size: 54, min_size: 20, max_lines: 1, tracking: 0.03, align: center, valign: middle, outline: "{pitch}"}
parts:
  cover:
    - {rect: "{night}", bleed: true, flood: true}
    - {picture: "{game.about.art}", fit: cover, valign: bottom, inset: 0 if full else 5, bleed: full}
    - group:
        - {text: "{title}", style: logo, color: "#C4145E", outline_width: 1.1, x: 0.9, right: -0.9, y: 1.1, bottom: -1.1, flood: true}
        - {text: "{title}", style: logo, color: "#FFF08A", outline_width: 0.7, if: full}
        - {text: "{title}", style: logo, color: "#B5135A", outline: white, if: not full}
      inset: 11
      y: 10
      height: 27
      rotate: -4
    - {text: "{variant_title or game.about.tagline}", size: 16 if variant_title else 10.5, bold: true, color: "{chalk}", outline: "{paper(night)}", outline_width: 0.5, align: center, inset: 10, y: 40.5, height: 10}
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
  page:
    - {picture: "art/vignettes/{[0, 1, 2, 3, 4, 0, 1, 2, 3, 1][mod(page, 10)] if page < 14 else 0}.svg", if: spare > 25, x: margin_side, right: margin_side, bottom: margin_bottom, height: "min(spare - 5, 44)", valign: bottom}
    - part: folio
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
    - {rect: white, stroke: "{magenta}", stroke_width: 0.8, inset: margin_side - 4.5, radius: 2, if: not empty}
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
    - column:
        - group:
            - {piece: back, if: back, x: 24%, y: 0.8, bottom: 0.8, rotate: 7, radius: 0.8, stroke: "{hairline}"}
            - {piece: front, if: front.id != 'pawn', right: 24% if back else 0, inset: 1.5 if kind == 'tokens' else 0, radius: 0.8 if kind == 'decks' else 0, stroke: "{hairline if kind != 'tokens' else 'none'}"}
            - {picture: "art/pawns/{item}.svg", if: front.id == 'pawn', repeat: "['blue', 'yellow', 'red']", center_x: "50% + [-6, 6, 0][index]", width: 11.5}
          height: 17
        - {text: "**{name}**\n×{count}{'  ' + note if note and ems(note) < 4 else ''}", style: small, align: center, line_height: 1.2}
        - {text: "{note}", if: note and ems(note) >= 4, style: small, align: center, line_height: 1.2}
      gap: 0.6
  # A thumbnail's own words would be too small to read, so a card shows its picture and figure.
  card:
    - row:
        - group:
            - {picture: "{card.art}", fit: cover, radius: 1.6}
            - {rect: none, stroke: "{darken(card.color, 0.15)}", stroke_width: 0.6, radius: 1.6}
            - group:
                - {picture: "art/trim/{item}-badge.svg"}
                - {text: "{figures[item]}", font: title, size: 10, line_height: 1, max_lines: 1, align: center, valign: middle, color: "{'white' if full and item != 'reward' else pitch}", y: "22% if item == 'cost' else 8% if item == 'reward' else 0"}
              repeat: keys(figures)
              if: has(figures[item])
              let: {is_prize: item == 'reward' and has(card.threat)}
              x: width - 7.2 if is_prize else -1.2
              y: height - 6.4 if is_prize else -1.2
              width: 7.4
              height: 7.4
          let:
            figures: {cost: card.cost, threat: card.threat, reward: card.points if has(card.points) else card.reward}
          width: side
          height: side
        - column:
            - {text: "{card.name} ×{count}", style: heading, size: 10 if chinese else 10.5, min_size: 10}
            - {text: "{icon(card.group.symbol)} **{card.group.name}**", if: card.group, style: small}
            - {text: "{card.text}", style: small}
            - {text: "{'**' + item.label + '** ' if item.label else icon('art/icons/counter.svg') + ' '}{item.value}", repeat: fields, style: small}
          grow: 1
          gap: 0.3
      let: {side: 26 if has(card.cost) and chinese else 24 if has(card.cost) else 22}
      gap: 2.2
  terrain:
    - row:
        - {piece: cell, width: 19, height: 19}
        - column:
            - {text: "{terrain.name} ×{count}", style: heading, size: 10.5, min_size: 10.5}
            - {text: "{terrain.text}", style: small, size: 8.5}
          grow: 1
          gap: 0.4
          valign: middle
      gap: 2.2
  topic:
    - {text: "{title}", style: heading, size: 11.5 if chinese else 13, min_size: 11.5, color: "#B5135A"}
  callout:
    - row:
        - {picture: art/trim/ghost.svg, width: 9, height: 9}
        - {text: "{text}", style: body, grow: 1, valign: middle}
      fill: "{paper('#FFF5DC')}"
      stroke: "#C81E32"
      radius: 1.2
      padding: [2, 3]
      gap: 2.5
      valign: middle

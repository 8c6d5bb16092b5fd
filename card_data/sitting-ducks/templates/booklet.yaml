# The booklet: the booth on its cover, an awning over every page and waves under it.
format: 1
extends: booklet
let:
  accent: "'#c2322b'"
  deep: "'#a3262a'"
  teal: "'#17566b'"
  dark: "'#2b1a17'"
  wash: paper('#fdf3d6')
  hairline: "'#dcc48e'"
  simplified: language == 'zh-CN'
  lettering: "'body' if simplified else 'title' if chinese else 'signwriter'"
  # Half of a Letter sheet is narrower than A5; thinner margins keep the lines much the same.
  margin_side: 13 if width > 145 else 11
  margin_top: 17
  margin_bottom: 17.5
  component_columns: 3
  card_columns: 1
  flock: "['red', 'yellow', 'blue', 'green', 'orange', 'purple']"
styles:
  heading: {font: "{lettering}", bold: simplified, line_height: 1.22 if chinese else 1.15}
  title: {style: heading, size: 66 if chinese else 41, line_height: 1, max_lines: 2, align: center, valign: middle, width: 66%, height: 13.6%}
  credit: {style: small, align: center, color: "{readable(paper('#23304f'))}"}
  table_head: {fill: "{paper(teal)}", stroke: "{teal}", color: "{readable(paper(teal), 'white' if ink == 'full' else teal)}"}
parts:
  cover:
    - {picture: art/cover.svg, fit: cover, bleed: true}
    - {text: "{title}", style: title, color: "#ffd45e", x: 17% + 0.6, y: 10.6% + 0.7, if: ink == 'full'}
    - {text: "{title}", style: title, x: 17%, y: 10.6%}
    - column:
        - {text: "{variant_title or game.about.tagline}", style: heading, size: 15, max_lines: 1, align: center, color: "{'#ffe58a' if ink == 'full' else deep}"}
        - {text: "{labels.booklet_players} {game.player_range}  ·  {labels.booklet_age} {game.about.age}+  ·  {game.about.minutes} {lower(labels.booklet_minutes)}", style: credit, size: 9, bold: true}
        - {text: "{game.about.credits}", style: credit}
      x: 9
      right: 9
      y: 88%
      bottom: 6
      valign: middle
      gap: 0.6
  page:
    - {picture: art/booklet/awning.svg, height: 11, fit: cover, bleed: true}
    # Where the text ends early, ducks swim in.
    - picture: "art/ducks/{flock[mod(page + index, 6)]}.svg"
      let: {tall: "min(spare + 3, 34)"}
      repeat: 4
      if: spare > 15
      center_x: "50% + [-47, -19, 19, 47][index]"
      bottom: 7.4
      width: tall
      height: tall
    - {picture: art/booklet/waves.svg, bottom: 0, height: 14, fit: cover, bleed: true}
    - part: folio
  folio:
    - {text: "{page}", font: signwriter, size: 10, line_height: 1, color: "{dark}", align: center, valign: middle, fill: white, stroke: "{dark}", stroke_width: 0.35, radius: 50%, center_x: 50%, bottom: 6.4, width: 7.4, height: 7.4}
  back:
    - {picture: art/booklet/back.svg, fit: cover, bleed: true}
  section:
    - row:
        - {text: "{title}", style: heading, size: 18, min_size: 18, width: auto}
        - group:
            - {line: "#f4b630", stroke_width: 0.7, y: 50%, right: 8.6, height: 0}
            - {picture: "art/ducks/{flock[mod(number or 0, 6)]}.svg", right: 0, width: 8, y: -2.2, bottom: 0.4}
          grow: 1
          height: 7.6
      gap: 2.5
      valign: middle
  topic:
    - {text: "{title}", style: heading, size: 12.5, min_size: 12.5, color: "{teal}"}
  card:
    - row:
        - {picture: "{card.art}", width: 26, height: 18.2}
        - column:
            - row:
                - {picture: "{card.group.symbol}", width: 4, height: 4}
                - {text: "{card.name} ×{count}", style: heading, size: 10.5, min_size: 10.5, grow: 1}
              gap: 1.2
              valign: middle
            - {text: "{card.text}", style: small}
          grow: 1
          gap: 0.4
        - {picture: "{card.diagram}", width: 44, height: 11.4}
      gap: 2.5
      valign: middle

# The one-page printing guide. It uses no floods: it is read once and thrown away.
format: 1

let:
  accent: readable('white', game.about.color or '#1f5f8b')
  wash: paper(lighten(accent, 0.94))
  rule: lighten(accent, 0.72)
  quiet: "'#555b63'"
  step_ids: "[step.id for step in steps]"
  file_icons: {cards: "'🃏'", tiles: "'🧩'", tokens: "'🪙'", board: "'🗺️'", booklet: "'📖'", box: "'📦'", mats: "'📋'", pads: "'📝'", dice: "'🎲'"}
  tools: >-
    [labels.print_tool_cut]
    + ([labels.print_tool_glue] if 'fold' in step_ids or 'fold_pieces' in step_ids or 'pawns' in step_ids or 'box' in step_ids or 'dice' in step_ids or 'pair' in step_ids else [])
    + ([labels.print_tool_tape] if 'join' in step_ids or 'join_mats' in step_ids or 'join_pads' in step_ids else [])
    + ([labels.print_tool_stapler] if 'booklet' in step_ids or 'leaves' in step_ids else [])

styles:
  body: {size: 9, color: "#1d2127"}
  note: {size: 8, color: "{quiet}"}
  cell: {style: body, valign: middle}
  column_head: {size: 8, bold: true, color: "{quiet}"}

parts:
  page:
    - column: [{part: instructions}, {part: foot}]

  foot:
    - {text: "{edition}", style: note, y: 2.4}

  instructions:
    - gap: 2.4
      column:
        - {part: masthead, height: 27}
        - {text: "{labels.print_partial if files else labels.print_nothing}", if: partial, style: body, bold: true, padding: [2, 3], stroke: "{accent}", radius: 1.5}

        - {part: heading, let: {number: 1, title: labels.print_heading_print}, if: files, height: 10}
        - if: files
          gap: 1
          column:
            - gap: 3
              row:
                - {text: "{pages_head or labels.print_column_file}", style: column_head, width: 66}
                - {text: "{labels.print_column_sheets}", style: column_head, align: center, width: 16}
                - {text: "{labels.print_column_paper}", style: column_head, width: 38}
                - {text: "{labels.print_column_sides}", style: column_head, grow: 1}
            - {part: file, repeat: files, as: file, height: 8.4}
            - {line: "{rule}", height: 0}
        - repeat: settings if files else []
          gap: 2
          row:
            - {group: [{part: tick, y: 0.6, height: 3}], width: 3}
            - {text: "{item}", style: body, grow: 1}
        - if: turn_by_hand
          fill: "{wash}"
          stroke: "{rule}"
          radius: 2
          padding: 3
          gap: 4
          valign: middle
          row:
            - {part: turning, width: 40, height: 19}
            - grow: 1
              gap: 0.5
              column:
                - {text: "{labels.print_by_hand}", style: body, bold: true, color: "{accent}"}
                - {text: "{labels.print_by_hand_steps}", style: body, size: 8.5}

        - {part: heading, let: {number: 2, title: labels.print_heading_assemble}, if: steps, height: 10}
        - repeat: ceil(len(steps) / 2)
          let: {first: index * 2}
          gap: 6
          row:
            - repeat: "[steps[n] for n in range(first, min(first + 2, len(steps)))]"
              as: step
              width: 88
              gap: 3
              row:
                - {part: sketch, width: 13, height: 12}
                - {text: "{step.text}", style: body, size: 8.5, grow: 1}
        - if: cut_files
          fill: "{wash}"
          stroke: "{rule}"
          radius: 2
          padding: [2, 3]
          gap: 0.3
          column:
            - {text: "{item}", repeat: cut_files, style: body, size: 8.5}
            - {text: "{labels.print_cut_rest}", style: note}

        - {part: heading, let: {number: 3, title: labels.print_heading_bring}, if: steps, height: 10}
        - if: steps
          gap: 6
          row:
            - width: 88
              gap: 0.5
              column:
                - {text: "{labels.print_to_make}", style: column_head}
                - {text: "{item}", repeat: tools, style: body}
            - if: len(supplies) and not partial
              width: 88
              gap: 0.5
              column:
                - {text: "{labels.print_to_play}", style: column_head}
                - repeat: supplies
                  style: body
                  text: "{icon(item.art) + ' ' if item.art else ''}**{item.name}**{' × ' if item.count else ''}{item.count or ''}{' · ' if item.text else ''}{item.text}"

        - part: heading
          if: take_out
          let: {number: 4 if steps else 1, title: labels.print_heading_take_out}
          height: 10
        - {part: checklist, if: take_out}
        - {text: "{unlisted}", if: unlisted, style: body}

        - {group: [{line: "{rule}", y: 2, height: 0}], height: 2}

  checklist:
    - gap: 1.2
      column:
        - repeat: ceil(len(take_out) / 3)
          let: {first: index * 3}
          gap: 3
          row:
            - repeat: "[take_out[n] for n in range(first, min(first + 3, len(take_out)))]"
              width: 58.6
              gap: 1.6
              row:
                - {group: [{rect: none, stroke: "{quiet}", radius: 0.4, x: 0.2, y: 0.7, height: 2.8}], width: 3}
                - {text: "**{item.count} ×** {item.name}{' (' + item.mark + ')' if item.mark else ''}", style: body, grow: 1}

  masthead:
    - let: {beside: 30 if game.about.art else 0}
      group:
        - {text: "{upper(labels.print_guide)}", size: 8.5, bold: true, tracking: 0.12, color: "{quiet}", height: 5}
        - {text: "{game.name}", font: title, size: 26, color: "{accent}", valign: middle, y: 4.6, height: 14, right: beside}
        - {text: "{subtitle}", style: body, color: "{quiet}", y: 18.8, height: 6, right: beside}
        - {picture: "{game.about.art}", icon_tint: "{accent}", align: right, right: 0, width: 28, height: 24.5}
        - {rect: "{accent}", bottom: 0, height: 0.7}

  heading:
    - {ellipse: none, stroke: "{accent}", stroke_width: 0.45, x: 0.3, y: 3.4, width: 6, height: 6}
    - {text: "{number}", bold: true, size: 10, line_height: 1, color: "{accent}", align: center, valign: middle, x: 0.3, y: 3.4, width: 6, height: 6}
    - {text: "{title}", font: title, size: 13, line_height: 1.1, color: "{accent}", valign: middle, x: 8.6, y: 2.9, height: 7}

  file:
    - {line: "{rule}", height: 0}
    - {picture: "{file_icons[file.id] or '📄'}", y: 1.9, width: 5.6, height: 5.6}
    - {text: "{file.name}", style: cell, bold: true, size: 10, max_lines: 1, x: 8, y: 1, width: 25.5}
    - {text: "{file.holds}", style: cell, color: "{quiet}", x: 35, y: 1, width: 32}
    - {text: "{file.sheets}", style: cell, bold: true, size: 12, color: "{accent}", align: center, x: 69, y: 1, width: 16}
    - {text: "{file.paper}", style: cell, x: 88, y: 1, width: 38}
    - {text: "{file.sides}", style: cell, x: 129, y: 1}

  tick:
    - {path: none, d: M0.3 1.6 L1.2 2.5 L2.8 0.4, stroke: "{accent}", stroke_width: 0.5}

  # A sheet, the edge that it turns over, and the back as it then lies.
  turning:
    - if: flip == 'long'
      group:
        - {part: leaf, let: {page: 1}, x: 7, y: 3, width: 11.5, height: 16}
        - {part: leaf, let: {page: 2}, x: 21.5, y: 3, width: 11.5, height: 16}
        - {path: none, d: M20 4 V19, stroke: "{accent}", dash: [1, 0.8]}
    - if: flip == 'short'
      group:
        - {part: leaf, let: {page: 1}, rotate: -90, center_x: 10.5, center_y: 11, width: 11.5, height: 16}
        - {part: leaf, let: {page: 2}, rotate: -90, center_x: 29.5, center_y: 11, width: 11.5, height: 16}
        - {path: none, d: M20 4 V19, stroke: "{accent}", dash: [1, 0.8]}
    - {path: none, d: M14 2.2 C17 -0.6 23 -0.6 26 2.2 M25.7 0.4 L26 2.2 L24.2 2.2, stroke: "{accent}", stroke_width: 0.4}

  leaf:
    - {rect: white, stroke: "{quiet}", radius: 0.4}
    - {text: "{page}", bold: true, size: 12, color: "{quiet}", align: center, valign: middle}

  sketch:
    - if: step.id in ['fold', 'fold_pieces']
      group:
        - {path: white, d: M1 2 L6.5 3.5 L12 2 V9.5 L6.5 11 L1 9.5 Z, stroke: "{accent}"}
        - {path: none, d: M6.5 3.5 V11, stroke: "{accent}", dash: [0.8, 0.6]}
        - {path: none, d: M3.5 1.6 C5 0 8 0 9.5 1.6, stroke: "{quiet}"}
    - if: step.id in ['cut', 'shop']
      group:
        - {path: "{wash}", d: M2 2 H11 V9 H2 Z M6.5 2 V9, stroke: "{accent}"}
        - {path: none, d: M2 0 V1.4 M6.5 0 V1.4 M11 0 V1.4 M2 9.6 V11 M6.5 9.6 V11 M11 9.6 V11 M0 2 H1.4 M0 9 H1.4 M11.6 2 H13 M11.6 9 H13, stroke: "{quiet}"}
    - if: step.id in ['sleeve', 'sleeve_some']
      group:
        - {rect: white, stroke: "{quiet}", radius: 0.5, x: 3.6, y: 0.2, width: 5.8, height: 8}
        - {rect: "{wash}", stroke: "{accent}", x: 3, y: 3, width: 7, height: 8}
    - if: step.id == 'marks'
      group:
        - {rect: white, stroke: "{accent}", radius: 0.8, x: 2.5, y: 0.2, width: 8, height: 10.6}
        - {ellipse: "{wash}", stroke: "{accent}", x: 5.8, y: 6.1, width: 4, height: 4}
        - {path: none, d: M6.8 8.1 H8.8 M7.8 7.1 V9.1, stroke: "{accent}", stroke_width: 0.4}
    - if: step.id in ['tiles', 'guides_none']
      group:
        - {path: "{wash}", d: M2 1 H11 V10 H2 Z M6.5 1 V10 M2 5.5 H11, stroke: "{accent}"}
    - if: step.id == 'hexes'
      group:
        - {polygon: "{wash}", stroke: "{accent}", repeat: 3, x: 1.3 + index * 2.6, y: 4.8 if index == 1 else 0.3, width: 5.2, height: 6}
        - {path: none, d: M1.3 4.8 L3.9 6.3 L6.5 4.8 L9.1 6.3 L11.7 4.8, stroke: "{accent}", stroke_width: 0.7}
    - if: step.id in ['tokens', 'shaped']
      group:
        - {ellipse: "{wash}", stroke: "{accent}", x: 0.5, y: 0.3, width: 6.5, height: 6.5}
        - {polygon: white, stroke: "{accent}", x: 6.6, y: 4, width: 6, height: 6.8}
    - if: step.id == 'pawns'
      group:
        - {path: "{wash}", d: M4 0.8 L9.5 0.2 L12 9.6 L6.5 10.8 Z, stroke: "{accent}"}
        - {path: white, d: M4 0.8 L6.5 10.8 L1.2 10 Z, stroke: "{accent}"}
    - if: step.id == 'board'
      group:
        - {path: "{wash}", d: M0.5 1.5 H12.5 V9.5 H0.5 Z M4.5 1.5 V9.5 M8.5 1.5 V9.5 M0.5 5.5 H12.5, stroke: "{accent}"}
    - if: step.id in ['join', 'join_mats', 'join_pads']
      group:
        - {path: "{wash}", d: M0.2 1 H4.4 V10 H0.2 Z M8.6 1 H12.8 V10 H8.6 Z, stroke: "{accent}"}
        - {path: "{quiet}", d: M4.9 4.6 L6.3 5.5 L4.9 6.4 Z M8.1 4.6 L6.7 5.5 L8.1 6.4 Z}
    - if: step.id == 'mats'
      group:
        - {path: "{wash}", d: M0.5 1.5 H12.5 V9.5 H0.5 Z, stroke: "{accent}"}
        - {path: white, d: M1.8 2.8 H5.4 V8.2 H1.8 Z M6.6 2.8 H11.2 V5 H6.6 Z M6.6 6 H11.2 V8.2 H6.6 Z, stroke: "{accent}"}
    - if: step.id == 'pads'
      group:
        - {path: white, d: M2.5 0.4 H10.5 V10.8 H2.5 Z, stroke: "{accent}"}
        - {path: none, d: M2.5 3 H10.5 M2.5 5.6 H10.5 M2.5 8.2 H10.5 M5.5 3 V10.8 M8 3 V10.8, stroke: "{quiet}"}
    - if: step.id == 'dice'
      group:
        - {path: "{wash}", d: M0.5 4 H3.5 V1 H6.5 V4 H12.5 V7 H6.5 V10 H3.5 V7 H0.5 Z, stroke: "{accent}"}
        - {path: none, d: M3.5 4 H6.5 V7 H3.5 Z M9.5 4 V7, stroke: "{accent}", dash: [0.6, 0.4]}
    - if: step.id == 'stickers'
      group:
        - {rect: white, stroke: "{accent}", radius: 1.6, x: 2, y: 1, width: 9, height: 9}
        - {path: "{wash}", d: M3.5 2.5 H9.5 V6.5 L7.5 8.5 H3.5 Z M9.5 6.5 H7.5 V8.5, stroke: "{quiet}"}
    - if: step.id == 'booklet'
      group:
        - {path: "{wash}", d: M0.5 1 L6.5 2.2 L12.5 1 V9.4 L6.5 10.6 L0.5 9.4 Z M6.5 2.2 V10.6, stroke: "{accent}"}
        - {path: none, d: M6.5 3.6 V5.2 M6.5 7.6 V9.2, stroke: "{quiet}", stroke_width: 0.7}
    - if: step.id == 'box'
      group:
        - {path: "{wash}", d: M2.5 2.4 H8.5 V10.8 H2.5 Z, stroke: "{accent}"}
        - {path: white, d: M2.5 2.4 L4.7 0.4 H10.7 V8.8 L8.5 10.8 V2.4 Z M8.5 2.4 L10.7 0.4, stroke: "{accent}"}
    - if: step.id == 'leaves'
      group:
        - {path: white, d: M2.5 1.8 L3.5 0.3 L10.5 1.8 Z, stroke: "{accent}"}
        - {path: "{wash}", d: M2.5 1.8 H10.5 V11 H2.5 Z, stroke: "{accent}"}
        - {path: none, d: M3.6 3.4 V5 M3.6 7.8 V9.4, stroke: "{quiet}", stroke_width: 0.7}
    - if: step.id == 'pair'
      group:
        - {rect: white, stroke: "{quiet}", radius: 0.8, x: 5, y: 0.2, width: 6, height: 8.4}
        - {rect: "{wash}", stroke: "{accent}", radius: 0.8, x: 2, y: 2.6, width: 6, height: 8.4}
    - if: step.id == 'guides_lines'
      group:
        - {path: none, d: M2 0 V11 M6.5 0 V11 M11 0 V11 M0 2 H13 M0 9 H13, stroke: "{accent}"}
    - if: step.id == 'guides_crosses'
      group:
        - {rect: "{rule}", x: 3, y: 1.5, width: 7, height: 8}
        - {path: none, d: M1.5 1.5 h3 M3 0 v3 M8.5 1.5 h3 M10 0 v3 M1.5 9.5 h3 M3 8 v3 M8.5 9.5 h3 M10 8 v3, stroke: "{accent}"}
    - if: step.id in ['silhouette', 'cricut']
      group:
        - {rect: white, stroke: "{quiet}", x: 2, y: 0.2, width: 9, height: 11.4}
        - {rect: "{wash}", stroke: "{accent}", radius: 0.8, x: 4.6, y: 3.2, width: 3.8, height: 5.4}
        - {path: none, d: M3 1.2 h0.7 v0.7 h-0.7 Z M8 1.2 H10 V3.2 M3 8.6 V10.6 H5, if: step.id == 'silhouette', stroke: "{accent}", stroke_width: 0.5}
        - {path: none, d: M0.8 12 V-1 H12.5, if: step.id == 'cricut', stroke: "{accent}", dash: [0.6, 0.4]}

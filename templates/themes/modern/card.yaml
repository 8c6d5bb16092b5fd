# A band of colour holds the name, and the picture hangs from it.
format: 1

let:
  edge_side: max(3.4, 4.2 * unit)
  details_share: 0.24
  wash: "paper(mix(cream, tone(accent, 0.8), 0.4) if contrast(cream, 'black') > 9 else wash)"
  edge_foot: 7.2 if is_crowded else 8.2
  has_window: has_window or name and not wide and not is_crowded
  text_align: "'left'"
  hangs: has_window and not (wide and has_details) and not (cost and not has_corner)
  on_field: "mix(cream, border, 0.55)"

styles:
  title: {tracking: -0.005}
  body: {size: "max(8.5, 8.75 * unit)", line_height: "1.4 if 'zh' in language else 1.15 if is_crowded else 1.3", tracking: -0.02 if is_crowded else 0}
  panel: {fill: none, stroke: none, clip: false, padding: ["0 if hangs or is_crowded else 1.8 * unit", 0, 0, 0]}
  details: {padding: ["(0.6 if is_crowded else 1.2 if ribbon else 2.2 if hangs else 0) * unit", 0, 0, "2.6 if wide and has_window else 0"], valign: "{'top' if name or art else 'middle'}"}
  footer: {color: "{on_border}"}

parts:
  ground:
    - {rect: "{cream}", bleed: true, flood: true}
    - {rect: "{border}", bottom: 0, height: 6.7, bleed: true, flood: true}
    - {line: "{deep}", if: ink != 'full', inset: [0, edge_side], bottom: 6.7, height: 0}

  heading:
    - {rect: "{border}", inset: [-edge_top, -edge_side, "-1.4 * unit - 0.1 if hangs else -0.7 * unit", -edge_side], bleed: true, flood: true}
    - {rect: "{deep}", if: ink != 'full', bottom: -0.7 * unit, height: 0.6}
    - {part: heading}

  cost_plate:
    - {rect: "{cream}", stroke: "{'none' if ink == 'full' else deep}"}

  window:
    - {rect: "{border}", if: hangs, inset: [0, -edge_side], height: 58% + 0.01, bleed: true, flood: true}
    - {part: scenery, if: art or not has_details}
    - {part: illustration, if: art}
    - {part: mosaic, if: not art and has_details and height > 3, clip: true}
    - {part: headline, if: not art and not has_details}

  scenery:
    - {rect: "{wash}", flood: true}
    - {ellipse: "{mix(cream, accent_color, 0.45)}", if: art, center_x: 50%, center_y: 50%, width: "min(width, height) * 0.9", height: "min(width, height) * 0.9", flood: true}

  # Each card without art has a composition of its own.
  mosaic:
    - group:
        group:
          - {rect: "{behind}", inset: -0.03, flood: true}
          - {path: "{before if ink == 'full' else 'none'}", stroke: "{'none' if ink == 'full' else on_field}", view: [10, 10], d: "{tile_path}"}
        repeat: across * down
        let:
          chance: random(name, index)
          pair: tile_colors[mod(floor(chance * 997), 7)]
          # Drawings are shared by the names that they read, and a list will not do for that.
          behind: pair[0]
          before: pair[1]
          tile_path: tile_paths[floor(chance * 8)]
        x: mod(index, across) * side
        y: height - (floor(index / across) + 1) * side
        width: side
        height: side
      let:
        across: clamp(round(width / clamp(height, 3, 14 * unit)), 1, 16)
        side: width / across
        down: ceil(height / side - 0.02)
        # In a square of 10: four quarter discs, a disc, two bowls, a leaf and a wedge.
        tile_paths: "['M0 0H10A10 10 0 0 1 0 10Z', 'M10 0V10A10 10 0 0 1 0 0Z', 'M10 10H0A10 10 0 0 1 10 0Z', 'M0 10V0A10 10 0 0 1 10 10Z', 'M0 5A5 5 0 0 1 10 5A5 5 0 0 1 0 5Z', 'M0 0H10A5 5 0 0 1 0 0ZM0 5H10A5 5 0 0 1 0 5Z', 'M0 10A10 10 0 0 1 10 0A10 10 0 0 1 0 10Z', 'M0 0L10 10H0Z']"
        tile_colors: "[[wash, darken(border, 0.35)], [on_field, wash], [darken(border, 0.35), accent_color], [wash, on_field], [accent_color, darken(border, 0.35)], [darken(border, 0.35), on_field], [on_field, darken(border, 0.35)]]"

  headline:
    - {part: mosaic, height: "min(width / 4, height / 3)", bottom: 0, clip: true}
    - {text: "{title}", font: title, size: "(64 if ems(name) < 2.1 and not second else 27) * unit", line_height: 1.05, color: "{deep}", valign: middle, inset: 3 * unit, bottom: "min(width / 4, height / 3) + 1"}

  ribbon:
    - {text: "{upper(ribbon)}", style: label, size: 6.5, min_size: 5.5, tracking: 0.12, padding: ["0 if not hangs else 0.8 if is_crowded else 2 * unit", 0, 0, "2.6 if wide and has_window and has_details else 0"]}

  stat:
    - column:
        - {line: "{dark}", height: 0, stroke_width: 0.3}
        - {text: "{item.value}", style: figure, size: 14 * unit, align: left, max_lines: 1, padding: [0.9, 0, 0, 0]}
        - {text: "{upper(item.label)}", style: label, max_lines: 1}
      padding: [0.5, 1.5, 0.3, 0]

# A leaf from an album: a seal, the name on one stroke of pigment, and a painting that fades into the words.
format: 1

let:
  edge_side: 3.4
  edge_top: 3.2 if is_crowded else 3.9 * unit + 0.5
  heading_height: max(9.5 * unit, 8.2) if is_crowded else heading_height
  edge_foot: 6.8 if is_crowded else 7.6
  details_share: 0.24 if name or art else 0.42
  title_width: 0.92
  title_scale: 1.14 if is_chinese and not second else 1
  wash: paper(mix(cream, accent, 0.09))
  seal_color: readable(cream, accent_color)
  ruling: mix(cream, seal_color, 0.55)
  has_window: has_window or not (wide or is_crowded) and (name or not second and ems(text) < width * height / 70)
  # Plain truths, so that cards share what is drawn from them.
  has_name: true if name else false
  has_seal: true if has_corner and cost else false
  # A photograph or a scene fills the window; anything else stands in a ring of ink.
  is_figure: true if art and not is_photo(art) and abs(aspect(art) - 1) <= 0.1 else false
  # A card has one painting in every language.
  seed: list(names)[0] or id
  scene: "['peaks', 'temple', 'bamboo', 'gorge', 'plum'][floor(random(seed) * 5)]"
  # A short Chinese name is written downwards.
  is_upright: "not second and ems(name) > 1.9 and ems(name) < 6.1 and not [c for c in letters(name) if ems(c) != 1 or not initial(c)]"

styles:
  title: {line_height: 1.05}
  body: {size: "max(8.75, 9.5 * unit)", line_height: "(1.3 if is_crowded else 1.4) if is_chinese else 1.12 if is_crowded else 1.22", tracking: -0.015 if is_crowded and not is_chinese else 0}
  small: {size: 8.25}
  # Bold Song clogs at this size.
  label: {bold: not is_chinese, size: 6.75 if is_chinese else 6}
  figure: {font: body, bold: true, shared: false}
  panel: {fill: none, stroke: none, clip: false}
  details: {padding: "[0.3, 0] if is_crowded else [1.2 * unit, 1.4 * unit]"}

parts:
  # The foot is the scroll's silk mount.
  ground:
    - {rect: "{cream}", bleed: true, flood: true}
    - {rect: "{border}", bottom: 0, height: 6.6, bleed: true, flood: true}
    - {picture: themes/brush/fret.svg, tint: "{mix(border, on_border, 0.3) if ink == 'full' else hairline}", fit: stretch, center_x: 50%, bottom: 0.4, width: 144, height: 2.4, flood: true}
    - {picture: themes/brush/stroke.svg, if: ink != 'full', tint: "{deep}", fit: stretch, inset: [0, edge_side], bottom: 6.2, height: 0.9}

  heading:
    - {picture: themes/brush/swash.svg, tint: "{border}", fit: stretch, inset: [-height * 0.15, -edge_side, -height * 0.15, "corner_width + 0.3 if has_seal else -2.2"], if: has_name, flood: true}
    - {picture: themes/brush/stroke.svg, if: has_name and ink != 'full', tint: "{deep}", fit: stretch, x: "corner_width + 1.5 if has_seal else 0", bottom: -1, height: 1.6}
    - {part: cost, if: has_seal, width: corner_width, center_y: 50%, height: heading_height}
    - {part: title, x: "corner_width + 3.8 * unit if has_seal else 2", right: "max(6 * unit, width * 0.12)", inset: ["0.4 if second else 0.9", 0]}
    - {part: badge_of_group, if: has_sign, right: -0.3, center_y: 50%, width: 5.6 * unit, height: 5.6 * unit}

  badge_of_group:
    - {ellipse: "{cream}", stroke: "{deep}", stroke_width: 0.25}
    - {part: group_sign, let: {line: deep}, inset: 21%}

  # Figures are cut into the seal. A cost in pictures keeps the paper behind it.
  cost:
    - {picture: themes/brush/seal.svg, tint: "{seal_color}", fit: stretch, inset: -0.3}
    - {rect: "{cream}", if: ink != 'full' or not initial(cost.value), inset: 0.45, radius: 0.5}
    - {part: cost, let: {deep: "cream if ink == 'full' and initial(cost.value) else seal_color"}}
  cost_plate: []

  cost_line:
    - {text: "**{cost.label}** {cost.value}", style: small, color: "{seal_color}", align: center, padding: [0.7, 0]}

  window:
    - {part: scenery, if: not art and has_details and height > 4}
    - {part: ring, if: "is_figure and min(width, height) > 14"}
    - {part: illustration, if: art}
    - {part: headline, if: not art and not has_details}

  scenery:
    - part: painting
      let:
        room: width + (0 if wide else 2 * edge_side - 1)
        scene: "'river' if room > height * 2.6 else scene"
        across: "min(room, height * (6.5 if scene == 'river' else 1.75 if scene == 'plum' or scene == 'bamboo' else 2.1))"
        turned: random(seed, 1) > 0.5
      # A branch grows from the card's side.
      center_x: "width / 2 + ((room - across) / (2 if turned else -2) if scene == 'plum' or scene == 'bamboo' else 0)"
      center_y: 50%
      width: across
      height: min(height, across * 0.9)
      flip: "{'horizontal' if turned else none}"

  illustration:
    - {picture: "{art}", if: is_figure, tint: "{deep}", inset: "min(width, height) * 0.2 if min(width, height) > 14 else 0"}
    - {part: illustration, if: not is_figure, inset: [0.8, 0]}

  # Round a figure.
  ring:
    - {picture: themes/brush/mist.svg, if: not wide, tint: "{mix(cream, deep, 0.3)}", fit: stretch, inset: [0, 0.5 - edge_side], bottom: 0, height: "min(height * 0.85, width * 0.6)", flood: true}
    - {ellipse: "{cream}", center_x: 50%, center_y: 50%, width: "min(width, height) * 0.86", height: "min(width, height) * 0.86"}
    - {picture: themes/brush/ring.svg, tint: "{soot if ink == 'full' else hairline}", inset: 0.5}

  headline:
    - {part: scenery, bottom: 0, height: "height * (0.47 if is_upright else 0.58)", let: {scene: "scene if scene == 'temple' or scene == 'gorge' else 'peaks'"}}
    - {text: "{title}", if: not is_upright, font: title, size: "(60 if ems(name) < 2.1 and not second else 27) * unit", line_height: 1.05, color: "{dark}", align: center, valign: middle, inset: [1, 1, 57%, 1]}
    - {text: "{join(letters(name), '\n')}", if: is_upright, font: title, size: "min(40 * unit, height * 1.3 / ems(name))", line_height: 1, color: "{dark}", align: center, valign: middle, inset: [1, 0, 46%, 0], bilingual: false}

  ribbon:
    - row:
        - {picture: themes/brush/stroke.svg, tint: "{deep}", fit: stretch, grow: 1, height: 0.9, rotate: 180}
        - {text: "{upper(ribbon)}", style: label, size: 8 if is_chinese and not (second or is_crowded) else 6.75, min_size: 5.5, tracking: 0.14, color: "{seal_color}", align: center, width: "min(width - 4, ems(upper(ribbon)) * (3.3 if is_chinese else 3.1) + (width * 0.35 if second else 0) + 2)"}
        - {picture: themes/brush/stroke.svg, tint: "{deep}", fit: stretch, grow: 1, height: 0.9}
      gap: 1
      valign: middle
      padding: ["0.2 if is_crowded else 0.9 * unit", 1, 0, 1]

  badge:
    - {part: badge, let: {wash: cream, hairline: ruling}}

  # In ruled columns, as on letter paper.
  stat:
    - {rect: none, stroke: "{ruling}", stroke_width: 0.15}
    - column:
        - {text: "{item.value}", style: figure, size: 13 * unit, max_lines: 1}
        - {text: "{upper(item.label)}", style: label, align: center, max_lines: 1}
      padding: [0.6, 0.5, 0.4, 0.5]

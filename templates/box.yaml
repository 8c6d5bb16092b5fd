# The tuck box. Each part is drawn at the size of its panel.
format: 1

let:
  accent: game.about.color or '#1f5f8b'
  ground: paper(accent)
  letters: readable(ground) if ink == 'full' else readable('white', accent)
  soft: mix(letters, ground, 0.45)
  which: "' · ' + join([number, boxes], '/') if boxes > 1 else ''"
  # Small cards make a box with no room for more than the name.
  roomy: deck.width > 38 and deck.height > 38

styles:
  name: {font: title, color: "{letters}", align: center, valign: middle, line_height: 1.1}
  small: {size: 7.5, color: "{letters}", align: center}
  glue: {size: 8, color: "#555555", align: center, valign: middle, max_lines: 1}

parts:
  ground:
    - {path: "{accent}", d: "{outline}", stroke: "{accent}", stroke_width: 2, flood: true}

  front:
    - {rect: none, stroke: "{soft}", stroke_width: 0.4, radius: 2.5, inset: 3, y: 10, if: roomy}
    - inset: 5 if roomy else 1.5
      y: 12 if roomy else 7
      gap: 1.5
      column:
        - {text: "{game.name}", style: name, size: 19, height: 24% if roomy else 100%}
        - {picture: "{game.about.art}", icon_tint: "{letters}", if: roomy and game.about.art, grow: 1, radius: 2}
        - {part: fan, if: roomy and not game.about.art, grow: 1}
        - {text: "{join(facts, ' · ')}", if: roomy and facts, style: small, bold: true}

  back:
    - if: roomy
      inset: 5
      gap: 2.5
      valign: middle
      column:
        - {text: "{game.about.tagline or game.name}", style: name, size: 11, min_size: 6}
        - {part: fan, if: game.about.art, grow: 1}
        - {piece: deck.back, if: deck.back and not game.about.art, grow: 1, radius: 2, stroke: "{soft}"}
        - {text: "{contents}{which}", style: small, bold: true}
        - {text: "{game.about.credits}", if: game.about.credits and len(game.about.credits) < 240 and height > 70, style: small, size: 6}

  # Up to three cards, as a hand: the first of each deck, or else of the only one.
  fan:
    - let:
        firsts: "[list(d.cards)[0] for d in decks if d.count and len(d.cards)]"
        shown: firsts if len(firsts) > 2 else list(deck.cards)
        n: min(3, len(shown))
        tall: min(height * 0.84, width * 0.66)
      group:
        - piece: shown[item].front
          repeat: "[0, 2, 1] if n == 3 else range(n)"
          let: {turn: item - (n - 1) / 2}
          center_x: 50% + turn * width * 0.21
          center_y: 50% + abs(turn) * 1.5
          width: tall * 0.72
          height: tall
          rotate: turn * 11
          radius: 1.3
          stroke: "{soft}"

  side:
    - {text: "{game.name}{which}", style: name, size: "min(16, height * 1.3)", inset: [1, 4]}

  end:
    - {text: "{game.name}{which}", style: name, size: "min(13, height * 1.2)", inset: [1, 3], if: roomy}

  lines:
    - {path: white, d: "{item}", repeat: glued}
    - {path: none, d: "{folds}", stroke: "{soft}", stroke_width: 0.15, dash: [1.5, 1.5]}
    - {path: none, d: "{outline}", stroke: "{soft}", stroke_width: 0.2}

  first_flap:
    - {text: "{labels.box_glue} 1", style: glue}
  second_flap:
    - {text: "{labels.box_glue} 2", style: glue}

  # On the waste paper above the front.
  key:
    - if: roomy
      inset: [1, 2]
      gap: 0.6
      valign: middle
      column:
        - {text: "{holds}", size: 7, bold: true, color: "#333333"}
        - {part: key_line, let: {meaning: labels.box_cut, dashed: false}, height: 3.8}
        - {part: key_line, let: {meaning: labels.box_fold, dashed: true}, height: 3.8}
  key_line:
    - {line: "#333333", y: 50%, width: 7.5, height: 0, if: not dashed}
    - {line: "#333333", y: 50%, width: 7.5, height: 0, dash: [1.5, 1.5], if: dashed}
    - {text: "{meaning}", size: 7, color: "#333333", valign: middle, x: 9.5}

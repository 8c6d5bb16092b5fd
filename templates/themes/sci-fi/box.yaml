format: 1

let:
  accent: main_color
  is_painted: false
  ground: paper(hull_color)

parts:
  ground:
    - {part: ground, let: {accent: border}}

  title:
    - {part: console}
    - {text: "{upper(game.name)}", style: name, color: "{lit_color}", size: 17, tracking: 0.03, inset: 2.2}

  fan:
    - {picture: themes/sci-fi/reticle.svg, tint: "{glow_color}"}
    - {part: fan}

format: 1

parts:
  # The front has a painting where other themes fan cards.
  fan:
    - {part: fan, if: game.about.art}
    - {part: moon_gate, if: not game.about.art, let: {scene: "'peaks'"}, center_x: 50%, center_y: 50%, width: "min(width, height)", height: "min(width, height)"}

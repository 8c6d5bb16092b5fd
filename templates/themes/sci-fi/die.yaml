# Each face is a lit key in the hull.
format: 1

let:
  guide: readable(paper(border))

parts:
  ground:
    - {part: ground, let: {accent: border}}

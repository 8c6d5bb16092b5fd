# The five students, to close the booklet.
format: 1
extends: night
let:
  figure_height: 18 if han else 21
draw:
  - picture: "art/pawns/{item}.svg"
    repeat: "['purple', 'blue', 'red', 'yellow', 'green']"
    center_x: 50% + (index - 2) * height * 0.8
    width: height * 0.75

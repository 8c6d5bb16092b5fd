# An illuminated manuscript: parchment, jewel colours and gilt.
format: 1

fonts:
  title: [Cinzel, Song]
  body: [Spectral, Song]

let:
  main_color: "'#1d2f66'"
  accent_color: "'#d9b45b'"
  paper_color: "'#f8efd8'"
  text_color: "'#2a1c12'"
  more_colors: "['#7d1626', '#14523a', '#4b2370', '#7a3c0e', '#0d505c', '#6e1b4f', '#33363f']"

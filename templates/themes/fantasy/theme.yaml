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
  motif_art: "'themes/fantasy/motif.svg'"
  motif_size: 39
  corner_radius: 1
  motif_color: "lighten(border, 0.3) if contrast(border, 'black') > 8.5 else darken(border, 0.27)"

  gilt: gradient(60, lighten(accent_color, 0.55), accent_color, darken(accent_color, 0.3), lighten(accent_color, 0.3), darken(accent_color, 0.2))
  # The line that parts gilt from its ground, and that stands for it in low ink.
  engraving: darken(accent_color, 0.7) if ink == 'full' else deep

parts:
  corners:
    - {picture: themes/fantasy/corner.svg, tint: "{line}", width: reach, height: reach}
    - {picture: themes/fantasy/corner.svg, tint: "{line}", width: reach, height: reach, right: 0, flip: horizontal}
    - {picture: themes/fantasy/corner.svg, tint: "{line}", width: reach, height: reach, bottom: 0, flip: vertical}
    - {picture: themes/fantasy/corner.svg, tint: "{line}", width: reach, height: reach, right: 0, bottom: 0, flip: both}

  edging:
    - {rect: none, stroke: "{line}", stroke_width: 0.45}
    - {rect: none, stroke: "{line}", stroke_width: 0.15, inset: 0.7}
    - {part: corners, let: {reach: "min(5.5, width / 5, height / 5)"}, inset: 0.9}

  # A plate with its corners scooped out.
  scooped:
    - path: "{face}"
      d: "M{scoop} 0H{width - scoop}Q{width - scoop} {scoop} {width} {scoop}V{height - scoop}Q{width - scoop} {height - scoop} {width - scoop} {height}H{scoop}Q{scoop} {height - scoop} 0 {height - scoop}V{scoop}Q{scoop} {scoop} {scoop} 0Z"
      stroke: "{rim}"
      stroke_width: 0.18

  cartouche:
    - {part: scooped, let: {face: "gilt if ink == 'full' else cream", rim: engraving, scoop: "min(2, height / 5)"}}
    - {part: scooped, let: {face: cream, rim: engraving, scoop: "min(2, height / 5)"}, inset: 0.75}

  roundel:
    - {ellipse: "{gilt if ink == 'full' and line == trim_color else cream}", stroke: "{engraving if line == trim_color else line}", stroke_width: 0.2}
    - {ellipse: none, stroke: "{engraving if line == trim_color else line}", stroke_width: width * 0.014, dash: [width * 0.014, width * 0.028], inset: 3.2%}
    - {ellipse: "{cream}", stroke: "{engraving if line == trim_color else line}", stroke_width: 0.2, inset: 6.4%}

  crest:
    - {picture: themes/fantasy/crest.svg, tint: "{line}"}

  flourish:
    - {path: "{line}", view: [100, 2], d: "M0 1L100 .7V1.3Z", right: 50% + 3.2, center_y: 50%, height: 1.3}
    - {path: "{line}", view: [100, 2], d: "M100 1L0 .7V1.3Z", x: 50% + 3.2, center_y: 50%, height: 1.3}
    - {path: "{line}", view: [28, 10], d: "M14 0Q15.5 3.5 19 5Q15.5 6.5 14 10Q12.5 6.5 9 5Q12.5 3.5 14 0ZM4 2.8L6.2 5L4 7.2L1.8 5ZM24 2.8L26.2 5L24 7.2L21.8 5Z", center_x: 50%, center_y: 50%, width: 6.2, height: 2.2}

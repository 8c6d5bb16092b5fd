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

  # Parchment that has been handled.
  aged_color: mix(cream, darken(accent_color, 0.15), 0.26)
  # The piece's colour, dark enough to carry pale figures.
  jewel_color: readable('#b8b8b8', accent)
  gilt_color: accent_color if ink == 'full' else readable('white', accent_color)
  gilt_fill: gradient(60, lighten(accent_color, 0.45), darken(accent_color, 0.22), lighten(accent_color, 0.2))
  # The line that parts gilt from its ground. In low ink it stands for the gilt.
  engraving_color: darken(accent_color, 0.7 if ink == 'full' else 0.45)

styles:
  # Cinzel's 1 looks like an I.
  figure: {font: body, bold: true}
  beading: {stroke_width: 0.45, dash: [0.45, 0.35]}

parts:
  corners:
    - {picture: themes/fantasy/corner.svg, tint: "{line}", width: reach, height: reach}
    - {picture: themes/fantasy/corner.svg, tint: "{line}", width: reach, height: reach, right: 0, flip: horizontal}
    - {picture: themes/fantasy/corner.svg, tint: "{line}", width: reach, height: reach, bottom: 0, flip: vertical}
    - {picture: themes/fantasy/corner.svg, tint: "{line}", width: reach, height: reach, right: 0, bottom: 0, flip: both}

  edging:
    - {rect: none, stroke: "{line}", stroke_width: 0.45}
    - {rect: none, stroke: "{line}", stroke_width: 0.15, inset: 0.7}
    - {part: corners, let: {reach: "min(5, width / 5, height / 5)"}, inset: 0.9}

  # A plate with its corners scooped out.
  scooped:
    - path: "{face}"
      d: "M{scoop} 0H{width - scoop}Q{width - scoop} {scoop} {width} {scoop}V{height - scoop}Q{width - scoop} {height - scoop} {width - scoop} {height}H{scoop}Q{scoop} {height - scoop} 0 {height - scoop}V{scoop}Q{scoop} {scoop} {scoop} 0Z"
      stroke: "{rim}"
      stroke_width: 0.18

  cartouche:
    - {part: scooped, let: {face: "gilt_fill if ink == 'full' else cream", rim: engraving_color, scoop: "min(2, height / 5)"}}
    - {part: scooped, let: {face: cream, rim: engraving_color, scoop: "min(2, height / 5)"}, inset: 0.75}

  roundel:
    - {ellipse: "{gilt_fill if ink == 'full' and line == trim_color else cream}", stroke: "{engraving_color if line == trim_color else line}", stroke_width: 0.2}
    - {ellipse: none, stroke: "{engraving_color if line == trim_color else line}", stroke_width: width * 0.014, dash: [width * 0.014, width * 0.028], inset: 3.2%}
    - {ellipse: "{cream}", stroke: "{engraving_color if line == trim_color else line}", stroke_width: 0.2, inset: 6.4%}

  crest:
    - {picture: themes/fantasy/crest.svg, tint: "{line}"}

  flourish:
    - {path: "{line}", view: [100, 2], d: "M0 1L100 .7V1.3Z", right: 50% + 3.2, center_y: 50%, height: 1.3}
    - {path: "{line}", view: [100, 2], d: "M100 1L0 .7V1.3Z", x: 50% + 3.2, center_y: 50%, height: 1.3}
    - {path: "{line}", view: [28, 10], d: "M14 0Q15.5 3.5 19 5Q15.5 6.5 14 10Q12.5 6.5 9 5Q12.5 3.5 14 0ZM4 2.8L6.2 5L4 7.2L1.8 5ZM24 2.8L26.2 5L24 7.2L21.8 5Z", center_x: 50%, center_y: 50%, width: 6.2, height: 2.2}

  # A roundel in a ring of filigree.
  brooch:
    - {picture: themes/fantasy/halo.svg, tint: "{trim_color}"}
    - {part: roundel, let: {line: trim_color}, inset: 19.7%}

  # Two sprigs that grow from the middle, `apart`.
  sprigs:
    - {picture: themes/fantasy/sprig.svg, tint: "{line}", x: 50% + apart / 2, align: left}
    - {picture: themes/fantasy/sprig.svg, tint: "{line}", right: 50% + apart / 2, align: left, flip: horizontal}

  # A window's head, with filigree above it.
  arch:
    - {picture: themes/fantasy/spandrels.svg, fit: stretch, tint: "{darken(border, 0.3)}", flood: true}
    - {picture: themes/fantasy/arch.svg, fit: stretch, tint: "{gilt_color}"}
    - {picture: themes/fantasy/corner.svg, tint: "{trim_color}", x: 0.5, y: 0.5, width: "min(height * 0.66, width * 0.19)", height: "min(height * 0.66, width * 0.19)"}
    - {picture: themes/fantasy/corner.svg, tint: "{trim_color}", right: 0.5, y: 0.5, width: "min(height * 0.66, width * 0.19)", height: "min(height * 0.66, width * 0.19)", flip: horizontal}

  # A castle under the stars.
  night:
    - {rect: "{gradient(90, darken(jewel_color, 0.6), darken(jewel_color, 0.3), jewel_color, mix(tone(jewel_color, 0.6), accent_color, 0.55))}", flood: true}
    - {picture: themes/fantasy/stars.svg, tint: "{lighten(accent_color, 0.4)}", height: width, flood: true}
    - {picture: themes/fantasy/peaks.svg, tint: "{darken(jewel_color, 0.2)}", bottom: 0, height: "min(width / 3, height * 0.6)", fit: cover, flood: true}
    - {picture: themes/fantasy/castle.svg, tint: "{darken(jewel_color, 0.62)}", bottom: 0, height: width / 3, if: height > width / 3, flood: true}

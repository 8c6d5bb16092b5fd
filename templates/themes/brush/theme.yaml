# Ink on warm paper: dry-brush strokes, mountains in mist, mineral pigments and a cinnabar seal.
format: 1

fonts:
  title: [KaushanScript, Kai, Song]
  body: [Spectral, Song]

let:
  main_color: "'#22384d'"
  accent_color: "'#b8301f'"
  paper_color: "'#f7f0e0'"
  text_color: "'#1e1b19'"
  # Malachite, ochre, rouge, azurite, soot, purple and tea.
  more_colors: "['#2f6650', '#8a5420', '#7d2538', '#1f6186', '#2b2927', '#5a3f6e', '#5d6029']"
  # For terrains.
  thinned_colors: "['#e8d3a2', '#a9c9b4', '#e3ac98', '#a6c0d4', '#c9cf9a', '#bfb2cf', '#dfb3b8', '#cdb596']"
  motif_art: "'themes/brush/clouds.svg'"
  motif_size: 56
  corner_radius: 0
  # Cinnabar would sink into a pigment, so lines on one are the colour of old silk.
  trim_color: "deep if ink != 'full' else on_border if contrast(border, 'black') > 8.5 else mix(pale_color, '#c39a4a', 0.5)"
  motif_color: "lighten(border, 0.13) if contrast(border, 'black') < 2.6 else motif_color"
  seal_color: readable(pale_color, accent_color)
  is_chinese: "'zh' in language"
  soot: mix(dark, deep, 0.2)

styles:
  beading: {stroke_width: 0.2}

parts:
  # The hills of `scene`, far to near: depth, top, height and outline, in a view of 350 by 250.
  washes:
    - part: hill
      if: scene == 'peaks'
      repeat: >-
        [[0, 80, 95, 'M139 95l18-21 19-22 14-22 9-10 2-2 5-2 3 1 11 18 3 2 6 1 15-6 6-6 6-4 3-2 8-14 4-5 6-1 5 2 16 33 18 24 34 36z'],
        [1, 12, 167, 'M0 166l5-7 9-19 13-20 5-13 3-14 8-22 6-7 12-2 3 3 2 3 3 4 2 1 2 0 1-5 5-26 4-15 4-8 4-7 7-8 4-3 6-1 5 1 5 4 7 13 3 11 2 30 2 4 1 1 4-3 9-7 4-1 2 1 6 10 6 17 3 10 1 11 2 9 7 18 8 13 7 4 6 6 17 15z'],
        [1, 138, 63, 'M190 63l2-1 10-3 4-4 5-3 2-3 12-5 6-5 4-11 10-5 5-10 4 0 2-4 1 1 7-5 2-4 0 0 0-1 7 2 4 5 4 2 1 6 3 3 1 3 3 3 5 0 1-1 1-3 3-2 2-2 2-1 1 1 0-1 4 1 3-1 1 1 7 8 6 10 14 13 5 9 5 5 0 2z'],
        [2, 189, 58, 'M1 57l5-6 4-16 6-5 4-9 11-9 5-5 5-1 7-6 4 1 3 2 5-1 4 3 5 0 4 1 1 2 3 0 6-1 4 0 2 2 4-3 2 0 5-4 5 2 4 2 4 6 1 1 3 4 4 3 5 2 3 4 4 4 5 2 4 0 18 14 10 6 5 6 4 0-178 0z']]
    - part: hill
      if: scene == 'temple'
      repeat: >-
        [[0, 21, 134, 'M51 134l20-17 31-32 5-4 22-11 8-5 6-7 3-6 17-36 7-9 10-7 6 3 5 8 3 5 5 12 6 10 9 8 11 5 11 3 6 0 8-3 24-14 9-4 4 0 6 3 7 9 8 18 15 24 7 13 21 34z'],
        [1, 107, 89, 'M1 88l16-24 11-10 2-6 8-13 3-8 7-8 3-6 3-2 7-7 3 0 2-3 2-1 3 2 3-2 1 2 1 0 8 15 9 11 2 1 2-3 4 0 0-2 2-1 1-2 5-4 3 2 5 3 3 10 5 2 3 5 4 3 3 8 7 6 15 8 4 4 7 5 13 4 5 6 7 6z'],
        [1, 82, 138, 'M148 137l9-6 8-12 5-4 7-4 10-11 11-20 5-16 1-5 4-11 4-4 2 0 6-4 6-6 2-5 2-11 2-5 3-3 2-1 2-4 4-1 2-2 10-2 8 1 5 4 2 1 2 4 0 4 4 10 11 25 3 11 3 7 9 10 7 5 3 4 2 1 4 4 19 28 9 11 5 8-203 0z'],
        [2, 198, 52, 'M170 52l2 0 2-2 4-1 9-8 7 0 2-1 3 0 5-1 1-2 10-7 2-1 4-4 5-1 5-4 5 0 4-1 4-5 2 1 3-1 2-1 3-2 2 1 3-3 4-4 2 1 4-1 1 1 6 0 3-5 3-1 4 2 5 0 2-1 2 0 3 4 8 2 2 2 3 0 11 8 2 5 11 10 2 4 3 3 5 3 6 9 0 1z']]
    - part: hill
      if: scene == 'gorge'
      repeat: >-
        [[0, 74, 97, 'M0 95l19-26 34-45 2-2 3-1 5 2 12 17 2 1 3 0 3-3 9-13 10-19 6-6 6 4 10 13 15 8 20 5 15 1 54-3 37-5 17-4 8-4 15-12 6-2 3 1 3 3 4 7 5 18 24 67-350 0z'],
        [1, 49, 130, 'M95 130l5-5 3-7 4-5 4-2 3-6 6-7 1-4 7-7 4-17 2-4 1-5 3-10 1-11 4-11 2-3 0-4 6-11 2-6 5-5 2 1 1-1 2 0 1 3 3 1 1 3 3 1 3 4 2 1 3 5 2 11-1 9 1 9 0 9 2 4 2 5 3 5 6 10 2 6 2 3 10 18 9 10 8 13z'],
        [1, 13, 194, 'M348 194l-183 0 5-7 6-8 14-23 8-19 2-8 0-10 8-59 1-20 5-8 3-13 7-12 6-5 9-2 4 1 6 15 3 5 2 5 0 8 3 10 2 19 2 7 0 10 1 5 2 1 9-7 1-2 5-3 1 0 2 2 2 4 5 5 6 16 2 22 2 10 3 9 10 15 8 8 5 7 10 11 7 4z'],
        [2, 186, 65, 'M21 62l13-4 9-7 7-3 10-3 5-3 7-2 11-10 2-5 2-1 3-6 7-6 7-1 5-5 5-3 5 1 3-1 7-1 2-2 4 0 5 2 3 0 2 2 3 0 6 4 3-2 1 0 7-2 2 0 2-1 2 0 4 3 1 4 4 2 1 3 6 7 2 0 7 8 6 3 6 6 6 5 23 13 8 8-224 0z']]
    - part: hill
      if: scene == 'river'
      repeat: >-
        [[0, 82, 109, 'M139 1l4-1 2 3 3 7 5 20 2 4 3 3 2 0 2-1 7-10 3-2 3-1 7 5 9 14 14 26 19 41-136 0 7-14 9-14 16-29 4-9 6-18z'],
        [0, 46, 143, 'M195 143l31-91 9-31 4-8 2-2 0 1 3 4 7 27 3 7 4 4 3 0 9-3 8-5 19-17 4-7 5-18 3-4 1 0 2 3 3 7 13 61 22 72z'],
        [1, 15, 190, 'M25 190l6-17 18-43 4-12 8-32 6-37 2-2 1 0 2 2 2 9 1 1 3-2 2-8 6-39 1-6 4-4 3 3 4 14 3 46 4 23 1 2 2 0 6-12 3 4 2 8 6 32 9 32 7 19 3 4 8 15z'],
        [1, 128, 88, 'M351 88l-69 0 2-3 1-7 8-19 4-19 3-3 4-12 3-12 3-7 6-6 1 0 0 5 1 0 1 1 4 11 3 5 4 14 5 10 13 37 3 3z'],
        [1, 105, 134, 'M209 134l0-1 4-6 2-2 12-25 8-12 6-18 2-5 6-18 7-30 3-8 1-1 2-3 1 1 5-4 3-1 1-1 2 0 2 2 3 7 5 30 2 9 6 17 9 17 5 15 20 37z'],
        [2, 174, 76, 'M0 74l2-4 1 0 7-22 5-10 5-14 1-1 8-15 5-6 4-2 3 2 1-1 2 1 2 0 1 1 4 4 4 6 1 1 2 0 3 7 2 1 2 6 4 3 1 3 8 8 2 5 3 1 3 6 10 9 2 3 5 4 4 6-107 0z']]
    - part: hill
      if: scene == 'bamboo' or scene == 'plum'
      repeat: >-
        [[0, 108, 107, 'M105 107l21-17 13-9 17-13 16-14 11-8 6-3 3 0 4 2 11 13 3 1 4-2 7-7 5-8 17-27 8-9 6-5 3-1 7 3 6 6 6 12 5 13 7 13 5 4 4-1 2-1 6 0 4 1 8 8 25 41 6 8z'],
        [0, 192, 57, 'M-1 57l16-8 20-13 24-11 45-16 11-2 8-2 14 6 4 1 7 4 12 2 12-3 11-7 19-8 10 1 10 7 6 3 20 11 52 23 25 12-326 0z']]

  # One of them. It fades to the paper, which makes the mist.
  hill:
    - path: "{gradient(90, mix(cream, deep, (0.27 + item[0] * 0.19) * strength), cream)}"
      d: "{item[3]}"
      view: [350, "item[2]"]
      y: height * item[1] / 250
      height: height * item[2] / 250

  # Hills so pale that words can stand on them.
  haze:
    - {part: washes, let: {scene: "'gorge'", strength: 0.24}, flood: true}

  # The painting called `scene`, in a box of about 7 by 5; the river's is 18 by 5.
  painting:
    - ellipse: "{mix(cream, accent_color, 0.85)}"
      let: {sun: "min(height * (0.3 if scene == 'river' else 0.19), width * 0.14)"}
      if: scene != 'plum'
      center_x: "27% if scene == 'gorge' else 24% if scene == 'temple' else 54% if scene == 'river' else 81%"
      center_y: "29% if scene == 'temple' else 29% if scene != 'bamboo' else 19%"
      width: sun
      height: sun
      flood: outline
    - {part: washes, let: {strength: 1}, flood: true}
    - {picture: "themes/brush/{scene}-tone.svg", tint: "{accent_color if scene == 'plum' else mix(cream, deep, 0.62)}", fit: stretch}
    - {picture: "themes/brush/{scene}.svg", tint: "{soot}", fit: stretch}

  # A thick and a thin rule, as round a woodblock page, with a key fret in each corner.
  edging:
    - {rect: none, stroke: "{line}", stroke_width: 0.45}
    - path: none
      d: "M4.6 .9H{width - 4.6}V3.3H{width - .9}V.9H{width - 3.3}V4.6H{width - .9}V{height - 4.6}H{width - 3.3}V{height - .9}H{width - .9}V{height - 3.3}H{width - 4.6}V{height - .9}H4.6V{height - 3.3}H.9V{height - .9}H3.3V{height - 4.6}H.9V4.6H3.3V.9H.9V3.3H4.6Z"
      stroke: "{line}"
      stroke_width: 0.2

  # A book's title slip.
  cartouche:
    - {rect: "{cream}"}
    - {rect: none, stroke: "{deep}", stroke_width: 0.4, inset: 0.8}
    - {rect: none, stroke: "{deep}", stroke_width: 0.12, inset: 1.4}

  roundel:
    - {ellipse: "{cream}"}
    - {picture: themes/brush/ring.svg, tint: "{deep if line == trim_color else line}", inset: 3%}

  # A round window on the painting.
  moon_gate:
    - {picture: themes/brush/ring.svg, tint: "{trim_color}", inset: -4%}
    - group: {part: painting, inset: [height * 0.12, -width * 0.02, height * 0.1, -width * 0.02]}
      inset: 9%
      fill: "{cream}"
      radius: 50%
      clip: true

  crest:
    - {ellipse: "{accent_color if contrast(line, 'white') > 2.5 else line}", x: 64%, y: 12%, width: 21%, height: 21%, flood: outline}
    - {picture: themes/brush/crest.svg, tint: "{line}"}

  flourish:
    - {picture: themes/brush/stroke.svg, tint: "{line}", fit: stretch, center_y: 50%, height: "min(height, width / 16)"}

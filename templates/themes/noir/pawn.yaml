format: 1

let:
  border: accent

parts:
  # The detective, in a pool of light.
  figure:
    - {picture: "themes/noir/detective{scene_ending}", tint: "{accent if ink == 'full' else deep}"}

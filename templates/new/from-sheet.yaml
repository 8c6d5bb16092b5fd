# yaml-language-server: $schema=game.schema.json
# Change anything, then run `pnp build` in this folder. `pnp check` finds mistakes, and `pnp serve`
# shows the cards as you type.
format: 1
name: $name
language: $language # of the cards' text; `pnp translate` adds others
line_breaks: words # hyphenate long words, and keep Chinese ones whole
$players

decks:
  $deck:
    name: $deck_name
    size: $size # or bridge, tarot, mini-euro, 60x60mm...
    # back: {art: 🎲, color: "#2a7fb8"}
    # total: 52 # have pnp check that the counts add up to this
$cards

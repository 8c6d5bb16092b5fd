# Every kind of piece, and the cards that are hardest to lay out.
format: 1
name: The Salt Road
language: en
line_breaks: words
players: 2-3
about: {tagline: Cross the flats before the tide., minutes: 30, age: 10}
seats:
  red: {name: Red, color: "#c0392b"}
  yellow: {name: Yellow, color: "#f1c40f"}
  blue: {name: Blue, color: "#2a6fb8"}
decks:
  road:
    name: Road
    back: {}
    cards:
      - {name: Caravan Guard, type: Ally, cost: 3, art: 🐪, text: "When you are raided, draw a card. **Guard 2.**", flavor: "Paid by the mile, and worth it."}
      - {name: Mirage, type: Event, cost: 0, text: "Swap two face-down cards on the road."}
      - {name: Keep, type: Place, cost: 🧱🧱🧱⚡, text: Draw two cards.}
      - {name: Rest, type: Event}
      - name: The Cartographer's Last and Longest Expedition
        type: Quest
        cost: 12
        art: 🧭
        text: At the start of your turn, look at the top three cards of the road and put them back in any order. If all three are places, you may move your caravan to the nearest of them without paying its toll. Otherwise each rival draws a card, and the one with the fewest coins may take one of yours. When the road runs out, score two points for each place that you have visited, and discard this card.
      - {name: Sand Wyrm, type: Beast, cost: 7, art: 🐉, text: Burrow., attack: 8, defence: 5, speed: 2, range: 1, health: 14, points: 3, count: {2: 0, 3: 1}}
  words:
    name: Words
    back: {name: What am I?, text: Ask three questions.}
    cards:
      - {name: Lighthouse}
      - {name: "7", color: gold}
      - {text: "Who here would last longest in the desert?", color: pink}
  wide:
    name: Sideways
    size: 88x63mm
    back: {art: 🌴}
    cards:
      - {name: Oasis, group: Water, cost: 2, art: 🌴, text: Refill your skins and draw a card., yield: 3}
      - {name: Dry Well, group: Sand, cost: 1, text: Lose one water. The next player may search here again., region: The southern flats}
  mini:
    name: Mini
    size: 41x63mm
    back: {}
    cards:
      - {name: Lantern, cost: 1, art: 🏮, text: Look at one hidden card.}
      - {name: Ledger, cost: 2, text: "Name a good. Each rival shows you all of that good, and you buy one at its printed price.", attack: 1, defence: 2, speed: 3, range: 4, health: 5, luck: 6}
  tarot:
    name: Omens
    size: 70x120mm
    cards:
      - {name: The Comet, cost: Discard two cards, art: ☄️, subtitle: A change of fortune, text: Everyone passes a card to the left.}
  suits:
    generate:
      - for: {suit: {hearts: ♥}, rank: [7, K]}
        name: "{rank}{suit}"
      - for: {suit: [Salt], rank: [9]}
        name: "{suit} {rank}"
  land:
    name: Land
    shape: hex
    back: {}
    cards:
      - {name: Dunes, type: Dry, art: 🏜️, value: 4}
      - {name: Marsh, type: Wet, text: Stop here.}
  rooms:
    shape: square
    cards: [{name: Vault, art: 🗝️}]
tokens:
  coin: {name: "5", shape: round, size: 20mm}
  water: {name: Water, art: 💧, shape: hex, size: 25mm}
  toll: {name: Toll, text: Pay 2, shape: square, size: 25mm}
  trader: {name: Trader, shape: stand, per_seat: true}
boards:
  flats:
    name: The Flats
    cell: 24mm
    grid: [s s w s, s w s s]
    terrain: &terrain
      salt: {symbol: s, name: Salt}
      water: {symbol: w, name: Water, art: 💧}
  isles: {name: The Isles, shape: hex, grid: [s w s, w s s], terrain: *terrain}
  race: {name: The Race, path: s s w s s w s s s w, layout: snake, terrain: *terrain}
  trade:
    name: Trade Routes
    places: {port: {name: Port, art: ⚓}, mine: {name: Mine}, city: {name: City}}
    routes: [{between: [port, mine], length: 3}, {between: [mine, city], length: 2}]
  score: {name: Score, track: 0-19}
  market: {name: Market, spaces: 2, holds: mini}
mats:
  camp: {name: Your camp, areas: {stores: {name: Stores}, water: {name: Water, track: 5}}}
pads:
  score: {name: Score, rows: [Salt, Coins, Total], count: 1}
dice:
  wind: {name: Wind, faces: [1, 2, 3, 🌪️, Calm, 6]}

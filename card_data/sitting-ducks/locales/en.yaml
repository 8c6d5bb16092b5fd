name: Sitting Ducks Gallery
about:
  tagline: Line up their ducks. Keep yours out of sight!
  credits: Game design by Keith Meyers (2005). An unofficial fan edition for personal use.
terms:
  front: Front of the line
  swim: The line swims left
  discards: Discards
  hand: Hand
  colour-card: Colour card
  shot: Shot ducks
  goal: To win
  before: Before
  after: After
seats:
  red: {name: Red}
  yellow: {name: Yellow}
  blue: {name: Blue}
  green: {name: Green}
  orange: {name: Orange}
  purple: {name: Purple}
decks:
  ducks:
    name: Ducks
    cards:
      red: {name: Red Duck}
      yellow: {name: Yellow Duck}
      blue: {name: Blue Duck}
      green: {name: Green Duck}
      orange: {name: Orange Duck}
      purple: {name: Purple Duck}
      water: {name: Open Water}
  actions:
    name: Actions
    groups:
      aim: {name: Aim, summary: "Place, slide or clear markers"}
      shoot: {name: Shoot, summary: Knock ducks out of the pond}
      move: {name: Move, summary: Ducks move; markers stay}
      defend: {name: Defend, summary: "Hide, dive or come back"}
    cards:
      take-aim:
        name: Take Aim
        text: Put **{markers} aim {markers|marker|markers}** on an empty circle, over a duck or water.
      double-barrel:
        name: Double Barrel
        text: Put **{markers} aim {markers|marker|markers}** on empty circles side by side. If there is no room for that, place just one.
      bump-left:
        name: Bump Left
        text: Slide an aim marker **{spaces} {spaces|space|spaces} left**, onto an empty circle.
      bump-right:
        name: Bump Right
        text: Slide an aim marker **{spaces} {spaces|space|spaces} right**, onto an empty circle.
      give-peace-a-chance:
        name: Give Peace a Chance
        text: Clear **every aim marker** off the board. There must be one to clear.
      shoot:
        name: Shoot
        text: Remove **{markers} aim {markers|marker|markers}** and shoot the duck below. Water stays where it is.
      quick-shot:
        name: Quick Shot
        text: Shoot **any duck**, no aiming needed. If a marker is above it, remove that too.
      misfire:
        name: Misfire
        text: Remove an aim marker, but shoot the card **just left or right** of its target.
      two-birds:
        name: Two Birds
        text: Remove **{markers} aim {markers|marker|markers} side by side** and shoot the cards below at once. Then close the gaps.
      line-forward:
        name: Line Forward
        text: Put the **front card** under the duck deck. The line swims left and a new card joins at the rear.
      hang-back:
        name: Hang Back
        text: Swap one of your ducks with the card **just behind it**, on its right.
      move-ahead:
        name: Move Ahead
        text: Swap one of your ducks with the card **just ahead of it**, on its left.
      fast-forward:
        name: Fast Forward
        text: Rush one of your ducks to the **front of the line**. The cards it passes slide right.
      disorderly-conduckt:
        name: Disorderly Conduckt
        text: Put the cards in the pond in **any order you like**. Aim markers stay put.
      duck-shuffle:
        name: Duck Shuffle
        text: "**Shuffle the whole line** into the duck deck and deal a new one. Aim markers stay put."
      duck-and-cover:
        name: Duck and Cover
        text: Tuck one of your ducks **under a duck next to it** and close the gap. The top duck takes the shot.
      bottoms-up:
        name: Bottoms Up
        text: Lay this and your chip on any duck so its colour shows. **No shot can hit it** until your next turn begins.
      resurrection:
        name: Resurrection
        text: Put one of your **shot ducks** face down under the duck deck.
  reference:
    name: Reference
    cards:
      turn:
        name: On your turn
        steps:
          1: "**Play a card**; you must if you can. If not, show your hand and discard one."
          2: "**Draw** until you hold {hand} action {hand|card|cards}."
        text: Close gaps to the left and refill from the duck deck. Markers stay put.
        goal: Own the last ducks alive.
tokens:
  aim: {name: Aim marker}
  owner:
    name: Owner chip
    text: Shows who played {actions.bottoms-up}.
boards:
  pond: {name: The pond}
examples:
  first-rounds:
    name: The first two rounds
    text: The front card is water, so {seats.red}, who owns the first duck, starts.
    steps:
      aim:
        text: "{seats.red} plays **{actions.take-aim}** on the {ducks.blue} in space {move.space}."
      shoot:
        text: "Anyone may use a marker. {seats.yellow} plays **{actions.shoot}** and the {ducks.blue} is out. The line closes up and a new card joins at the rear."
      revenge:
        text: "{seats.blue} answers with **{actions.double-barrel}**, aiming at both rivals at once."
      swim:
        text: "{seats.red} plays **{actions.line-forward}**. The ducks swim on but the markers stay, so {seats.blue} is now a target too!"
      dive:
        text: "{seats.yellow} lays **{actions.bottoms-up}** on space {move.space}, with their chip on top. That duck is safe for now."
      hide:
        text: "{seats.blue} plays **{actions.duck-and-cover}** and slips under the {ducks.red} behind. The gap closes, and {seats.red} is in the line of fire."

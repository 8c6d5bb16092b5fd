name: DanDaDan Clash
about:
  tagline: Yokai in the streets. Saucers overhead. Who will be the legend?
  credits: Game design by aiworkdb (github.com/aiworkdb/aiworkdb.github.io, Apache-2.0). An unofficial fan work.
terms:
  group: Type
  cost: Cost
  threat: Threat
  reward: Reward
  counter: Counter
  counters: Counters
  points: Points
  goal: To win
  legend: Legend
  discards: Discards
  hand: Hand
seats:
  red: {name: Red}
  blue: {name: Blue}
  green: {name: Green}
  yellow: {name: Yellow}
  purple: {name: Purple}
supplies:
  dice:
    name: Dice
    text: Or use the number cards, or a dice app.
decks:
  energy:
    name: Energy
    cards:
      energy:
        name: Energy
        text: Spend it to forge tools, or to repel yokai, aliens and curses.
  tools:
    name: Tools
    cards:
      charm:
        name: Momo’s Charm
        text: Play when you meet any **yokai** to cancel its effect. You score no points.
      garlic:
        name: Garlic Braid
        text: Banish a **{entities.bound-spirit}** without paying energy, and score {entities.bound-spirit.reward} {entities.bound-spirit.reward|point|points}.
      holy-water:
        name: Holy Water
        text: Clear **all your bad statuses**, or cancel a {entities.curse} or an {entities.evil-eye}. You score no points.
      pendulum:
        name: Pendulum
        text: Look at the top **{looks} {looks|treasure|treasures}**. Score one now and put the rest back in order.
      shoes:
        name: Turbo Shoes
        text: Play after you roll and before you move. Take **{steps} more {steps|step|steps}** this turn.
      glove:
        name: Psychic Glove
        text: Counts as **{power} {icon:art/icons/cost.svg|🔆}** against a yokai. To repel an **alien** you need this and the full {icon:art/icons/cost.svg|🔆} price.
  entities:
    name: Yokai & Aliens
    defaults: {counters: "{counter}"}
    groups:
      yokai: {name: Yokai}
      alien: {name: Alien}
      curse: {name: Curse}
    cards:
      granny:
        name: Turbo Granny
        text: Lose {loses} {icon:art/icons/cost.svg|🔆}, or all if you have fewer. Go back to the start.
        response: Pay {threat} {icon:art/icons/cost.svg|🔆} to repel her, or cancel her with {counter} for no points.
      hiratsuka:
        name: Mrs Hiratsuka
        text: Kidnapped! Skip {turns} {turns|turn|turns}.
        response: Repel her only with a {counter} **and** {threat} {icon:art/icons/cost.svg|🔆}.
      bound-spirit:
        name: Bound Spirit
        text: Rooted to the spot! Skip {turns} {turns|turn|turns}.
        counters: "{counter}, {tools.charm}"
        response: Repel it with {threat} {icon:art/icons/cost.svg|🔆} or a {counter}. {tools.charm} cancels it for no points.
      curse:
        name: Clinging Curse
        text: Discard {loses} random {loses|card|cards} from your energy and tools.
        response: Pay {threat} {icon:art/icons/cost.svg|🔆} or use {counter} to lift it.
      beam:
        name: UFO Beam
        text: Move to another hazard of your choice. Draw nothing there.
        response: Repel it only with a {counter} **and** {threat} {icon:art/icons/cost.svg|🔆}.
      evil-eye:
        name: Evil Eye
        text: Your next move is {steps} {steps|step|steps} shorter.
        counters: "{counter}, {tools.charm}"
        response: Pay {threat} {icon:art/icons/cost.svg|🔆} to repel it. {counter} or {tools.charm} cancels it for no points.
  treasures:
    name: Treasures
    cards:
      golden-ball:
        name: Golden Ball
        text: The legend that the whole town is after. Score **{points} {points|point|points}**.
      crystal:
        name: Psychic Crystal
        text: Not a flaw in it. Score **{points} {points|point|points}**.
      scroll:
        name: Sealing Scroll
        text: Score **{points} {points|point|points}**. You may clear {statuses} bad {statuses|status|statuses} {if:solo}of yours{else:}from any player{end:}.
      shard:
        name: Pendulum Shard
        text: Broken, but still twitching. Score **{points} {points|point|points}**.
      turbo-core:
        name: Turbo Core
        text: Score **{points} {points|point|points}**. From now on, every move is {steps} {steps|step|steps} longer. Cores do not stack.
  reference:
    name: Reference
    cards:
      turn:
        name: On your turn
        steps:
          1: "**Roll** and move exactly that far. No diagonals, no cell twice."
          2: "**Resolve** the cell you stop on."
          3: "**Face** any entity; **use** tools."
          4: "**Score.** A seal goes each round."
        goal: "{if:solo}Reach {target} {target|point|points}. If the seals run out first, you lose.{else:}{if:teams}First team to {target} {target|point|points} together, or the most when the seals run out.{else:}First to {target} {target|point|points}, or the most when the seals run out.{end:}{end:}"
  numbers:
    name: Number cards
    defaults:
      name: "{value}"
      text: No dice? Draw one card from each set and add them up.
tokens:
  seal: {name: Seal}
  pawn: {name: Pawn}
  score: {name: Score marker}
  skip: {name: Skip token, text: Skip}
  slow:
    name: Slow token
    text: −{entities.evil-eye.steps}
  first: {name: First-player marker}
boards:
  town:
    name: Jiangcu City
    terrain:
      start:
        name: Start
        text: "{if:solo}You start{else:}Everyone starts{end:} at the school gate"
      road:
        name: Street
        text: No effect
      energy:
        name: Energy Spot
        text: Draw {draws.energy} energy
      shop:
        name: Tool Shop
        text: You may forge {forges} {forges|tool|tools}
      hazard:
        name: Hazard
        text: Face {draws.entities} {draws.entities|entity|entities}
      treasure:
        name: Treasure Site
        text: Draw {draws.treasures} {draws.treasures|treasure|treasures}
      portal:
        name: Portal
        text: You may jump to its twin
      shrine:
        name: Shrine
        text: Draw {draws.energy} energy, clear all statuses
      ruin:
        name: Ruin
        text: Face {draws.entities} {draws.entities|entity|entities}; +{bonus} if you score
      beach:
        name: Beach
        text: Draw {draws.energy} energy, clear {cleanses} {cleanses|status|statuses}
  score: {name: Score track}
variants:
  duel:
    name: Duel
    text: Use only {seals} {seals|seal|seals}; {target} {target|point wins|points win}. The portals on E3 and B6 become streets.
  teams:
    name: Teams
    text: Form {teams} teams. The first with {target} {target|point|points} between them wins. Team-mates may pass each other energy, but not tools, and a portal may take you to a team-mate’s cell.
  hard:
    name: Hard
    text: There are fewer seals. Add {entities.evil-eye.extra} more {entities.evil-eye} {entities.evil-eye.extra|card|cards} and {entities.beam.extra} more {entities.beam} {entities.beam.extra|card|cards}. A {treasures.shard} scores only {treasures.shard.points} {treasures.shard.points|point|points}.
  solo:
    name: Solo
    text: Play alone with the two-player decks. Reach {target} {target|point|points} before your {seals} {seals|seal runs|seals run} out.
errata:
  treasure-cells:
    text: The original rules count {stated} treasure cells, but their map has {found}. The map stands.
  beaches:
    text: The original rules count {stated} {stated|beach|beaches}, but their map has {found}. The map stands.
  nearest-treasure:
    text: The original rules put the nearest treasure {stated} steps from the start. On foot it is {found}.

examples:
  first-rounds:
    name: The first two rounds
    text: Three investigators meet at the school gate with {start.energy.red} energy each. {seats.red} rolled highest and goes first.
    steps:
      gather:
        text: "{seats.red} rolls {move.roll} and takes a detour to the **{boards.town.terrain.energy}** on {state.at.red}, going up to {state.energy.red} energy. The portal on the way does nothing."
      forge:
        text: "{seats.blue} rolls {move.roll}, runs straight to the **{boards.town.terrain.shop}** on {state.at.blue} and pays {tools.garlic.cost} energy to forge a {tools.garlic}."
      jump:
        text: "{seats.green} rolls only {move.roll}, but that reaches a **{boards.town.terrain.portal}** and a jump to {move.jump}. The round is over, so a seal goes."
      repel:
        text: "{seats.red} rolls {move.roll} and meets {entities.granny} at the **{boards.town.terrain.hazard}** on {state.at.red}. Paying {entities.granny.threat} energy repels her for {state.score.red} {state.score.red|point|points}."
      banish:
        text: "{seats.blue} rolls {move.roll}, braves the **{boards.town.terrain.ruin}** and draws a {entities.bound-spirit}. The {tools.garlic} sees it off: {state.score.blue} {state.score.blue|point|points}, with the ruin’s bonus."
      treasure:
        text: "{seats.green} rolls {move.roll} and must use every step, so loops round to the **{boards.town.terrain.treasure}** on {state.at.green}. The {treasures.golden-ball}! Its {state.score.green} {state.score.green|point takes|points take} the lead."

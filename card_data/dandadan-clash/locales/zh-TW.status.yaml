# Written by 'pnp translate', to tell which translations are stale. Keep it; do not edit.
format: 1
entries:
  "name": {source: "灵能大乱斗", translation: "c0681784"}
  "about.tagline": {source: "妖怪出没，飞碟压城，谁来成为灵能传说？", translation: "1495ee34"}
  "about.credits": {source: "游戏设计：aiworkdb（github.com/aiworkdb/aiworkdb.github.io，Apache-2.0）。非官方同人作品。", translation: "c2751928"}
  "terms.group": {source: "类型", translation: "1588dd8c"}
  "terms.cost": {source: "花费", translation: "7667fef7"}
  "terms.threat": {source: "威胁值", translation: "1ad51842"}
  "terms.reward": {source: "奖励", translation: "025e1f00"}
  "terms.counter": {source: "克制", translation: "2a9fb74c"}
  "terms.counters": {source: "克制", translation: "2a9fb74c"}
  "terms.points": {source: "灵力", translation: "81570580"}
  "terms.goal": {source: "获胜", translation: "deec3e09"}
  "terms.legend": {source: "图例", translation: "2fbeeda7"}
  "terms.discards": {source: "弃牌堆", translation: "193ac14d"}
  "terms.hand": {source: "手牌", translation: "4f7186f7"}
  "seats.red.name": {source: "红方", translation: "a3150865"}
  "seats.blue.name": {source: "蓝方", translation: "c7eebceb"}
  "seats.green.name": {source: "绿方", translation: "8c40e31b"}
  "seats.yellow.name": {source: "黄方", translation: "afead7ab"}
  "seats.purple.name": {source: "紫方", translation: "0eaaa0a5"}
  "decks.energy.name": {source: "咒力", translation: "f001e40f"}
  "decks.energy.cards.energy.name": {source: "咒力", translation: "f001e40f"}
  "decks.energy.cards.energy.text": {source: "用来锻造灵具，或击退妖怪、外星人与诅咒。", translation: "144b23b6"}
  "decks.tools.name": {source: "灵具", translation: "b35e4014"}
  "decks.tools.cards.charm.name": {source: "桃式护符", translation: "676a3b1f"}
  "decks.tools.cards.charm.text": {source: "遇到任意**妖怪**时打出：它的效果无效，你不得分。", translation: "f16c1efa"}
  "decks.tools.cards.garlic.name": {source: "大蒜束", translation: "d94d8ab9"}
  "decks.tools.cards.garlic.text": {source: "不花咒力就赶走**{entities.bound-spirit}**，并得{entities.bound-spirit.reward}点灵力。", translation: "a8d94ef1"}
  "decks.tools.cards.holy-water.name": {source: "圣水瓶", translation: "42f352e1"}
  "decks.tools.cards.holy-water.text": {source: "清除你**所有的负面状态**，或化解{entities.curse}、{entities.evil-eye}。不得分。", translation: "4f84cb06"}
  "decks.tools.cards.pendulum.name": {source: "灵摆", translation: "be4eba56"}
  "decks.tools.cards.pendulum.text": {source: "查看宝物牌库顶的**{looks}张**，选一张立即得分，其余按原顺序放回。", translation: "e64581ce"}
  "decks.tools.cards.shoes.name": {source: "涡轮鞋", translation: "f2d61dd9"}
  "decks.tools.cards.shoes.text": {source: "掷骰后、移动前打出：本回合**多走{steps}步**。", translation: "ec1f29b8"}
  "decks.tools.cards.glove.name": {source: "灵能拳套", translation: "71b25a76"}
  "decks.tools.cards.glove.text": {source: "对妖怪可抵**{power}张{icon:art/icons/cost.svg|🔆}**。击退**外星人**必须用它，且{icon:art/icons/cost.svg|🔆}照付。", translation: "a6fa267e"}
  "decks.entities.name": {source: "妖怪·外星人", translation: "7cebda9e"}
  "decks.entities.defaults.counters": {source: "{counter}", translation: "7d95b7ae"}
  "decks.entities.groups.yokai.name": {source: "妖怪", translation: "d15c9b5e"}
  "decks.entities.groups.alien.name": {source: "外星人", translation: "abd9a423"}
  "decks.entities.groups.curse.name": {source: "诅咒", translation: "32fa0d3a"}
  "decks.entities.cards.granny.name": {source: "加速老太婆", translation: "bf2eebb3"}
  "decks.entities.cards.granny.text": {source: "失去{loses}张{icon:art/icons/cost.svg|🔆}（不足则全失），并回到起点。", translation: "ae66cf35"}
  "decks.entities.cards.granny.response": {source: "付{threat}张{icon:art/icons/cost.svg|🔆}击退；或用{counter}抵消，不得分。", translation: "774c1102"}
  "decks.entities.cards.hiratsuka.name": {source: "平冢夫人", translation: "81f4434a"}
  "decks.entities.cards.hiratsuka.text": {source: "你被绑走了！暂停{turns}回合。", translation: "16071223"}
  "decks.entities.cards.hiratsuka.response": {source: "用{counter}**并且**付{threat}张{icon:art/icons/cost.svg|🔆}才能击退。", translation: "6a7ab875"}
  "decks.entities.cards.bound-spirit.name": {source: "地缚灵", translation: "dc7b2583"}
  "decks.entities.cards.bound-spirit.text": {source: "你被缠在原地！暂停{turns}回合。", translation: "95973bec"}
  "decks.entities.cards.bound-spirit.counters": {source: "{counter}、{tools.charm}", translation: "165d6ec2"}
  "decks.entities.cards.bound-spirit.response": {source: "付{threat}张{icon:art/icons/cost.svg|🔆}或用{counter}击退；或用{tools.charm}抵消，不得分。", translation: "29a19e59"}
  "decks.entities.cards.curse.name": {source: "咒语纠缠", translation: "0f1ccaa7"}
  "decks.entities.cards.curse.text": {source: "随机弃掉{loses}张手牌（咒力与灵具都算）。", translation: "d1615e98"}
  "decks.entities.cards.curse.response": {source: "付{threat}张{icon:art/icons/cost.svg|🔆}或用{counter}驱散。", translation: "b6ebf2ca"}
  "decks.entities.cards.beam.name": {source: "飞碟光束", translation: "5fb90b13"}
  "decks.entities.cards.beam.text": {source: "移到你选的另一处险地，在那里不抽牌。", translation: "ab2daf60"}
  "decks.entities.cards.beam.response": {source: "用{counter}**并且**付{threat}张{icon:art/icons/cost.svg|🔆}才能击退。", translation: "6a7ab875"}
  "decks.entities.cards.evil-eye.name": {source: "邪视", translation: "db6ca787"}
  "decks.entities.cards.evil-eye.text": {source: "你的下一次移动少走{steps}步。", translation: "464ae8f9"}
  "decks.entities.cards.evil-eye.counters": {source: "{counter}、{tools.charm}", translation: "165d6ec2"}
  "decks.entities.cards.evil-eye.response": {source: "付{threat}张{icon:art/icons/cost.svg|🔆}击退；用{counter}或{tools.charm}抵消则不得分。", translation: "02169f45"}
  "decks.treasures.name": {source: "灵能宝物", translation: "f7307ba3"}
  "decks.treasures.cards.golden-ball.name": {source: "黄金球", translation: "c53a1d49"}
  "decks.treasures.cards.golden-ball.text": {source: "全城都在找的传说之宝。立即得**{points}点灵力**。", translation: "cef49d36"}
  "decks.treasures.cards.crystal.name": {source: "灵能结晶", translation: "9feb15d0"}
  "decks.treasures.cards.crystal.text": {source: "不含一丝杂质。立即得**{points}点灵力**。", translation: "2ec403b3"}
  "decks.treasures.cards.scroll.name": {source: "封印卷轴", translation: "53de8d1e"}
  "decks.treasures.cards.scroll.text": {source: "立即得**{points}点灵力**，并可清除{if:solo}自己{else:}任意玩家{end:}的{statuses}个负面状态。", translation: "b3280575"}
  "decks.treasures.cards.shard.name": {source: "灵摆碎片", translation: "e00392de"}
  "decks.treasures.cards.shard.text": {source: "碎了也还在微微颤动。立即得**{points}点灵力**。", translation: "4f8a5198"}
  "decks.treasures.cards.turbo-core.name": {source: "涡轮核心", translation: "6cddee77"}
  "decks.treasures.cards.turbo-core.text": {source: "立即得**{points}点灵力**。此后每次移动都多走{steps}步，多张不叠加。", translation: "6f2e2e84"}
  "decks.reference.name": {source: "提示卡", translation: "bd994c95"}
  "decks.reference.cards.turn.name": {source: "轮到你时", translation: "da90dbc2"}
  "decks.reference.cards.turn.steps.1": {source: "**掷骰**，正好走完点数；不斜走，不重复。", translation: "7a435f0b"}
  "decks.reference.cards.turn.steps.2": {source: "**结算**停下的那一格。", translation: "e64d49ac"}
  "decks.reference.cards.turn.steps.3": {source: "**应对**实体，**使用**灵具。", translation: "59737004"}
  "decks.reference.cards.turn.steps.4": {source: "**计分**。每轮结束拿走一个封印。", translation: "f0d10847"}
  "decks.reference.cards.turn.goal": {source: "{if:solo}拿到{target}点灵力即获胜；封印先用完就算输。{else:}{if:teams}全队合计先得{target}点灵力即获胜；封印用完则比全队总分。{else:}先得{target}点灵力者获胜；封印用完则比分数。{end:}{end:}", translation: "6c221727"}
  "decks.numbers.name": {source: "数字卡", translation: "121307dc"}
  "decks.numbers.defaults.name": {source: "{value}", translation: "db9a5a9b"}
  "decks.numbers.defaults.text": {source: "代替骰子：每组各抽一张，点数相加。", translation: "d3b5b99d"}
  "tokens.seal.name": {source: "封印指示物", translation: "9e60a62a"}
  "tokens.pawn.name": {source: "玩家棋子", translation: "475531e8"}
  "tokens.score.name": {source: "计分标记", translation: "752ff452"}
  "tokens.skip.name": {source: "暂停标记", translation: "25a20af6"}
  "tokens.skip.text": {source: "暂停", translation: "2c35e9a3"}
  "tokens.slow.name": {source: "减速标记", translation: "d39f233f"}
  "tokens.slow.text": {source: "−{entities.evil-eye.steps}", translation: "294a56a1"}
  "tokens.first.name": {source: "先手标记", translation: "d0009c73"}
  "boards.town.name": {source: "绛酢市", translation: "2cbcc58e"}
  "boards.town.terrain.start.name": {source: "起点", translation: "bf7b9cbc"}
  "boards.town.terrain.start.text": {source: "{if:solo}你{else:}所有人{end:}从校门出发", translation: "467ba6b1"}
  "boards.town.terrain.road.name": {source: "街区道路", translation: "bd19756c"}
  "boards.town.terrain.road.text": {source: "无效果", translation: "c2f3424d"}
  "boards.town.terrain.energy.name": {source: "咒力点", translation: "1689484b"}
  "boards.town.terrain.energy.text": {source: "抽{draws.energy}张咒力", translation: "818a2228"}
  "boards.town.terrain.shop.name": {source: "灵具铺", translation: "57b3db23"}
  "boards.town.terrain.shop.text": {source: "可锻造{forges}张灵具", translation: "d57d7cdd"}
  "boards.town.terrain.hazard.name": {source: "险地", translation: "2caaf082"}
  "boards.town.terrain.hazard.text": {source: "遭遇{draws.entities}个实体", translation: "c10491d7"}
  "boards.town.terrain.treasure.name": {source: "宝物点", translation: "115f7627"}
  "boards.town.terrain.treasure.text": {source: "抽{draws.treasures}张宝物", translation: "e483860f"}
  "boards.town.terrain.portal.name": {source: "传送阵", translation: "d74139b4"}
  "boards.town.terrain.portal.text": {source: "可跳到配对的传送阵", translation: "2ce2c92f"}
  "boards.town.terrain.shrine.name": {source: "神社", translation: "59063739"}
  "boards.town.terrain.shrine.text": {source: "抽{draws.energy}张咒力，清除全部负面状态", translation: "43b4baeb"}
  "boards.town.terrain.ruin.name": {source: "废楼", translation: "95b4a3de"}
  "boards.town.terrain.ruin.text": {source: "遭遇{draws.entities}个实体，击退得分再加{bonus}", translation: "46e87bc4"}
  "boards.town.terrain.beach.name": {source: "海滩", translation: "0b92aeec"}
  "boards.town.terrain.beach.text": {source: "抽{draws.energy}张咒力，清除{cleanses}个负面状态", translation: "38197f93"}
  "boards.score.name": {source: "灵力计分条", translation: "64f8c987"}
  "supplies.dice.name": {source: "骰子", translation: "7e2c66c7"}
  "supplies.dice.text": {source: "也可以用数字卡或手机骰子应用代替。", translation: "e7cd7526"}
  "variants.duel.name": {source: "双人竞速", translation: "ec653441"}
  "variants.duel.text": {source: "只用{seals}个封印，先得{target}点灵力即获胜。E3与B6这对传送阵改为道路。", translation: "c5faabb3"}
  "variants.teams.name": {source: "组队模式", translation: "153a3192"}
  "variants.teams.text": {source: "分成{teams}队，全队合计先得{target}点灵力即获胜。队友之间可以传递咒力，不能传递灵具；停在传送阵时，也可以跳到队友所在的格子。", translation: "5708540a"}
  "variants.hard.name": {source: "灵能封印危机（困难）", translation: "3066c699"}
  "variants.hard.text": {source: "封印更少；牌库多加{entities.evil-eye.extra}张{entities.evil-eye}和{entities.beam.extra}张{entities.beam}；{treasures.shard}只得{treasures.shard.points}点灵力。", translation: "3c0026ad"}
  "variants.solo.name": {source: "单人修炼", translation: "496171d7"}
  "variants.solo.text": {source: "使用双人局的牌库，在{seals}个封印用完之前独自拿到{target}点灵力。", translation: "43c1c01f"}
  "errata.treasure-cells.text": {source: "原规则写有{stated}个宝物点，地图上实际只有{found}个。以地图为准。", translation: "ed6a07dd"}
  "errata.beaches.text": {source: "原规则写有{stated}处海滩，地图上实际有{found}处。以地图为准。", translation: "22fcc24b"}
  "errata.nearest-treasure.text": {source: "原规则说最近的宝物点离起点{stated}步；不用传送阵，实际只要{found}步。", translation: "0a3db6f5"}
  "examples.first-rounds.name": {source: "开局两轮", translation: "20c2f133"}
  "examples.first-rounds.text": {source: "三位调查员在校门口集合，每人{start.energy.red}张咒力。{seats.red}掷出的点数最大，先手。", translation: "d1226f80"}
  "examples.first-rounds.steps.gather.text": {source: "{seats.red}掷出{move.roll}点，绕路停在{state.at.red}的**{boards.town.terrain.energy}**，咒力增加到{state.energy.red}张。途经的传送阵不触发。", translation: "c54a43a4"}
  "examples.first-rounds.steps.forge.text": {source: "{seats.blue}掷出{move.roll}点，直奔{state.at.blue}的**{boards.town.terrain.shop}**，付{tools.garlic.cost}张咒力锻造{tools.garlic}。", translation: "face796e"}
  "examples.first-rounds.steps.jump.text": {source: "{seats.green}只掷出{move.roll}点，却正好踩上**{boards.town.terrain.portal}**，一下跳到{move.jump}。一轮结束，拿走一个封印。", translation: "d397e5d0"}
  "examples.first-rounds.steps.repel.text": {source: "{seats.red}掷出{move.roll}点，在{state.at.red}的**{boards.town.terrain.hazard}**撞上{entities.granny}，付{entities.granny.threat}张咒力击退她，得{state.score.red}点灵力。", translation: "7fd26d94"}
  "examples.first-rounds.steps.banish.text": {source: "{seats.blue}掷出{move.roll}点，闯进**{boards.town.terrain.ruin}**，抽到{entities.bound-spirit}。{tools.garlic}正好克制它，加上废楼的奖励，共得{state.score.blue}点灵力。", translation: "71f40bab"}
  "examples.first-rounds.steps.treasure.text": {source: "{seats.green}掷出{move.roll}点，必须正好走完，于是绕了个弯停在{state.at.green}的**{boards.town.terrain.treasure}**。是{treasures.golden-ball}！{state.score.green}点灵力，暂时领先。", translation: "b6368aa4"}
  "rules.c74a52": {source: "{game.name}", translation: "c74a522a", mark: "copy"}
  "rules.b94433": {source: "不太平的夜晚", translation: "7a36de9b"}
  "rules.4b7c48": {source: "{boards.town}出事了：妖怪溜出神社，飞碟在头顶打转。{if:solo}你白天{else:}你们白天{end:}上高中，夜里凭灵能查案，要跑遍大街小巷，积攒**咒力**，把日常用品锻造成**灵具**，打跑半路杀出的怪东西，找回失落的**宝物**。", translation: "491607a8"}
  "rules.4fece1": {source: "**{if:solo}拿到{target}点灵力，你就能名震全城。{else:}{if:teams}最先合计拿到{target}点灵力的队伍，就能名震全城。{else:}最先拿到{target}点灵力的人，就能名震全城。{end:}{end:}**不过得抓紧：每过一轮，就有一道封印破碎。", translation: "13b60f47"}
  "rules.cfedd8": {source: "这是一款难度中等的策略游戏，{if:solo}一个人就能开一局{else:}约上朋友或叫上家人都能开一局{end:}。没看过原作也能玩得开心。", translation: "ef8e93d3"}
  "rules.053ac3": {source: "{list:contents}", translation: "053ac3e7", mark: "copy"}
  "rules.7469a8": {source: "游戏配件", translation: "688a1b44"}
  "rules.69fa30": {source: "{list:components}", translation: "69fa30d2", mark: "copy"}
  "rules.eb3a21": {source: "需要自备", translation: "580ecd41"}
  "rules.2fc97b": {source: "{list:supplies}", translation: "2fc97ba3", mark: "copy"}
  "rules.1a6725": {source: "棋子可以用硬币或纽扣代替，封印可以用豆子或回形针代替。卡牌建议用卡纸打印；套上牌套或塑封，再找个收纳盒，就能玩很久。", translation: "eab3da53"}
  "rules.634619": {source: "各人数使用的配件", translation: "674a26e1"}
  "rules.b76d58": {source: "{counts:energy, tools.*, entities, treasures, tokens.seal}", translation: "b76d5880", mark: "copy"}
  "rules.ef3b95": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.4751ff": {source: "游戏准备", translation: "a48f7237"}
  "rules.c2e8d3": {source: "1. 把地图铺在桌子中央，计分条放在旁边。\n2. {if:solo}选一种颜色{else:}{if:teams}分成{teams}队，交错入座。每人选一种颜色{else:}每人选一种颜色{end:}{end:}，拿一张提示卡。棋子放在{boards.town.terrain.start.symbol}**{boards.town.terrain.start}**{unless:solo, duel}（放不下就先在旁边等候）{end:}，{if:teams}每队用一个计分标记，放在零分处{else:}计分标记放在零分处{end:}。\n3. 对照配件表，按人数备好卡牌和封印。{if:base}带小标记的配件，人数或变体有一项符合就要用上。要玩变体，请先看它有哪些改动。{end:}\n4. 把咒力、**实体**（妖怪、外星人和诅咒）、宝物分别洗匀，背面朝上叠成三个牌库。灵具按种类分堆，正面朝上。\n5. {if:solo}抽{starting_energy}张咒力。{else:}每人发{starting_energy}张咒力。{end:}\n6. 把封印堆在一起，暂停标记和减速标记放在手边。\n7. {if:solo}每个回合都是你的，先手标记留在面前即可。{else:}{if:teams}四人时，掷骰点数最大的人先手。五人时，三人队有两人相邻，其中左手边是对手的那位先手。此人拿先手标记；点数相同就重掷。{else:}每人掷一次骰子，点数最大的人拿先手标记；平局就重掷。{end:}{end:}", translation: "df94d8e1"}
  "rules.b68d92": {source: "{figure:setup}", translation: "b68d9240", mark: "copy"}
  "rules.ef3b95-2": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.a27da1": {source: "回合流程", translation: "8cd4ea08"}
  "rules.8e7ef0": {source: "{if:solo}你的每个回合就是一**轮**。每轮结束时把一个封印放回盒中，被跳过的回合也算。{else:}按顺时针方向轮流。所有人各行动一次为一**轮**，每轮结束时把一个封印放回盒中。{end:}", translation: "2f16fd24"}
  "rules.d60e8f": {source: "1. 掷骰移动", translation: "2f6ccbbc"}
  "rules.deb333": {source: "掷{dice}颗骰子，**正好**走完点数之和。只能上下左右走，可以随意拐弯。同一次移动中不能重复进入同一格，也不能回到出发的那一格。{unless:solo}别人的棋子不会挡路，一格可以站任意多人。{end:}", translation: "ac844661"}
  "rules.db593f": {source: "{tools.shoes}、{treasures.turbo-core}和减速标记都会改变步数。步数为零时留在原地，所在格不再触发。", translation: "949e04f1"}
  "rules.ac99ab": {source: "{figure:moves}", translation: "ac99ab1a", mark: "copy"}
  "rules.b7ef7e": {source: "2. 结算所在格", translation: "08f85639"}
  "rules.986d98": {source: "只有**停下**的那一格会触发，途经的都不算。各种格子的效果见下一节。", translation: "de8559a0"}
  "rules.8ad216": {source: "3. 应对实体，使用灵具", translation: "e2901d23"}
  "rules.0e2893": {source: "如果抽到了实体，现在就要应对，否则承受它的效果。在这之前或之后，无论站在哪里，你都可以使用{tools.pendulum}或{tools.holy-water}。使用{tools.pendulum}时如果宝物所剩不多，就查看剩下的全部。{if:teams}在你的回合里，你和队友可以互相传递任意张咒力，抽到实体之后也行。{end:}", translation: "b16f4617"}
  "rules.982e46": {source: "4. 计分", translation: "c2b635df"}
  "rules.4d7408": {source: "一得到灵力{if:teams}就移动本队的计分标记{else:}就移动计分标记{end:}。你的咒力和灵具合称**手牌**，张数没有上限，也不必保密。**随机**弃牌时，把手牌洗匀，闭上眼睛抽。", translation: "a1867eb7"}
  "rules.e898c6": {source: "胜利条件", translation: "1a8f6746"}
  "rules.091732": {source: "{if:solo}达到**{target}点灵力**，你就立即获胜。{else:}{if:teams}最先**合计达到{target}点灵力**的队伍立即获胜。{else:}最先达到**{target}点灵力**的玩家立即获胜。{end:}{end:}", translation: "cfb49f7e"}
  "rules.280aa0": {source: "{if:solo}如果封印先用完，**你就输了**。{else:}{if:teams}如果封印先用完，总分高的队伍获胜。平局时比来自宝物的灵力；仍然相同就并列获胜。{else:}如果封印先用完，则灵力最高者获胜。平局时，来自宝物的灵力较多者获胜；仍然相同就并列获胜。{end:}{end:}", translation: "0979009f"}
  "rules.ef3b95-3": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.532ad4": {source: "城区地图", translation: "da65e817"}
  "rules.c1c0c8": {source: "{board:town}", translation: "c1c0c854", mark: "copy"}
  "rules.bec8c3": {source: "{terrain:town}", translation: "bec8c393", mark: "copy"}
  "rules.662509": {source: "- **{boards.town.terrain.shop}：**支付灵具所需的咒力，从对应的牌堆拿一张。\n- **{boards.town.terrain.portal}：**地图上标出了哪两个是一对。跳不跳由你决定。落点不会触发，所以不能连跳。{if:teams}也可以改为跳到队友所在的格子。{end:}\n- **{boards.town.terrain.ruin}：**这里的实体和{boards.town.terrain.hazard}的一样。只有击退并且得分时，才能多得{boards.town.terrain.ruin.bonus}点灵力。\n- **{boards.town.terrain.shrine}、{boards.town.terrain.beach}：**都是安全的补给点。不过，还没走到{boards.town.terrain.shrine}或{boards.town.terrain.beach}，负面状态就已生效并消失，所以这两处其实清除不了它，尽管原规则的提示建议这样做。想提前摆脱它，可以带上{tools.holy-water}，或采用自定规则。", translation: "cd70553d"}
  "rules.fc4fa9": {source: "被实体送到别的格子时，那一格不会触发。", translation: "69c19a05"}
  "rules.ef3b95-4": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.3b9a08": {source: "咒力与灵具", translation: "99daa14f"}
  "rules.d70648": {source: "锻造和战斗都靠咒力。花掉或失去的咒力进入弃牌堆；牌库抽完时，把弃牌洗成新的牌库。连弃牌也没有，就抽不到了。", translation: "8ff89777"}
  "rules.b423c0": {source: "每张灵具只能用**一次**，用后弃掉。某种灵具的牌堆空了，就用它的弃牌补上。如果全都在{if:solo}你{else:}玩家{end:}手里，就暂时不能锻造。", translation: "1eb3ac88"}
  "rules.47f44c": {source: "{cards:tools, cost}", translation: "47f44cc3", mark: "copy"}
  "rules.2401c8": {source: "锻不锻造由你决定。新灵具马上就能用，比如{tools.pendulum}当回合就可以寻宝。每次移动只能用一张{tools.shoes}，对付一个实体只能用一张灵具。", translation: "84f26041"}
  "rules.ef3b95-5": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.c6fceb": {source: "妖怪、外星人与诅咒", translation: "6b22273c"}
  "rules.cfb75b": {source: "抽到实体时，从下面三项中选一项，然后弃掉它。牌库抽完时，把弃牌洗成新的牌库。", translation: "d544f7ff"}
  "rules.0c333c": {source: "- **击退：**支付等于其**威胁值**的咒力，得到它的**奖励**灵力。对付外星人还必须用掉一张{tools.glove}。\n- **用对应的灵具克制：**{tools.garlic}不花咒力也能得分。{tools.holy-water}和对任何妖怪都有效的{tools.charm}只抵消效果，不得分。对付妖怪时，{tools.glove}可抵{tools.glove.power}张咒力，照常得分。\n- **承受效果：**即使付得起，也可以这样选。", translation: "0f77a5f0"}
  "rules.68bfe3": {source: "{cards:entities, response}", translation: "68bfe308", mark: "copy"}
  "rules.f365a4": {source: "负面状态", translation: "c83fe3b3"}
  "rules.111ab8": {source: "有两种效果会留到以后的回合。拿一个标记作为提醒，生效或被清除后放回去。", translation: "1adc7fa4"}
  "rules.d4c552": {source: "- **{tokens.skip}：**你的下一回合直接跳过，不掷骰，也不能用灵具。\n- **{tokens.slow}：**你的下一次移动少走{entities.evil-eye.steps}步。", translation: "09996a45"}
  "rules.ef3b95-6": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.539c7c": {source: "灵能宝物", translation: "f7307ba3"}
  "rules.1ee612": {source: "宝物一到手就得分。把它正面朝上放在面前；它不算手牌，也不会失去。宝物牌库不会重洗：抽完以后，停在{boards.town.terrain.treasure}也没有收获。", translation: "0f867ab9"}
  "rules.3afb4f": {source: "{cards:treasures}", translation: "3afb4f16", mark: "copy"}
  "rules.812d5b": {source: "{unless:solo, duel}不同人数下，{end:}这两个牌库的组成如下：", translation: "e4d21733"}
  "rules.6bf865": {source: "{counts:entities.*, treasures.*}", translation: "6bf8656d", mark: "copy"}
  "rules.681ad5": {source: "游戏示例", translation: "088a16af"}
  "rules.9dc3b0": {source: "{unless:base}这个示例演示的是三人标准玩法。{end:}", translation: "186d9965"}
  "rules.0dd6d3": {source: "{example:first-rounds, example}", translation: "0dd6d367", mark: "copy"}
  "rules.3d6622": {source: "策略提示", translation: "3d6622e0"}
  "rules.a7a2e0": {source: "- **靠宝物得分最快。**趁牌库还没抽完，能拿就拿。\n- **先算单双再迈步。**把地图想成国际象棋棋盘，特殊格全在同一种颜色上。从特殊格出发，走双数步才能停在另一个特殊格，单数步一定不行。\n- **{tools.shoes}能多走{tools.shoes.steps}步**，可以把废点数变成好点数。再配上{treasures.turbo-core}，一回合就能横穿全城。\n- **手里有咒力，心里才不慌。**靠近{boards.town.terrain.hazard}之前先补足。\n- **先锻造，再开打。**{tools.garlic}省下的咒力比造价多，{tools.charm}能保平安，而外星人只怕{tools.glove}。\n- **传送阵是捷径**，一下就能赶到城区另一头。\n- {if:solo}**盯紧封印。**所剩不多时就冒点险，或者用{tools.pendulum}去找{treasures.golden-ball}。{else:}**盯紧比分。**领先时绕开{boards.town.terrain.ruin}；落后时就冒点险，或者用{tools.pendulum}去找{treasures.golden-ball}。{end:}", translation: "f6df3897"}
  "rules.3c5eb6": {source: "变体规则", translation: "f82050dc"}
  "rules.0e7f19": {source: "{if:base}", translation: "0e7f199d", mark: "copy"}
  "rules.1e83ef": {source: "{list:variants}", translation: "1e83efa7", mark: "copy"}
  "rules.70dbbd": {source: "**{variants.duel}：**如果地图上印着那对传送阵，就用道路盖片盖住。", translation: "9b69b5af"}
  "rules.30c1a6": {source: "**{variants.teams}：**两队交错入座。四人时，掷骰点数最大的人先手。五人时，三人队有两人相邻，其中左手边是对手的那位先手。三人队明显占优，建议让老手组成两人队。在你的回合里，你和队友可以互相传递任意张咒力，抽到实体之后也行。跳到队友所在的格子不会触发该格。封印用完时，比较全队的总分。", translation: "97575634"}
  "rules.c65493": {source: "**{variants.hard}：**把多加的实体洗进牌库，封印的数量改为：", translation: "bb305ca5"}
  "rules.287630": {source: "{counts:variants.hard.tokens.seal}", translation: "287630ca", mark: "copy"}
  "rules.be7af5": {source: "**{variants.solo}：**你的每个回合结束后都拿走一个封印，被跳过的回合也算。封印用完就算输。", translation: "61eb87a9"}
  "rules.89fdb9": {source: "{else:}", translation: "89fdb952", mark: "copy"}
  "rules.0f25e3": {source: "{if:duel}这一套是**{variants.duel}**专用版，前面的规则已经包含以下改动：{variants.duel.text}{end:}{if:teams}这一套是**{variants.teams}**专用版，前面的规则已经包含以下改动：{variants.teams.text}五人时，三人队明显占优，建议让老手组成两人队。{end:}{if:hard}这一套是**{variants.hard}**专用版，前面的规则已经包含以下改动：封印更少；牌库里多了{entities.evil-eye.extra}张{entities.evil-eye}和{entities.beam.extra}张{entities.beam}；{treasures.shard}只得{treasures.shard.points}点灵力。{end:}{if:solo}这一套是**{variants.solo}**专用版，前面的规则已经包含以下改动：{variants.solo.text}{end:}", translation: "7311c233"}
  "rules.13fa17": {source: "{end:}", translation: "13fa17d8", mark: "copy"}
  "rules.338f25": {source: "**自定规则（本版新增，并非原作规则）：**{unless:solo}先手有优势。想更公平，可以在{if:teams}有队伍{else:}有人{end:}达到目标后**打完这一轮**再比分数。{end:}{unless:teams}想玩得更久、让战斗更有分量，可以**打到{long_target}点灵力**。{end:}想让{boards.town.terrain.shrine}和{boards.town.terrain.beach}派上用场，可以让**减速标记一直保留，直到被清除**。", translation: "c507af12"}
  "rules.e246ce": {source: "{unless:base}", translation: "e246ceea", mark: "copy"}
  "rules.ef3b95-7": {source: "{page:break}", translation: "ef3b951e", mark: "copy"}
  "rules.13fa17-2": {source: "{end:}", translation: "13fa17d8", mark: "copy"}
  "rules.45a6d1": {source: "常见问题", translation: "f92d99c7"}
  "rules.02b7b5": {source: "**手边找不到骰子？**把数字卡分成{dice}组，分别洗匀。每组各抽一张，点数相加，再放回去。", translation: "3f628d45"}
  "rules.5839da": {source: "{unless:solo, teams}**两个人同时达到目标怎么办？**不会同时。灵力按回合顺序结算，先达到的人获胜。{end:}", translation: "7ee30f62"}
  "rules.a6bd3e": {source: "**拿到{treasures.golden-ball}就赢了吗？**不是。它值{treasures.golden-ball.points}点灵力，外加一份好心情。", translation: "9e7fe4b5"}
  "rules.5634e6": {source: "**{treasures.turbo-core}会像灵具一样用掉吗？**不会。它整局有效，而且多出的步数必须走。", translation: "274e1b37"}
  "rules.91912d": {source: "裁定、勘误与致谢", translation: "2d8c5419"}
  "rules.708bec": {source: "原规则有几处自相矛盾：", translation: "64362391"}
  "rules.e0073b": {source: "{list:errata}", translation: "e0073b91", mark: "copy"}
  "rules.c50352": {source: "- 原规则既写了固定的封印数量，又给了按人数的表格，以表格为准。\n- 隧道、远处更值钱的宝物、付费特效和废楼里更强的实体，都只提到而没有规则，本版不采用。\n- 原规则的示例不合规则，本版另写了一个。\n- 传送阵和{entities.curse}原本共用一个图标，本版把后者改为{entities.curse.icon}。", translation: "79be2f9f"}
  "rules.cccfd2": {source: "以下是我们的裁定。{tools.glove}和{tools.pendulum}两条改动了原文，其余是补充原规则没说清的地方：", translation: "a40d9a76"}
  "rules.19c5fb": {source: "| 疑点 | 我们的裁定 |\n|---|---|\n| {unless:solo}先手{end:} | {unless:solo}掷骰点数最大者{if:teams}；五人时是三人队的一员{end:}{end:} |\n| 移动 | 正好走完，不走重复的格子；零步不触发任何效果 |\n| 传送阵 | 固定配对；可以不跳，不能连跳 |\n| 克制是否得分 | {entities.bound-spirit}两种打法都得分；抵消效果和驱散{entities.curse}不得分 |\n| {tools.glove} | “威力+{tools.glove.power}”改为抵咒力，只对妖怪有效；每次遭遇限用一张灵具 |\n| {tools.pendulum} | 选中的宝物立即得分，不收入手牌 |\n| 宝物 | {treasures.turbo-core}不叠加；{treasures.golden-ball}的“锁定胜势”只是渲染气氛 |\n| {tools.shoes} | 掷骰后、移动前使用；每次移动限一张 |\n| {entities.beam} | 由被带走的人选险地，不再抽牌 |\n| 负面状态 | 指暂停和减速标记；{treasures.scroll}的清除效果可以不用 |\n| 牌库 | 各种实体和宝物的张数由我们分配；只有宝物抽完不再补充 |\n| 手牌 | 公开，没有上限 |\n| 新增的配件 | 计分条，计分、暂停、减速和先手标记，{if:base}道路盖片，{end:}数字卡，提示卡 |\n| 变体 | 关闭哪对传送阵、“少30%”是几个封印、组队的座次与先手、单人用的牌库 |", translation: "fda801e3"}
  "rules.79fd4a": {source: "**{game.name}**由**aiworkdb**设计（github.com/aiworkdb/aiworkdb.github.io，Apache-2.0），背景取材于《DanDaDan》。本版是非官方同人作品，文字与插图全部重新制作，没有使用漫画或动画的任何美术素材。", translation: "21c7e808"}
  "rules.5fb90d": {source: "{page:back}", translation: "5fb90d75", mark: "copy"}
  "rules.1c1ead": {source: "规则速查", translation: "8a153915"}
  "rules.fdbd0e": {source: "1. {reference.turn.steps.1}\n2. {reference.turn.steps.2}\n3. {reference.turn.steps.3}\n4. {reference.turn.steps.4}", translation: "fdbd0e44", mark: "copy"}
  "rules.61e484": {source: "| 停在 | 效果 |\n|---|---|\n| {icon:art/icons/cost.svg|🔆} **{boards.town.terrain.energy}** | {boards.town.terrain.energy.text} |\n| {boards.town.terrain.shop.symbol} **{boards.town.terrain.shop}** | {boards.town.terrain.shop.text} |\n| {boards.town.terrain.hazard.symbol} **{boards.town.terrain.hazard}** | {boards.town.terrain.hazard.text} |\n| {boards.town.terrain.ruin.symbol} **{boards.town.terrain.ruin}** | {boards.town.terrain.ruin.text} |\n| {boards.town.terrain.treasure.symbol} **{boards.town.terrain.treasure}** | {boards.town.terrain.treasure.text} |\n| {boards.town.terrain.portal.symbol} **{boards.town.terrain.portal}** | {boards.town.terrain.portal.text} |\n| {boards.town.terrain.shrine.symbol} **{boards.town.terrain.shrine}** | {boards.town.terrain.shrine.text} |\n| {boards.town.terrain.beach.symbol} **{boards.town.terrain.beach}** | {boards.town.terrain.beach.text} |", translation: "64b1a254"}
  "rules.6ac126": {source: "{table:entities, threat, reward, counters}", translation: "3b0a3bdd", mark: "copy"}
  "rules.e2bcd2-2": {source: "**{terms.goal}：**{reference.turn.goal}", translation: "e2bcd253", mark: "copy"}
  "rules.e2bcd2": {source: "{if:teams}**谁先手？**四人时，掷骰点数最大的人先手。五人时，三人队有两人相邻，其中左手边是对手的那位先手。{end:}", translation: "a568eb6d"}
  "rules.a616cc": {source: "{figure:lineup}", translation: "a616cc80", mark: "copy"}

# Written by 'pnp translate', to tell which translations are stale. Keep it; do not edit.
format: 1
entries:
  "name": {source: "射鴨子", translation: "6c3a86b2"}
  "about.tagline": {source: "瞄準別人的鴨子，自己的快躲好！", translation: "0d9fd8ec"}
  "about.credits": {source: "遊戲設計：Keith Meyers（2005）。非官方同好版，僅供個人使用。", translation: "732c65dd"}
  "terms.front": {source: "隊伍前端", translation: "476f689f"}
  "terms.swim": {source: "鴨子往左游", translation: "7757f02e"}
  "terms.discards": {source: "棄牌堆", translation: "1da4f3b0"}
  "terms.hand": {source: "手牌", translation: "4f7186f7"}
  "terms.colour-card": {source: "代表卡", translation: "abc59017"}
  "terms.shot": {source: "被射中的鴨子", translation: "e5769c8d"}
  "terms.goal": {source: "獲勝", translation: "842f69cf"}
  "terms.before": {source: "出牌前", translation: "44788856"}
  "terms.after": {source: "出牌後", translation: "2d044af5"}
  "seats.red.name": {source: "紅方", translation: "3084bbde"}
  "seats.yellow.name": {source: "黃方", translation: "ccdced69"}
  "seats.blue.name": {source: "藍方", translation: "ee0b87e2"}
  "seats.green.name": {source: "綠方", translation: "d676a488"}
  "seats.orange.name": {source: "橘方", translation: "d3e8ed81"}
  "seats.purple.name": {source: "紫方", translation: "0eaaa0a5"}
  "decks.ducks.name": {source: "鴨子卡", translation: "b62a954b"}
  "decks.ducks.cards.red.name": {source: "紅色鴨子", translation: "3909f10f"}
  "decks.ducks.cards.yellow.name": {source: "黃色鴨子", translation: "e44b56a9"}
  "decks.ducks.cards.blue.name": {source: "藍色鴨子", translation: "4c0d3c57"}
  "decks.ducks.cards.green.name": {source: "綠色鴨子", translation: "d17d3b1a"}
  "decks.ducks.cards.orange.name": {source: "橘色鴨子", translation: "0da1157f"}
  "decks.ducks.cards.purple.name": {source: "紫色鴨子", translation: "946601a8"}
  "decks.ducks.cards.water.name": {source: "空白湖水", translation: "87537233"}
  "decks.actions.name": {source: "行動卡", translation: "fcaee3d6"}
  "decks.actions.groups.aim.summary": {source: "放置、移動或清除瞄準器", translation: "aee5b74e"}
  "decks.actions.groups.aim.name": {source: "瞄準", translation: "04ea5112"}
  "decks.actions.groups.shoot.summary": {source: "把鴨子打出池塘", translation: "5b8c9c25"}
  "decks.actions.groups.shoot.name": {source: "射擊", translation: "fbe87829"}
  "decks.actions.groups.move.summary": {source: "鴨子換位，瞄準器不動", translation: "6a97d1c4"}
  "decks.actions.groups.move.name": {source: "調整鴨子隊列", translation: "2753eaf3"}
  "decks.actions.groups.defend.summary": {source: "躲藏、潛水或復活", translation: "4e85deff"}
  "decks.actions.groups.defend.name": {source: "其它防禦", translation: "8d810078"}
  "decks.actions.cards.take-aim.name": {source: "瞄準", translation: "04ea5112"}
  "decks.actions.cards.take-aim.text": {source: "在空的圓格放**{markers}個瞄準器**，下方是鴨子或湖水都可以。", translation: "4b21c7cb"}
  "decks.actions.cards.double-barrel.name": {source: "雙管獵槍", translation: "3cfc20a2"}
  "decks.actions.cards.double-barrel.text": {source: "在相鄰的空圓格放**{markers}個瞄準器**。沒有相鄰的空圓格時，只放一個。", translation: "2e47c5ee"}
  "decks.actions.cards.bump-left.name": {source: "瞄準器左移", translation: "69595be2"}
  "decks.actions.cards.bump-left.text": {source: "把一個瞄準器**往左移{spaces}格**，移到空的圓格上。", translation: "35a8f600"}
  "decks.actions.cards.bump-right.name": {source: "瞄準器右移", translation: "6e462466"}
  "decks.actions.cards.bump-right.text": {source: "把一個瞄準器**往右移{spaces}格**，移到空的圓格上。", translation: "6115cbbb"}
  "decks.actions.cards.give-peace-a-chance.name": {source: "天下太平", translation: "6d5176ac"}
  "decks.actions.cards.give-peace-a-chance.text": {source: "收走圖板上**所有的瞄準器**。圖板上有瞄準器才能打出。", translation: "c1f6eee0"}
  "decks.actions.cards.shoot.name": {source: "射擊", translation: "fbe87829"}
  "decks.actions.cards.shoot.text": {source: "收走**{markers}個瞄準器**，射中它下方的鴨子。若是湖水，湖水留在原位。", translation: "4119897a"}
  "decks.actions.cards.quick-shot.name": {source: "快槍俠", translation: "23793a1d"}
  "decks.actions.cards.quick-shot.text": {source: "不必瞄準，直接射中**任何一隻鴨子**。牠上方若有瞄準器，一併收走。", translation: "e64d6892"}
  "decks.actions.cards.misfire.name": {source: "打錯目標", translation: "fa5fbecf"}
  "decks.actions.cards.misfire.text": {source: "收走一個瞄準器，改射它**左邊或右邊**那一格的卡。", translation: "b505f460"}
  "decks.actions.cards.two-birds.name": {source: "一石二鳥", translation: "caf21cb5"}
  "decks.actions.cards.two-birds.text": {source: "收走**{markers}個相鄰的瞄準器**，同時射擊它們下方的卡，再補上空位。", translation: "8e19afc7"}
  "decks.actions.cards.line-forward.name": {source: "整列前進", translation: "958fa423"}
  "decks.actions.cards.line-forward.text": {source: "把**最前面的卡**放到鴨子牌堆底下。整列往左游，再翻一張補在最後。", translation: "cd02009e"}
  "decks.actions.cards.hang-back.name": {source: "移至後位", translation: "53d066c6"}
  "decks.actions.cards.hang-back.text": {source: "讓自己的一隻鴨子和牠**正後方**（右邊）的卡交換位置。", translation: "49eb426e"}
  "decks.actions.cards.move-ahead.name": {source: "移至前位", translation: "295ea812"}
  "decks.actions.cards.move-ahead.text": {source: "讓自己的一隻鴨子和牠**正前方**（左邊）的卡交換位置。", translation: "c489223c"}
  "decks.actions.cards.fast-forward.name": {source: "極速前進", translation: "833feaca"}
  "decks.actions.cards.fast-forward.text": {source: "讓自己的一隻鴨子衝到**隊伍最前面**，被超過的卡依序往右退。", translation: "9f2cfffd"}
  "decks.actions.cards.disorderly-conduckt.name": {source: "重訂排序", translation: "499c2e80"}
  "decks.actions.cards.disorderly-conduckt.text": {source: "把池塘裡的卡**隨意重新排列**。瞄準器留在原位。", translation: "77cda7d4"}
  "decks.actions.cards.duck-shuffle.name": {source: "隨機排序", translation: "e5b83f0e"}
  "decks.actions.cards.duck-shuffle.text": {source: "把池塘裡的卡**全部洗回鴨子牌堆**，再翻出新的一列。瞄準器留在原位。", translation: "1315393b"}
  "decks.actions.cards.duck-and-cover.name": {source: "找替死鬼", translation: "96b13f55"}
  "decks.actions.cards.duck-and-cover.text": {source: "把自己的一隻鴨子**藏到相鄰的鴨子底下**，再補上空位。中槍的會是上面那隻。", translation: "912de5cc"}
  "decks.actions.cards.bottoms-up.name": {source: "屁股朝天", translation: "4ae393f0"}
  "decks.actions.cards.bottoms-up.text": {source: "連同你的圓片蓋在任一隻鴨子上，露出顏色。你下回合開始前，**誰都射不中牠**。", translation: "81659f37"}
  "decks.actions.cards.resurrection.name": {source: "復活", translation: "5deb2cab"}
  "decks.actions.cards.resurrection.text": {source: "把自己**被射中的一隻鴨子**正面朝下，放到鴨子牌堆底下。", translation: "a32e00c3"}
  "decks.reference.name": {source: "提示卡", translation: "c512f453"}
  "decks.reference.cards.turn.name": {source: "輪到你時", translation: "72c5d6c6"}
  "decks.reference.cards.turn.text": {source: "有空位就往左靠攏，再從鴨子牌堆補滿。瞄準器留在原位。", translation: "a3c70360"}
  "decks.reference.cards.turn.steps.1": {source: "**出一張牌**，能出就得出。都不能出，就亮牌並棄一張。", translation: "307cfc68"}
  "decks.reference.cards.turn.steps.2": {source: "**抽行動卡**，把手牌補到{hand}張。", translation: "c42ee645"}
  "decks.reference.cards.turn.goal": {source: "只剩你的鴨子還活著，你就贏了。", translation: "4965c8b4"}
  "tokens.aim.name": {source: "瞄準器標記", translation: "8448f789"}
  "tokens.owner.name": {source: "玩家圓片", translation: "a14bc12b"}
  "tokens.owner.text": {source: "標示「{actions.bottoms-up}」是誰打出的。", translation: "1a2cf693"}
  "boards.pond.name": {source: "遊戲圖板", translation: "4475bf25"}
  "examples.first-rounds.name": {source: "開局兩輪", translation: "64416fd5"}
  "examples.first-rounds.text": {source: "最前面是湖水，所以由第一隻鴨子的主人{seats.red}先開始。", translation: "a5c5bcb3"}
  "examples.first-rounds.steps.aim.text": {source: "{seats.red}打出**{actions.take-aim}**，對準第{move.space}格的{ducks.blue}。", translation: "9dc28f3c"}
  "examples.first-rounds.steps.shoot.text": {source: "瞄準器人人都能用。{seats.yellow}打出**{actions.shoot}**，{ducks.blue}中槍出局；隊伍往左靠攏，再從鴨子牌堆翻一張補在最後。", translation: "49ff8be0"}
  "examples.first-rounds.steps.revenge.text": {source: "{seats.blue}用**{actions.double-barrel}**還以顏色，同時瞄準兩位對手。", translation: "3830fcd3"}
  "examples.first-rounds.steps.swim.text": {source: "{seats.red}打出**{actions.line-forward}**。鴨子往前游，瞄準器不動，{seats.blue}反而瞄到了自己！", translation: "09fb4739"}
  "examples.first-rounds.steps.dive.text": {source: "{seats.yellow}把**{actions.bottoms-up}**蓋在第{move.space}格，再放上自己的圓片。這隻鴨子暫時安全了。", translation: "114ec415"}
  "examples.first-rounds.steps.hide.text": {source: "{seats.blue}打出**{actions.duck-and-cover}**，躲到後面的{ducks.red}底下。空位一補上，換{seats.red}站到槍口前。", translation: "6b14a136"}
  "rules.c74a52": {source: "{game.name}", translation: "c74a522a", mark: "copy"}
  "rules.9c7818": {source: "歡迎光臨打靶場", translation: "b898d94b"}
  "rules.c41c8a": {source: "一排鴨子在池塘裡划水，其中有幾隻是你的，而大家都舉起了槍！瞄準對手的鴨子、偷偷挪動瞄準器、插個隊，或乾脆躲到鄰居身後。**鴨子活到最後的玩家獲勝。**", translation: "0350e457"}
  "rules.98b471": {source: "這是一款{game.player_range}人的家庭遊戲，{best_with}人最好玩。它考驗眼力和判斷力，也考驗你懂不懂得把好牌留到關鍵時刻。", translation: "c74e4434"}
  "rules.053ac3": {source: "{list:contents}", translation: "053ac3e7", mark: "copy"}
  "rules.9217f4": {source: "遊戲內容物", translation: "7469a83e"}
  "rules.69fa30": {source: "{list:components}", translation: "69fa30d2", mark: "copy"}
  "rules.59775e": {source: "每種顏色的鴨子都有自己的帽子和花紋，不靠顏色也分得出來。", translation: "2a824a10"}
  "rules.a48f72": {source: "遊戲準備", translation: "4751ff84"}
  "rules.cf9263": {source: "1. 把圖板放在桌子中央，瞄準器擺在一旁。\n2. 每人選一種顏色，拿同色的玩家圓片和一張提示卡，再把一張同色的鴨子正面朝上放在自己面前。這是你的**代表卡**，永遠不會進入池塘。\n3. 沒人選的顏色收回盒中。其餘的鴨子和{ducks.water.count}張{ducks.water}一起洗勻，正面朝下放在圖板最右邊，成為**鴨子牌堆**。\n4. 從鴨子牌堆翻牌，由左到右每格放一張。這就是**隊伍**，左邊是**最前面**。\n5. 洗勻行動卡，每人發{hand}張，不要讓別人看到。剩下的正面朝下，疊在圖板旁邊，成為**行動牌堆**。\n6. **最前面那隻鴨子**的主人擔任起始玩家。", translation: "c1f9cdbb"}
  "rules.b68d92": {source: "{figure:setup}", translation: "b68d9240", mark: "copy"}
  "rules.674a26": {source: "各人數使用的配件", translation: "634619e2"}
  "rules.abb6ab": {source: "{counts:ducks, ducks.*, actions, tokens.aim, tokens.owner, reference}", translation: "abb6abba", mark: "copy"}
  "rules.d568bd": {source: "張數包含代表卡。盒子裡有的顏色都可以選，不必理會上面標的人數。", translation: "f0edfe98"}
  "rules.8cd4ea": {source: "進行回合", translation: "a27da1f7"}
  "rules.821ccd": {source: "依順時針方向輪流。輪到你時，做兩件事：", translation: "3548063b"}
  "rules.b5b68f": {source: "1. **打出一張行動卡。**照卡上的效果執行，再把它正面朝上放進棄牌堆。只有「{actions.bottoms-up}」會暫時留在圖板上。\n2. 從行動牌堆**抽牌**，把手牌補到{hand}張。抽完了，就把棄牌洗成新的行動牌堆。", translation: "edb0aa6f"}
  "rules.079178": {source: "**有牌能出就一定要出**，就算會害到自己的鴨子也一樣。若每一張都不能出，就亮出手牌，棄掉一張，再照常抽牌。", translation: "64f680ae"}
  "rules.194af0": {source: "瞄準與射擊", translation: "b5a799b5"}
  "rules.132fe6": {source: "每一格上方都有一個圓格，可以放一個瞄準器。瞄準器不屬於任何人，誰都能拿來開槍。鴨子移動時，它**留在原來那一格**。", translation: "b4eff7f6"}
  "rules.d07395": {source: "被射中的鴨子離開池塘，放到主人面前。你也可以瞄準、射擊湖水，但湖水會留在原位，只收走瞄準器。", translation: "2c125a0e"}
  "rules.3c1f30": {source: "補上空位", translation: "f602492a"}
  "rules.73caea": {source: "隊伍一出現空位，就把後面的卡往左靠攏，再從鴨子牌堆頂翻牌，補滿尾端的空格。", translation: "36a4f7c0"}
  "rules.cdad8b": {source: "鴨子全沒了？繼續玩！", translation: "b64cebef"}
  "rules.1d401f": {source: "同色的{flock}張卡都到了你面前，就表示你沒有鴨子了。你仍然照常進行回合：繼續向別人開槍，順便等一張「{actions.resurrection}」。", translation: "e3a50dea"}
  "rules.685667": {source: "遊戲結束", translation: "9113fed6"}
  "rules.7615f1": {source: "當**只剩一種顏色還有活著的鴨子**，遊戲立刻結束，由該色的玩家獲勝。還在鴨子牌堆裡的、躲在別隻底下的，都算活著。", translation: "a80b3d8b"}
  "rules.7844f6": {source: "若「{actions.two-birds}」同時射中最後兩隻鴨子，牠們的主人共享勝利。", translation: "b8f5cab1"}
  "rules.088a16": {source: "遊戲範例", translation: "681ad5f2"}
  "rules.0dd6d3": {source: "{example:first-rounds, example}", translation: "0dd6d367", mark: "copy"}
  "rules.34e8f5": {source: "行動卡介紹", translation: "b05d3ceb"}
  "rules.8c8d3c": {source: "每張卡上的小圖畫出了出牌前後的池塘。愛心表示必須是你自己的鴨子，虛線框表示要補上的空位。", translation: "bac697f3"}
  "rules.563501": {source: "{actions.groups.aim}", translation: "56350166", mark: "copy"}
  "rules.2cfbb3": {source: "{cards:actions/aim}", translation: "2cfbb3ad", mark: "copy"}
  "rules.5a23ec": {source: "- 只要有相鄰的空圓格，「{actions.double-barrel}」就必須放滿{actions.double-barrel.markers}個瞄準器。\n- 瞄準器不能移出圖板，也不能移到另一個瞄準器上。", translation: "3ea41cfa"}
  "rules.f67b1c": {source: "{actions.groups.shoot}", translation: "f67b1cfe", mark: "copy"}
  "rules.9b6490": {source: "{cards:actions/shoot}", translation: "9b649072", mark: "copy"}
  "rules.3d6345": {source: "- 「{actions.quick-shot}」不能對湖水使用。\n- 「{actions.misfire}」可以打到湖水。只收走你用來開槍的那個瞄準器；被打中的卡上方若也有一個，它會留著。", translation: "d7c3020c"}
  "rules.5b5839": {source: "{actions.groups.move}", translation: "5b58399a", mark: "copy"}
  "rules.d483c3": {source: "{cards:actions/move}", translation: "d483c304", mark: "copy"}
  "rules.918ac4": {source: "- 你的鴨子可以和湖水交換位置，但不能換到隊伍外面。已經在最前面的鴨子不能使用「{actions.fast-forward}」。\n- 鴨子牌堆是空的時候，「{actions.line-forward}」拿走的那張卡會直接回到隊伍最後面。", translation: "7dd14184"}
  "rules.b5816c": {source: "{actions.groups.defend}", translation: "b5816c9f", mark: "copy"}
  "rules.9a3a25": {source: "{cards:actions/defend}", translation: "9a3a2536", mark: "copy"}
  "rules.2435a3": {source: "**{actions.duck-and-cover}：**正面朝上藏到任何顏色的鴨子底下，自己的或正被「{actions.bottoms-up}」蓋住的也行，但不能藏在湖水底下。每格只能藏一隻。底下已經藏著鴨子，或正被「{actions.bottoms-up}」蓋住的鴨子，不能再躲。", translation: "c31c9aa1"}
  "rules.cf647d": {source: "疊在一起的兩隻當成一張卡移動，歸上面那隻的主人指揮。上面那隻被射中時，底下那隻留在原格。回到鴨子牌堆時兩隻就分開，上面那隻會先被翻出來。", translation: "96829682"}
  "rules.3ac91c": {source: "**{actions.bottoms-up}：**蓋的時候往下錯開，露出鴨子的名稱和顏色，再把你的玩家圓片放在卡上。每隻鴨子只能蓋一張，卡會跟著鴨子移動。它擋得住所有射擊，連「{actions.quick-shot}」也不例外，但瞄準器照樣收走。你的下個回合開始時棄掉它；鴨子若先離開圖板，就提早棄掉。", translation: "43b54edd"}
  "rules.63b777": {source: "**{actions.resurrection}：**只有被射中的鴨子能回來，代表卡不行。", translation: "49dc73e4"}
  "rules.8ade99": {source: "小訣竅", translation: "7c9a0e0f"}
  "rules.35d16d": {source: "- 瞄準是替**所有人**製造機會，而且別人都比你先出手。瞄一個大家都想打的目標吧。\n- 多看一格。有鴨子中槍或有人打出「{actions.line-forward}」之後，後面那隻就會游到槍口下。\n- 手上留一條退路。「{actions.move-ahead}」和「{actions.hang-back}」既能救自己，還能把對手換過來。\n- 不想射鴨子時，可以用湖水上方的瞄準器，把手上的「{actions.shoot}」用掉。", translation: "d1cc9d81"}
  "rules.25990d": {source: "**自訂規則（本版新增，並非原作規則）：**想玩快一點，可以在洗牌前從每種顏色拿掉同樣張數的鴨子。", translation: "8802334c"}
  "rules.f92d99": {source: "常見問題", translation: "45a6d115"}
  "rules.e301ea": {source: "**可以射自己的鴨子嗎？**可以。如果那是你唯一能出的牌，還非射不可。", translation: "94125b5b"}
  "rules.ec22ac": {source: "**我的鴨子都在鴨子牌堆裡，算出局嗎？**不算。牠們還活著，翻出來之前都很安全。", translation: "a7d65c35"}
  "rules.b404bd": {source: "**躲在底下的鴨子能當行動卡的目標嗎？**不能，連「{actions.quick-shot}」和「{actions.bottoms-up}」也只對上面那隻有效。卡上寫「自己的一隻鴨子」時，只有上面那隻的主人能移動這一疊。", translation: "98112e71"}
  "rules.889150": {source: "**「{actions.two-birds}」會把疊在一起的兩隻都射中嗎？**不會。每一格只有最上面的卡中槍，底下那隻沒事，留在原格。", translation: "720fa9cb"}
  "rules.4153a4": {source: "**隊伍重洗或重排時，瞄準器會跟著動嗎？**絕對不會。它們留在原地，等下一隻鴨子游過來。", translation: "76cf8c02"}
  "rules.e58982": {source: "**隊伍會不會排不滿？**不會。湖水加上一隻活著的鴨子，就足以排滿。", translation: "5e6f8965"}
  "rules.b6e4c3": {source: "規則裁定與致謝", translation: "3b0faf38"}
  "rules.ec4bfc": {source: "本版依據的規則有幾處沒有說清楚。以下是我們的裁定：", translation: "a66e792d"}
  "rules.5b0fb8": {source: "| 疑點 | 我們的裁定 |\n|---|---|\n| 結束條件有兩種說法 | 只剩一種顏色活著就結束，不論鴨子在哪裡 |\n| 最後兩隻同時中槍 | 兩位主人共享勝利 |\n| 代表卡 | 永遠不進入池塘 |\n| 最前面是湖水 | 由最前面那隻鴨子的主人開始 |\n| 能不能不出牌 | 能出就一定要出 |\n| 空位 | 結算完所有射擊後一定要補上；瞄準器不動 |\n| 「{actions.double-barrel}」找不到相鄰的空圓格 | 只放一個瞄準器 |\n| 沒有瞄準器時的「{actions.give-peace-a-chance}」；已在最前面時的「{actions.fast-forward}」 | 不能打出 |\n| 「{actions.quick-shot}」的目標上方有瞄準器 | 瞄準器一併收走 |\n| 鴨子牌堆已空時的「{actions.line-forward}」 | 最前面的卡回到最後面 |\n| 躲藏與潛水的鴨子 | 見「{actions.groups.defend}」和「常見問題」 |\n| 新增的配件 | 玩家圓片和提示卡是本版加上的 |", translation: "256a4a25"}
  "rules.a3fe8d": {source: "**{game.name}**（Sitting Ducks Gallery）由**Keith Meyers**設計，2005年出版，隔年入圍金畸獎（Golden Geek）最佳兒童遊戲。本版是僅供個人使用的非官方同好版，文字與插圖全部重新製作，沒有使用原版美術。喜歡的話，請支持原版遊戲。", translation: "33b76e0b"}
  "rules.5fb90d": {source: "{page:back}", translation: "5fb90d75", mark: "copy"}
  "rules.8a1539": {source: "規則速查", translation: "1c1ead38"}
  "rules.f55002": {source: "**準備：**每人一張代表卡、{hand}張行動卡。由左到右排滿池塘，最前面那隻鴨子的主人先開始。", translation: "be6bc541"}
  "rules.63d02c": {source: "1. {reference.turn.steps.1}\n2. {reference.turn.steps.2}", translation: "63d02c60", mark: "copy"}
  "rules.5ec251": {source: "{reference.turn.text}", translation: "5ec25130", mark: "copy"}
  "rules.c2e7c2": {source: "{figure:families}", translation: "c2e7c21d", mark: "copy"}
  "rules.3b7018": {source: "- 任何瞄準器，誰都能用。\n- 湖水被射中也留在原位。\n- 鴨子全沒了，照樣繼續玩。", translation: "382ba79b"}
  "rules.e2bcd2": {source: "**{terms.goal}：**{reference.turn.goal}", translation: "e2bcd253", mark: "copy"}

### pnp 的訊息，台灣正體中文。由模型撰寫（model-written），未經母語人士審閱。
###
### 鍵、選項、指令與檔名照原樣寫；要讓人照抄的內容只用半形標點。中文與英數字之間空一格。
###
### card 卡牌           deck 牌庫           back 牌背           token 指示物
### board 圖板          piece 配件          cell 格子／儲存格   booklet 規則書
### kit 套件            build 產生          edition 版次        variant 變體規則
### player count 人數   count 數量          share 比重          print table 人數對照表
### key 鍵              field 欄位          value 數值／值      list 清單
### map 鍵值組／地圖    template 範本       placeholder 預留位置   insert 插入項
### spreadsheet 試算表  workbook 活頁簿     sheet 工作表        column 欄，row 列，line 行
### header 欄名         font 字型           locale file 語言檔  source 原文
### tile 板塊           mat 玩家圖板        score pad 計分表    die 骰子
### stale 待更新        erratum 勘誤        referee 裁判程式    offset 位移

## Lists and suggestions

list_separator = 、
list_quoted = 「{ $text }」
list_and = { $others } 和 { $last }
list_or = { $others } 或 { $last }
suggest_closest = 是不是要寫「{ $name }」？
suggest_nothing = 目前沒有可選的項目，請先定義。
suggest_choices = 可用的有：{ $names }{ $more ->
        [true] ……
       *[false] 。
    }

## Limits

too-large = { $what }超過了 { $unit ->
        [bytes] { $amount } MB {""}
        [cells] { NUMBER($amount) } 個儲存格
        [characters] { NUMBER($amount) } 個字元
        [columns] { NUMBER($amount) } 欄
        [delimiters] { NUMBER($amount) } 個分隔符號
        [fields] { NUMBER($amount) } 個欄位
        [levels] { NUMBER($amount) } 層
        [lines] { NUMBER($amount) } 行
        [parts] { NUMBER($amount) } 個部分
        [rows] { NUMBER($amount) } 列
        [settings] { NUMBER($amount) } 項設定
        [tags] { NUMBER($amount) } 個 XML 標籤
        [variants] { NUMBER($amount) } 種變體規則
       *[values] { NUMBER($amount) } 個值
    }的上限。

## YAML

yaml-syntax_control = 這裡有一個看不見的控制字元（U+{ $point }）。
    .hint = 請把它刪掉，或重打這一行。
yaml-syntax_key = 鍵應該是一個詞，這裡卻是清單或鍵值組。
    .hint = 如果這是以括號開頭的文字，請整段加上半形引號。
yaml-syntax_escape = 雙引號裡的反斜線是跳脫碼的開頭，但沒有這種跳脫碼。
    .hint = 請改用單引號包住這段文字，或把反斜線打兩次。
yaml-syntax_open-quote = 這個引號有頭沒有尾。
    .hint = 請在文字結尾補上和開頭一樣的半形引號。
yaml-syntax_open-brace = 這個「{"{"}」少了右括號，或是大括號裡有東西放錯位置。
    .hint = 請寫成 {"{key: value, key: value}"}；文字裡有 , : # {"{"} 或 [ 時要加上半形引號。
yaml-syntax_open-bracket = 這裡的中括號少了右括號，或是括號裡有東西放錯位置。
    .hint = 請寫成 [甲, 乙]；文字裡有 , : # {"{"} 或 [ 時要加上半形引號。
yaml-syntax_no-colon = 這一行不是「鍵: 值」，也不是清單的項目。
    .hint = 請在鍵後面加上半形冒號和一個空格。如果這行是接續上面的文字，請再往內縮排。
yaml-syntax_line-up = 這一行沒有和上面幾行對齊。
    .hint = 同一張卡牌或同一區的鍵，開頭要上下對齊；清單的「-」也一樣。
yaml-syntax_colon = 這一行被當成上面那段文字的後續，所以不能有冒號。
    .hint = { yaml-syntax_line-up.hint }如果它確實是文字，請整段加上半形引號。
yaml-syntax_tab = 這一行用了 Tab 縮排。
    .hint = 請改用空格縮排。
yaml-syntax_sign = 這段文字開頭的符號在 YAML 裡有特殊意義。
    .hint = 請整段加上半形引號。
yaml-syntax_more = 這一行的值已經結束，後面卻還有內容。
    .hint = 請整段加上半形引號，也檢查一下上面的引號是否都成對。
yaml-syntax_markdown = 這一行是 Markdown，不是 YAML。
    .hint = 請刪掉以 ``` 開頭的那幾行。
yaml-syntax_flow = 照目前的寫法，YAML 讀不懂這對括號裡的內容。
    .hint = 請寫成 { $like }
yaml-documents = 「---」會從這裡開始第二份 YAML 文件，但一個檔案只能有一份。
    .hint = 請刪掉這一行，或改成註解：# ---
yaml-unused-anchor = YAML 把「&{ $name }」當成錨點，所以它不會出現在文字裡。
    .hint = 請替文字加上半形引號，或刪掉這個沒用到的錨點。
yaml-tag = YAML 把「!」開頭的詞當成標籤，但 pnp 不使用標籤。
    .hint = 請替文字加上半形引號，或刪掉這個標籤。
yaml-alias = YAML 把「*{ $name }」當成「&{ $name }」的複本，但上面沒有這個錨點。
    .hint = { $advice }如果這是文字，請加上半形引號。
yaml-merge = 「<<」用來複製鍵值組裡的鍵，但這不是鍵值組。
    .hint = 請先用 &name 替鍵值組取名，再寫 <<: *name
duplicate-key_yaml = 「{ $key }」寫了兩次，分別在第 { $first } 行和第 { $second } 行。
    .hint = 請只留一個。如果第二個是另一張卡牌的開頭，請在前面加上「- 」。
yaml-colon = 「{ $key }」{ $wide ->
        [true] 用了全形冒號
       *[false] 的冒號後面少了半形空格
    }，已當成「{ $key }: 」讀取。
    .hint = 請寫成 { $like }
yaml-colon_flow = 「{ $words }」的鍵後面要有半形冒號和一個空格。
    .hint = 寫法像這樣：{ $like }
yaml-comment_color = YAML 會把「#」當成註解的開頭；這裡已將 { $color } 當成顏色讀取。
    .hint = 請加上半形引號：{ $like }
yaml-comment_no-value = YAML 把「#」當成註解的開頭，所以「{ $key }」沒有值。
    .hint = 請加上半形引號：{ $key }: { $like }
yaml-comment_cut = YAML 把「#」當成註解的開頭，所以這段文字只到「{ $text }」為止。
    .hint = 想整段印出，請加上半形引號：{ $like }。如果真的是註解，請在 # 前面空兩格、後面空一格。
yaml-quotes = { $cause ->
        [unpaired] 這段文字裡有 YAML 無法配對的引號
        [backslash] 這段文字裡有反斜線，在雙引號裡會被當成跳脫碼
        [unclosed] 這段文字開頭的引號有頭沒有尾
        [sign] 這段文字以 { $sign } 開頭，這在 YAML 裡有特殊意義
        [keys] 這段文字裡有冒號，YAML 會當成鍵的結尾（每個鍵要自己一行）
       *[colon] 這段文字裡有冒號，YAML 會當成鍵的結尾
    }{ $is_read ->
        [true] ；已照字面讀取。
       *[false] 。
    }
    .hint = 請加上半形引號：{ $like }
yaml-indent = 這一行的縮排用了{ $blank ->
        [u00a0] 不換行空格
        [u3000] 全形空格
       *[u0009] 定位字元（Tab）
    }{ $more ->
        [0] {""}
       *[other] ，另有 { $more } 行也是如此（下一處在第 { $line } 行）
    }{ $mixed ->
        [true] 。它和半形空格混在一起，看不出縮排了幾層。
       *[false] ，已當成半形空格讀取。
    }
    .hint = 請用半形空格縮排，每層兩格。
yaml-backslash = 雙引號裡的反斜線是跳脫碼的開頭，這個路徑因此讀錯了。
    .hint = 資料夾之間請用 / 分隔。
yaml-comma_alone = 大括號裡的「{ $words }」沒有值。
    .hint = 請寫成「鍵: 值」。如果大括號是文字的一部分，請整段加上半形引號。
yaml-comma_cut = 在大括號裡，文字遇到半形逗號就結束，所以「{ $words }」沒有算進「{ $key }」。
    .hint = 請加上半形引號：{ $key }: { $like }
yaml-curly-quotes = YAML 不把彎引號當成引號，所以它們會被印出來。
    .hint = 不想印出，請寫 { $bare }；想保留，請寫 { $kept }
yaml-curly-quotes_read = YAML 不把彎引號當成引號；這裡已當成半形引號讀取。
    .hint = 請寫成 { $like }
noun_this-file = 這個檔案
noun_file-with-aliases = 別名展開後，這個檔案
noun_nesting = 這裡的巢狀結構
hint_split-file = 請把檔案拆開。
hint_fewer-aliases = 請少用層層引用的別名。
hint_open-brackets = 請找找看有沒有少了右括號。

## Finding a game

no-game_at = 在「{ $name }」找不到遊戲。
    .hint = 請指定資料夾、試算表，或下列其中一款：{ $games }。
no-game_in-folder = 這個資料夾裡沒有 game.yaml。
hint_rename-game = 如果「{ $path }」就是遊戲檔，請改名為 game.yaml。
hint_name-spreadsheet = 要列印試算表，請直接指定檔案：{ $path }
hint_give-folder = 請指定放有 game.yaml 的資料夾，或用「pnp new」建立新遊戲。
unused-option_sheet = --sheet、--encoding 和 --source-lang 只適用於單獨一份試算表。
    .hint = 請在 game.yaml 裡設定牌庫的「sheet」、「encoding」，或遊戲的「language」。
stray-file = pnp 不會讀取這個檔案，裡面的內容都不會印出。
    .hint = 請把它移到 { $home }/，並以語言命名，例如 en{ $suffix }。
unknown-variant_of-game = 「{ $game }」沒有「{ $name }」這個變體規則。
    .hint = 這款遊戲沒有任何變體規則。
unsupported-players_any = { $subject } 沒有設定人數。
    .hint = 請不要指定人數。{ hint_variant-takes }
unsupported-players_count = { $subject } 適合 { $counts } 人，不能 { $players } 人玩。
    .hint = { $several ->
        [true] 請在 { $counts } 人之中選擇。
       *[false] 請選 { $counts } 人。
    }{ hint_variant-takes }
hint_variant-takes = { $other ->
        [none] {""}
       *[other] 變體規則「{ $other }」可以 { $players } 人玩。
    }
noun_variant-of = { $game } 的變體規則 { $id }

## Keys and values

wrong-type_game = 這不是遊戲檔。
    .hint = 遊戲檔以「format: 1」開頭，接著是「name:」和「decks:」。可以試試「pnp new」。
missing-format_game = 檔案沒有註明格式版本，已當成第 { $format } 版讀取。
    .hint = 請在第一行加上「format: { $format }」。
newer-format_game = 這個檔案的格式是第 { $text } 版，目前的 pnp 只讀得懂到第 { $format } 版。
    .hint = 請升級 pnp 再開啟。
bad-format_game = 「{ $text }」不是格式版本。
    .hint = 請寫「format: { $format }」。
wrong-type_value = { $what }必須是{ $expected }，這裡卻{ $found ->
        [Scalar] 沒有填
        [Seq] 是清單
        [Map] 是鍵值組
       *[text] 是「{ $text }」
    }。
kind_keys = 鍵值組
kind_ids = 以 id 為鍵的鍵值組
kind_list = 清單
kind_single = 單一的值
kind_truth = 「true」或「false」
kind_whole = 介於 { $least } 到 { $most } 的整數
kind_range = 介於 { $least } 到 { $most } 的數字或範圍
kind_positive = 大於 0 的數字
kind_back = 鍵值組或「none」
hint_indent-keys = 請把它的鍵縮排寫在下面幾行，例如「{ $key }: ...」。
hint_give-ids = 請把每一項開頭的「- 」換成 id，例如「first: {"{name: ...}"}」。
hint_dash-items = 每一項請以「- 」開頭。
hint_quote-brackets = 如果這是以 {"{"} 或 [ 開頭的文字，請加上半形引號："..."。
hint_write-true = 請寫「{ $key }: true」，或整個不寫。
hint_try-value = 試試「{ $key }: { $like }」。
hint_write-like = 寫法像這樣：「{ $key }: { $like }」。
noun_whole-game = 遊戲
noun_any-card = 卡牌
noun_any-locale = 語言檔
noun_this-card = 這張卡牌
noun_entry-of = { $section ->
        [boards] 圖板
        [checks] 檢查項目
        [decks] 牌庫
        [dice] 骰子
        [mats] 玩家圖板
        [pads] 計分表
        [errata] 勘誤
        [examples] 範例
        [groups] 分組
        [seats] 座位
        [steps] 步驟
        [supplies] 自備用品
        [terrain] 地形
        [tokens] 指示物
       *[variants] 變體規則
    }「{ $id }」
noun_change-to = { $section ->
        [boards] 圖板
        [decks] 牌庫
        [dice] 骰子
        [mats] 玩家圖板
        [pads] 計分表
        [tokens] 指示物
       *[cards] 卡牌
    }「{ $id }」的修改內容
unknown-key_of = { $what }沒有「{ $key }」這個鍵。
hint_key-in-about = 請寫成「about」底下的「{ $key }」。
hint_key-in-deck = 它要放在牌庫裡：先寫「decks:」，底下寫一個 id（例如「main:」），再底下才是「{ $key }:」。
hint_key-in-defaults = 要套用到每張卡牌，請寫「defaults: {"{"}{ $key }: ...{"}"}」。
hint_choose-key = { $has_data ->
        [true] 可用的有：{ $keys }。自訂欄位請放在「data」底下。
       *[false] 可用的有：{ $keys }。
    }
bad-id_signs = 「{ $text }」不能當作 id。
    .hint = 只能用文字、數字、- 和 _，最多 { $most } 個字元，例如「{ $like }」。
bad-color_game = 「{ $text }」不是顏色。
    .hint = 顏色請寫成 "#2a7fb8"（連同引號），或用 CSS 色彩名稱，例如 teal。
bad-size_unread = 「{ $text }」不是尺寸。
    .hint = 請連單位一起寫，例如 63x88mm 或 20mm，或選用：{ $presets }。
bad-size_extreme = 「{ $text }」太小或太大了。
    .hint = 請檢查單位：每邊必須在 { $least } 到 { $most } mm 之間。
reserved-key_data = 「{ $key }」已有固定的用途，不能放在「data」底下。
    .hint = 請換個名稱。
reserved-key_players = 「players」是內建的數值。
    .hint = 請把它移除：{"{players}"} 一律會印出人數。
unknown-board_named = 找不到圖板「{ $name }」。
unknown-card_named = 找不到卡牌「{ $name }」。
unknown-card_referred = 牌庫「{ $deck }」裡找不到卡牌「{ $name }」。
unknown-deck_named = 找不到牌庫「{ $name }」。
unknown-field_kind = 「{ $name }」不是欄位類型，也不是牌庫。
unknown-group_named = 找不到分組「{ $name }」。
unknown-shape_named = 沒有「{ $name }」這種形狀。
unknown-term_named = 找不到術語「{ $name }」。
unknown-terrain_named = 找不到地形「{ $name }」。
unknown-terrain_symbol = 找不到符號是「{ $name }」的地形。
unknown-token_named = 找不到指示物「{ $name }」。
unknown-value_named = 找不到數值「{ $name }」。
unknown-variant_named = 找不到變體規則「{ $name }」。
empty-game = 這款遊戲沒有可列印的內容。
    .hint = 請加上「decks:」、「tokens:」或「boards:」。
too-few-seats = { $most ->
        [0] 「{ $id }」是依座位列印的，但遊戲有 { $seats } 個座位，而且沒有設定人數。
       *[other] 「{ $id }」是依座位列印的，但遊戲最多 { $most } 人，座位卻只有 { $seats } 個。
    }
    .hint = { $most ->
        [0] 請設定「players」，並在「seats」底下替每位玩家各寫一項。
       *[other] 請在「seats」底下再加 { $more } 個，每位玩家一個。
    }
missing-key_erratum = 勘誤「{ $id }」必須寫齊這些鍵：{ $keys }。
    .hint = 前三項請照抄「pnp check」回報的檢查結果。
bad-players_variant = 變體規則「{ $id }」設定了人數，遊戲本身卻沒有。
    .hint = 請在 game.yaml 的最外層加上「players:」。
unknown-key_variant = 變體規則不能修改卡牌的「{ $key }」。
    .hint = 可以修改的是卡牌的欄位、「count」和「extra」。
hint_split-game = 請拆成幾款遊戲。

## Decks and cards

empty-deck_game = 牌庫「{ $deck }」裡沒有卡牌。
    .hint = 請加上「cards:」，後面接卡牌清單或試算表的路徑。
reserved-key_field = 「{ $key }」是卡牌的標準鍵，類型不能更改。
    .hint = 請把它從「fields」移除。
reserved-key_pnp = 「pnp」這個鍵保留給日後的格式版本使用。
    .hint = 請升級 pnp，或替欄位換個名稱。
unknown-key_sheet = 只有在「cards」指向試算表時，「{ $key }」才有作用。
    .hint = 請把它移除。
unknown-key_shared-id = 卡牌不能共用同一個 id。
    .hint = 請替每張卡牌各取一個。
unknown-key_back = 牌背沒有「{ $key }」這個鍵。
    .hint = 請把它往外移到卡牌那一層。
duplicate-id_card = 牌庫「{ $deck }」裡有兩張卡牌的 id 都是「{ $id }」。
    .hint = 請替其中一張改名（另一張在 { $other }），或只留一張並調高「count」。
count-and-share = 這張卡牌同時寫了 count 和 share。
    .hint = 張數固定就留「count」；要依比重分配牌庫總數就留「share」。
share-without-total = 卡牌「{ $card }」設定了比重，但牌庫「{ $deck }」沒有總數。
    .hint = 請替牌庫加上「total:」，或改替卡牌設定「count」。
empty-key = 「{ $key }」沒有值，已略過。
    .hint = 請填上值或把它移除。文字裡有 # 或半形逗號時，要加上半形引號。
near-miss-key_field = 「{ $key }」被當成自訂欄位，但它和「{ $meant }」很像。
    .hint = 是不是要寫「{ $meant }」？如果不是，請宣告這個欄位：「fields: {"{"}{ $key }: text{"}"}」。
own-print-table = 「{ $key }」是自訂欄位，不會隨人數變化。
    .hint = 請把對照表放到「values」底下再引用，或加上「fields: {"{"}{ $key }: text{"}"}」。
hint_list-cards = 每張卡牌請以「- id: ...」開頭。只有語言檔才用 id 當卡牌的鍵。
hint_write-card = 每張請寫成「- name: 衝刺」這樣，半形冒號後面要空一格。
hint_write-back = 寫法像這樣：「back: {"{"}art: art/back.png, color: "#2a7fb8"{"}"}」。
hint_share = share 是比重：寫 2 的卡牌，張數大約是寫 1 的兩倍。
hint_fewer-fields = 請減少欄位。

## Counts and print tables

bad-table_list = 「{ $key }」不能是清單。
    .hint = 請寫出各種人數對應的數字：{"{2: 20, 3: 28}"}。
bad-table_no-players = 「{ $key }」是人數對照表，但遊戲沒有設定人數。
    .hint = 請在 game.yaml 的最外層加上「players: 2-4」，或只寫一個數字。
bad-table_column = 「{ $key }」不是人數。
    .hint = 人數要寫成 2、2-3 或 4+。要引用數值，請加上半形引號："{"{name}"}"。
bad-count_whole = 「{ $key }」必須是 0 或正整數，不能是「{ $text }」。
    .hint = { $is_value ->
        [true] 要引用這個數值，請寫 "{"{"}{ $text }{"}"}"。
       *[false] 請寫一個數字（例如 3），或人數對照表（例如 {"{2: 4, 3+: 6}"}）。
    }
bad-count_value = 數值「{ $name }」是配件的數量，不能是 { $figure }。
    .hint = 請改成 0 或正整數；用到它的地方是 { $place }。
bad-number_value = 數值「{ $key }」必須是數字，不能是「{ $text }」。
    .hint = 數值只能是數字或人數對照表；文字請放在「terms」底下。
too-many-copies_count = 「{ $key }」是 { NUMBER($number) }，超過上限 { NUMBER($most) }。
    .hint = 請把數字改小，再把套件多印幾份。
too-many-copies_game = 加上「{ $id }」之後，遊戲的配件超過 { NUMBER($most) } 件。
    .hint = 請減少數量，再把套件多印幾份。
table-overlap = 「{ $key }」的人數對照表裡，{ $players } 人對應到兩個數字。
    .hint = 請縮小「{ $column }」的範圍，讓每種人數只出現一次。
table-unused-column = 這款遊戲不會有 { $column } 人的情況，所以這一項用不到。
    .hint = 請把它移除，或放寬「players」（目前是 { $players }）。
table-gap = 「{ $key }」的人數對照表缺少 { $players } 人的數字。
    .hint = 請補上一項，例如「{ $like }」。

## Boards

bad-board_kind = 圖板「{ $id }」必須從「grid」、「path」、「places」、「picture」、「track」、「spaces」中擇一設定。
    .hint = 地圖用「grid」，路徑用「path」，地點與路線用「places」，自己的圖片用「picture」，有編號的軌道用「track」，放卡牌的格位用「spaces」。
bad-board_track = 軌道「{ $id }」只有一格。
    .hint = 請寫出頭尾的數字，例如「track: 0-{ $last }」。
bad-board_empty = 圖板「{ $id }」沒有任何格子。
    .hint = 請填寫它的「{ $key }」。
unknown-cell_named = 圖板「{ $board }」上沒有「{ $name }」這一格。
    .hint = { $last ->
        [none] 有「grid」的圖板，格子才有名稱。
       *[other] 格子以欄的字母加上列的號碼命名，從 A1 到 { $last }。
    }
duplicate-symbol = 地形「{ $other }」和「{ $id }」用了同一個符號「{ $symbol }」。
    .hint = 請讓每種地形各用一個符號。
board-shape_folded = YAML 把這張地圖的各行接成了一列。
    .hint = 請寫「grid: |」，再從下一行開始畫地圖。
board-shape_row = 地圖的第 { $row } 列有 { $cells } 格，其他列卻是 { $width } 格。
    .hint = 請讓每一列一樣長；沒有格子的地方寫「.」。
too-large_map = 地圖超過 { NUMBER($most) } 格。
    .hint = 請拆成幾塊圖板。
bad-link_cells = 一條連結必須正好連接兩個不同的格子。
    .hint = 每一對請各用一組中括號：「links: [[B2, F6], [E3, B6]]」。

## Languages and locale files

bad-language_tag = 「{ $text }」不是語言代碼。
    .hint = 請用 en、de、zh-TW、zh-CN 這類代碼。
hint_name-after-language = 請以語言命名，例如 en{ $suffix } 或 zh-TW{ $suffix }。
bad-language_three = 一張卡牌最多只放得下兩種語言。
    .hint = 試試 { $first }+{ $second }。
unknown-language_of-game = 「{ $game }」沒有「{ $text }」這個語言。
    .hint = { $advice }要新增語言，請用「pnp translate」。
missing-language_game = 文字看起來是 { $language }，但沒寫「language」就會被當成英文。
    .hint = 請加上「language: { $language }」，字形、標籤和列印指南才會正確。
missing-language_kana = 文字裡有「{ $kana }」，但被判斷為中文，漢字會以中文字形印出。
    .hint = 如果是日文，請加上 --source-lang ja，並把日文字型放進試算表旁的 fonts/。
duplicate-language_source = game.yaml 裡已經有 { $language } 的文字了。
    .hint = 請移除這個檔案，或修正 game.yaml 的「language」。
duplicate-language_files = { AND($files) } 都是 { $language }。
    .hint = 請合併成一個檔案。
locale-number = 「{ $key }」是數字，語言檔不能更改。
    .hint = 請把它移除。數字只在 game.yaml 寫一次。
wrong-type_texts = 「{ $key }」底下有好幾段文字，不是只有一段。
    .hint = 請分別寫在它底下，例如「{ $like }: ...」。
unknown-text_locale = 遊戲裡沒有「{ $key }」這段文字。
    .hint = { $advice }如果原文已經刪除或改名，請執行「pnp translate -l all」。
hint_remove-text = 請把它移除。

## Encodings

not-text = 這不是純文字檔。
    .hint = 它可能是改過檔名的活頁簿、文件或圖片。請另存成純文字。
lost-character_replaced = 這個檔案存檔時遺失了一個字，原本的位置變成了 �。
    .hint = 請重新輸入這個字。
lost-character_garbled = 「{ $text }」看起來是亂碼：UTF-8 檔案被用其他編碼開啟後又存了檔。
    .hint = 請重新輸入，或重新匯出。
encoding-doubtful_asked = 這個檔案看起來是 UTF-8，但已依你的指定用 { $encoding } 讀取。
    .hint = 如果出現亂碼，請不要指定編碼。
encoding-doubtful_chance = 這裡用 UTF-8 讀出「{ $text }」，但用 GBK 讀會是「{ $other }」。
    .hint = 如果它應該是中文，{ unclear-encoding.hint }
encoding-judged = 這個檔案不是 UTF-8；依內容判斷，已用 { $encoding } 讀取：「{ $text }」。
    .hint = 保險起見，請另存成 UTF-8（Excel 裡選「CSV UTF-8」）。
unknown-encoding = pnp 不認得「{ $encoding }」這種編碼。
    .hint = 可用的有：utf-8、utf-16、gbk、big5、windows-1252、shift-jis。
bad-encoding = 這個檔案是用 { $encoding } 讀取的，但這裡的字元不屬於這種編碼。
    .hint = 請重新輸入這個字。{ unclear-encoding.hint }
unclear-encoding = 這個檔案不是 UTF-8，從內容也看不出是哪種編碼。{ $readings ->
        [none] {""}
       *[other] 這一行可能是{ $readings }。
    }
    .hint = 請把檔案另存成 UTF-8（Excel 裡選「CSV UTF-8」）；試算表也可以用 --encoding 或「encoding:」指定編碼。
noun_reading = { $is_first ->
        [true] 「{ $text }」（{ $encoding }）
       *[false] 或「{ $text }」（{ $encoding }）
    }

## Spreadsheet files

csv-quote = 這個儲存格以引號開頭，結尾卻沒有對應的引號。
    .hint = 請用半形雙引號包住整格，裡面的雙引號各打兩次："喊""停""，然後抽牌"。
bad-workbook = 這不是 XLSX、ODS 或 XLS 活頁簿，或是檔案已經損毀。
bad-workbook_old = 這個活頁簿設了密碼，或是檔案已經損毀。
    .hint = 請另存成 .xlsx 或 .csv，不要設密碼。
unknown-sheet_text-file = 找不到工作表「{ $sheet }」：只有活頁簿和 JSON 檔才有工作表。
    .hint = 請不要指定工作表。
unknown-sheet_named = 這本活頁簿裡沒有工作表「{ $sheet }」。
sheet-chosen = 讀取的是工作表「{ $sheet }」，沒有讀取{ QUOTED($others) }。
    .hint = 要改讀別張，請用 --sheet 或 game.yaml 裡的「sheet:」指定。
empty-sheet_cards = 這張工作表是空的。
    .hint = 請在第一列輸入「名稱」、「效果」、「數量」，底下每一列寫一張卡牌。
empty-deck_sheet = 標題列底下沒有卡牌。
    .hint = 請替每張卡牌加上一列。
noun_this-sheet = 這張工作表
noun_this-row = 這一列
noun_this-workbook = 這本活頁簿
noun_unpacked-workbook = 解壓縮後，這本活頁簿
noun_damaged-workbook = 活頁簿已經損毀
hint_split-it = 請把它拆開。
hint_delete-blank-columns = 請刪除表格前面和中間的空白欄，或把表格拆開。
hint_delete-far-columns = 請刪除最右邊多出來的欄。
hint_save-workbook = 請用試算表軟體開啟，另存成 .xlsx 或 .csv，不要設密碼。
hint_save-as-csv = 請把工作表另存成 CSV。

## A spreadsheet's columns

no-card-columns = 這張工作表沒有名稱欄，也沒有效果欄；第 { $row } 列的內容是{ QUOTED($cells) }。
    .hint = 請在卡牌上方的一列，把其中一欄命名為「名稱」或「效果」（name、text）。也可以在 game.yaml 指定對應：「columns: {"{name: 欄名}"}」。
bad-columns_header = 「columns」裡的「{ $key }」要填某一欄的欄名。
    .hint = 寫法像這樣：name: 怪物
bad-columns_twice = 「{ $column }」欄同時對應到兩個鍵。
    .hint = 請只留一個。
unknown-column_named = { $sheet } 的第 { $row } 列沒有「{ $column }」這個欄名。
sheet-columns = 各欄的用途：{ $uses }。{ $has_count ->
        [true] {""}
       *[false] 沒有數量欄。
    }{ $own ->
        [none] {""}
       *[other] 自訂欄位：{ QUOTED($own) }。
    }{ $hidden ->
        [none] {""}
       *[other] 不會印出：{ QUOTED($hidden) }。
    }
hint_head-count = 同一張牌要印好幾張時，請把寫張數的那一欄命名為「數量」或「count」。
noun_count-column = 「{ $column }」是 { $players } 人時的數量
noun_key-column = 「{ $column }」是{ $key ->
        [name] 名稱
        [text] 效果
        [count] 數量
        [art] 插圖
        [color] 顏色
        [back] 牌背
        [template] 範本
        [share] 比重
       *[other] {" "}{ $key }
    }{ $part ->
        [none] {""}
       *[other] （{ $part }）
    }
duplicate-column_counts = 「{ $first }」和「{ $second }」都是數量欄，內容卻不一樣。
    .hint = 請替不是張數的那一欄改名。
duplicate-column_title = { AND($letters) } 欄的欄名都是「{ $title }」，這些欄都會印出。
    .hint = 請把其中一欄改名或刪除。
near-miss-key_column = 「{ $column }」會當成自訂欄位印出。
    .hint = 如果它指的是 { $meant }，請把欄名改成「{ $meant }」。
near-miss-key_copies = 「{ $column }」會當成自訂欄位印出，每種卡牌只印一張。
    .hint = 如果它是張數，請把欄名改成「count」，或替牌庫加上「columns: {"{"}count: { $like }{"}"}」。如果不是，請新增「count」欄並全部填 1。
table-coverage = { $columns ->
        [none] 沒有任何一欄寫出 { $players } 人時的數量。
       *[other] { QUOTED($columns) }都寫了 { $players } 人時的數量。
    }
    .hint = 每種人數要正好對應一欄，欄名例如 2p、3-4p、5+p。
column-as-field_art = 「{ $column }」會當成自訂欄位印出：「{ $text }」不是表情符號，也不是圖片。
    .hint = 插圖可以是一個表情符號，或是放在試算表旁或 art/ 裡的 SVG、PNG、JPEG 檔。
column-as-field_no-pictures = 「{ $column }」不會印出：這一欄的圖片都不在試算表所在的資料夾裡。
    .hint = { column-as-field_art.hint }
column-as-field_color = 「{ $column }」會當成自訂欄位印出：「{ $text }」不是顏色。
    .hint = { bad-color_game.hint }
column-as-field_template = 「{ $column }」會當成自訂欄位印出：找不到範本「{ $text }」。
    .hint = 範本是 templates/ 裡的檔案，名稱不含 .yaml。
column-as-field_no-total = 「{ $column }」會當成自訂欄位印出：單獨一份試算表沒有總數可以分配。
    .hint = 要依比重分配總數，請在 game.yaml 裡引用這份試算表。
column-as-field_share = 「{ $column }」會當成自訂欄位印出：「{ $text }」不是數字。
    .hint = 比重要填數字。
column-as-field_count = 「{ $column }」會當成自訂欄位印出：「{ $text }」不是張數。
    .hint = 要指定張數，請輸入整數。
unnamed-column = { $column } 欄沒有欄名，已略過。
    .hint = 請替它加上欄名。如果是文字被半形逗號切開了，請用半形雙引號包住那段文字。

## A spreadsheet's rows and cells

noun_rows = 第 { $lines } 列{ $more ->
        [0] {""}
       *[other] 和另外 { $more } 列
    }
rows-skipped = 已略過{ $rows }：{ $reason ->
        [above] 位在標題列上方
        [header] 是重複的標題列
        [line] 是分隔線
        [heading] 是小標題
        [total] 是合計
        [units] 是單位
       *[idle] 沒有可印的內容
    }。
hidden-rows = 隱藏的列一樣會印成卡牌：{ $rows }。
    .hint = 不想印的卡牌，請把數量填 0。
doubtful-row_lone = { $rows }只填了一格，但仍當成卡牌。
    .hint = 如果那是小標題或備註，請以「# 」開頭，或把數量填 0。
doubtful-row_nameless = { $rows }沒有名稱也沒有效果，但仍當成卡牌。
    .hint = { doubtful-row_lone.hint }
split-text = 儲存格在這個半形逗號就結束了，所以「{ $text }」跑到了下一格。
    .hint = 文字裡有分隔符號時，請用半形雙引號包住："先瞄準, 再射擊"。
ragged-row = 這一列的儲存格比標題列多，有些內容跑錯了欄。
    .hint = { split-text.hint }
struck-text = 「{ $text }」有刪除線，已略過。{ $more ->
        [0] {""}
       *[other] 另有 { $more } 個儲存格也是如此。
    }
    .hint = 想印出來，請取消刪除線。
struck-text_rows = { $rows }有刪除線，已略過。
    .hint = { struck-text.hint }
struck-text_column = { $column } 欄的欄名有刪除線，已略過整欄。
    .hint = { struck-text.hint }
struck-text_by-rule = 刪除線若只是條件式格式設定加上的，文字仍會印出。
    .hint = 不想印的卡牌，請把數量填 0。
struck-text_key = { $key ->
        [count] 這張卡牌的數量有刪除線，但卡牌仍會印出。
       *[name] 這張卡牌的名稱有刪除線，但卡牌仍會印出。
    }
    .hint = { $key ->
        [count] 請輸入新的數量。
       *[name] 請輸入新的名稱。
    }如果不想印，請整列加上刪除線，或把數量填 0。
uncalculated-formula = 「{ $column }」欄有些公式存檔時沒有存下計算結果。
    .hint = 請用 Excel 或 LibreOffice 開啟活頁簿，等它算完再存檔。
formula-error = 這一列的「{ $column }」欄出現錯誤 { $text }。
    .hint = 請修正或清除公式。
not-art = 「{ $text }」不是表情符號，也不是圖片，所以這張卡牌沒有插圖。
    .hint = 請輸入一個表情符號，或 SVG、PNG、JPEG 檔的檔名。
unknown-number-format = pnp 無法套用數值格式 { $format }，這一格會印成「{ $text }」。
    .hint = 請改用簡單一點的格式，或直接以文字輸入。
html-in-text = 「{ $text }」是 HTML，會照字面印出。
    .hint = 請改寫成 **粗體**、*斜體*；要換行就直接在儲存格裡換行。
blank-field_cell = 這段文字引用了「{ $column }」，但這一列的那一格是空的。
    .hint = 請填寫那一格。
bad-count_cell = 「{ $column }」欄的「{ $text }」不是張數。
    .hint = 請輸入不含千分位符號的整數：0 表示不印，留白表示 1。{ $is_text ->
        [true] 如果是文字被半形逗號切開了，請用半形雙引號包住那段文字。
       *[false] {""}
    }
blank-count = 「{ $column }」欄有空白的儲存格，數量留白會當成 1。
    .hint = 這個人數用不到的卡牌，請填 0。
id-mended = { $is_taken ->
        [true] id「{ $text }」和另一張卡牌重複，已改成「{ $id }」；之後的也比照處理。
       *[false] id「{ $text }」含有不能用的符號，已改成「{ $id }」；之後的也比照處理。
    }
    .hint = 請替每張卡牌取不重複的 id，只用文字、數字、- 和 _。
unused-picture_header = 這個欄名是圖片，會印成 (?)。
    .hint = 請改成輸入文字。
unused-picture_column = { $column } 欄不是插圖欄，這張圖片不會印出。
    .hint = 請把它移到「art」欄。要放進文字裡，請寫 {"{icon:art/coin.svg}"}。
unused-picture_old = XLS 檔案裡的圖片不會印出。
    .hint = 想印出來，請把活頁簿另存為 XLSX 或 ODS。
unused-picture_floating = 浮在這個儲存格上的圖片不會印出。
    .hint = 想印出來，請把它單獨放在該卡牌「art」欄的空白儲存格上。
unused-picture_kind = { $part ->
        [none] 活頁簿裡只有這張圖片的連結，而 pnp 不會連上網路。
       *[other] pnp 無法列印這類圖片：{ $part }。
    }
    .hint = 請在儲存格裡放入 PNG 或 JPEG 圖片，或輸入它的檔名。
altered-picture = 這張圖片在工作表裡經過裁剪、旋轉或翻轉，但印出來會是原圖。
    .hint = 請先用繪圖軟體改好圖片，再重新插入。

## Writing files

disk-full = 無法寫入：磁碟已滿。原有的內容沒有變動。
    .hint = 請清出一些空間{ hint_write-elsewhere }
file-in-use = 無法寫入：「{ $name }」正被其他程式開啟，或是唯讀檔案。原有的內容沒有變動。
    .hint = 請先在那個程式裡關閉它再試一次{ hint_write-elsewhere }
cannot-write_disk = 無法寫入「{ $name }」：{ $cause }。原有的內容沒有變動。
    .hint = 請確認你有該位置的寫入權限{ hint_write-elsewhere }
hint_write-elsewhere = { $otherwise ->
        [output] ，或用 -o 指定別的位置。
        [file] ，或指定別的檔案。
        [folder] ，或指定別的資料夾。
       *[none] 。
    }
cannot-write_taken = { $is_folder ->
        [true] 無法寫入：已經有同名的資料夾。
       *[false] 無法寫入：這是某個裝置的名稱。
    }
    .hint = 請把它移走或改名。

## Pictures

unknown-emoji = 表情符號 { $emoji }（{ $codes }）沒有對應的圖片。
    .hint = 一張圖只能是一個表情符號，而且不含國旗。請換一個，或改用自己的 SVG、PNG 檔。
too-large_picture = 圖片「{ $path }」超過了 { $unit ->
        [bytes] { $amount } MB {""}
        [pixels] { NUMBER($amount) } 像素
        [levels] { NUMBER($amount) } 層巢狀結構
        [pictures] { NUMBER($amount) } 層圖中圖
       *[elements] { NUMBER($amount) } 個元素
    }的上限。
    .hint = 請簡化圖片，或依列印尺寸另存成 300 dpi 的 PNG。
bad-picture = 無法讀取圖片「{ $path }」：{ $cause ->
        [empty] 檔案是空的
        [format] 它不是 SVG、PNG、JPEG、WebP、AVIF、HEIC、TIFF、GIF 或 BMP 檔
        [variety] 檔案已損毀，或是這種格式裡少見的類型
        [pixels] 檔案已損毀（{ $detail }）
        [compression] 壓縮資料已損毀
        [encoding] 內容不是 { $detail } 文字
        [xml] 第 { $line } 行的 XML 有誤（{ $detail }）
        [root] 開頭是 <{ $detail }>，而不是 SVG 的 <svg>
        [circular] 元素「{ $detail }」包含了它自己
        [embedded] 內嵌的圖片已損毀
       *[renderer] { $detail }
    }。
    .hint = 請用繪圖軟體開啟，重新存成 SVG、PNG 或 JPEG。
low-dpi = 圖片「{ $path }」印出來只有 { $dpi } dpi；低於 { $least } 就會模糊或有鋸齒。
    .hint = 它是 { $width } x { $height } 像素，要達到 { $good } dpi 需要 { $across } x { $down }。請改用更大的原圖或 SVG。像素圖放大時請關閉平滑處理。
untagged-cmyk = 圖片「{ $path }」是沒有色彩描述檔的 CMYK，會以一般印刷油墨來換算顏色。
    .hint = 請匯出成 sRGB 的 JPEG 或 PNG。
hdr-picture = 圖片「{ $path }」是 HDR 格式，印出來會偏黯淡。
    .hint = { untagged-cmyk.hint }

## SVG pictures

bad-picture_size = 圖片「{ $path }」沒有註明尺寸。
    .hint = 請替它的 <svg> 元素加上尺寸，例如 viewBox="0 0 100 100"。
missing-glyph_picture = 圖片「{ $path }」的文字裡有「{ $letter }」（{ $point }），所有字型都缺這個字。
    .hint = 請在繪圖軟體裡把文字轉成外框。
svg-link = 圖片「{ $path }」連結到「{ $link }」，pnp 不會載入。
    .hint = 請把它嵌入 SVG。<image> 也可以用相對於 SVG 的路徑，指向遊戲資料夾裡的圖片。
svg-entity = 圖片「{ $path }」定義了實體「{ $name }」，它會載入檔案，或可能無限膨脹。
    .hint = 請另存成一般的 SVG，DOCTYPE 裡不要有實體。
svg-feature = 圖片「{ $path }」用到了{ $kind ->
        [nested-rules] 巢狀的 CSS 規則
        [nested-text] 內嵌圖片裡的 <text>
        [selector] 選擇器「{ $selector }」
       *[other] {" "}{ $feature }
    }，印出來可能和螢幕上不一樣。
    .hint = { $fix ->
        [text] 請在繪圖軟體裡把文字轉成外框
        [animation] 請移除動畫，只留想要的那個影格
        [stroke] 請在繪圖軟體裡把筆畫轉成路徑
       *[other] 請改用單純的形狀、顏色和漸層來畫那個部分
    }，或依列印尺寸另存成 300 dpi 的 PNG。
template-value_path = 「{ $data }」不是 SVG 路徑資料
    .hint = 路徑以 M 開頭，每個指令的數字都要寫齊：M0 0 L10 0 L5 8 Z。

## Fonts

font_kinds = {".ttf"}、.otf、.ttc、.woff 或 .woff2
unknown-font = 找不到字型「{ $family }」。
    .hint = { $suggestion }自己的字型（{ font_kinds }）請放進遊戲的 fonts/ 資料夾。
bad-font = 無法使用字型「{ $path }」：{ $reason }。
    .hint = 請換成完整的 { font_kinds } 檔，或把它移出 fonts/。
font_damaged = 檔案已損毀
font_incomplete = 檔案已損毀或不完整
font_no-characters = 它沒有對應任何 Unicode 字元
font_only-bitmaps = 它只有點陣圖，沒有外框
font_too-large = 解壓縮後太大
font_unknown-kind = 它不是 TrueType 或 OpenType 字型
unused-font = 沒有用到「{ $path }」：這個套件裡沒有文字指定這款字型。
    .hint = 請改名為 body{ $suffix } 或 title{ $suffix }，或在範本裡寫「font: { $stem }」。
unused-font_folder = 沒有用到「{ $path }」：它是資料夾。
    .hint = 請把要用的字型直接放在 fonts/ 底下。
unused-font_kind = 沒有用到「{ $path }」：它不是 { font_kinds } 檔。
    .hint = 請解壓縮、轉檔，或把它移走。
unused-font_twin = 沒有用到「{ $path }」：「{ $rival }」已經提供相同的樣式。
    .hint = 請移走其中一個。

## Pictures while they are printed

bad-picture_changed = 圖片「{ $path }」在 pnp 處理途中被修改了。
    .hint = 請重新產生一次。

## What is drawn, as a message names it

design_card = 卡牌「{ $id }」
design_back = 卡牌「{ $id }」的牌背
design_token = 指示物「{ $id }」
design_board = 圖板「{ $id }」
design_cell = 圖板「{ $id }」的 { $cell } 格

## Expressions in templates

template-limit_text = 有一段文字超過了 { NUMBER($most) } 個字元
    .hint = { template-limit_steps.hint }
template-limit_list = 有一份清單超過了 { NUMBER($most) } 項
    .hint = { template-limit_steps.hint }
template-limit_range = 有一個範圍超過了 { NUMBER($most) } 項
    .hint = { template-limit_steps.hint }
template-limit_steps = 範本在同一面上要畫或要算的東西太多了
    .hint = 請找找看有沒有 repeat 或清單比預期的大。
template-limit_expression = 這個運算式太長了
    .hint = 請把它拆開，在「let」底下分別命名。
template-value_wrong = { $kind ->
        [color] 顏色
        [gradient] 漸層
        [empty] 空值
        [list] 清單
        [map] 鍵值組
       *[text] 「{ $text }」
    }不是{ $wanted }
wanted_number = 可用的數字
wanted_printable = 可以印出的內容
wanted_color = 顏色
hint_test-number = 可以用 number(x) 判斷欄位是不是數字。
hint_template-color = 顏色請寫成 "#2a7fb8" 或 CSS 色彩名稱；寫「color or 'teal'」可以在沒有顏色時補上預設值。
template-value_zero = 除數是零
    .hint = 請改成除以 max(1, x)。
template-syntax_brace = 「{ $source }」裡的「{ $brace }」沒有成對
    .hint = 要印出大括號本身，請寫 {"\\{"} 或 {"\\}"}；要算出圖示，請用 icon(path)。
template-syntax_unexpected = { $ended ->
        [true] 「{ $source }」還沒寫完，後面應該接{ $wanted }
       *[false] 「{ $source }」裡，「{ $found }」的位置應該是{ $wanted }
    }
    .hint = { $sign ->
        [equals] 比較是否相等請用 ==。
        [percent] 百分比符號要緊接在數字後面；求餘數請用 mod(a, b)。
        [and] 請寫「and」。
        [or] 請寫「or」。單複數形式要寫在遊戲的文字裡。
        [not] 請寫「not」。
        [choice] 二選一請寫成：a if 條件 else b。
       *[none] 這裡是運算式：文字要像 '這樣' 加上半形引號，括號也要成對。
    }
expected_end = 結尾
expected_name = 名稱
expected_value = 一個值
expected_and = 連接兩個比較的「and」
template-syntax_arity = { $takes ->
        [more] { $name }() 至少需要 { $least } 個值，這裡給了 { $given } 個
        [between] { $name }() 需要 { $least } 到 { $most } 個值，這裡給了 { $given } 個
       *[exactly] { $name }() 需要 { $least } 個值，這裡給了 { $given } 個
    }
    .hint = 請寫成 { $name }({ $names })。
unknown-function = 沒有「{ $name }」這個函式
unknown-name_member = 找不到「{ $path }」。
unknown-name_template = 這款遊戲裡沒有任何東西有「{ $name }」。
    .hint = 文字要像 '這樣' 加上半形引號。不一定存在的欄位，請寫 piece.{ $name }。
unknown-name_misspelled = { unknown-name_template }
    .hint = 是不是要寫「{ $meant }」？不一定存在的欄位，請寫 piece.{ $name }。

## Placeholders

untranslated_text = 「{ $key }」沒有 { $language } 的文字，會改印 { $source } 的。
    .hint = 請在 locales/{ $language }.yaml 翻譯它；「pnp translate」會列出所有還沒翻譯的文字。
untranslated-labels = 套件的固定標籤還沒有全部譯成 { $language }，缺的會印英文。
    .hint = 「pnp translate -l { $language } --export FILE.xlsx」會全部列出，包括某些列印選項才用到的選填標籤。
unknown-name_first = { $typed } 不是這裡的欄位，也不在「values」裡。
hint_or-braces = { $suggestion }要印出大括號，請寫 {"\\{"} 和 {"\\}"}。
unknown-name_step = { $typed } 在那一層找不到「{ $step }」。
unknown-name_cycle = { $typed } 最後又引用回它所在的這段文字。
    .hint = 請直接把文字寫出來。
unknown-name_players = { $typed } 寫的不是這款遊戲的人數。
    .hint = 請寫遊戲或變體規則支援的人數，例如 2、3-4 或 4+。
unknown-name_insert = { $typed } 不是能放在這裡的插入項。
    .hint = 文字裡可以用 icon:、each:、players:、if:、unless:、else: 和 end:；規則書的插入項要自己一行。要印出大括號，請寫 {"\\{"} 和 {"\\}"}。
unknown-name_plural = { $typed } 要依數字選擇單複數，但它不是數字。
    .hint = 請在 | 前面寫上某個數字的名稱。
unknown-name_unprintable = { $typed } 不是可以印出的內容。
    .hint = { $has_parts ->
        [true] 請指定其中一個部分，例如「{ $part }」。
       *[false] 請指定其中一個部分。
    }
ambiguous-name = {"{"}{ $path }{"}"} 可能是指 {"{"}{ $taken }{"}"}，也可能是指 {"{"}{ $other }{"}"}；目前印的是前者。
    .hint = 請寫明你要的那一個。以 $ 開頭的是 pnp 內建的名稱。
too-large_quote-depth = 加上 { $typed } 之後，文字互相引用超過了 { $most } 層的上限。
    .hint = 請把其中一些文字直接寫出來。
too-large_filled = 預留位置替這段文字加了超過 { NUMBER($most) } 個字元。
    .hint = 請少引用一些其他文字。
bad-passage_argument = { $typed } 的冒號後面不能有內容。
    .hint = 請寫 {"{"}{ $mark }:{"}"}。
bad-passage_outside = { $typed } 不在任何條件段落裡。
    .hint = 請先用 {"{if:變體規則}"} 或 {"{unless:變體規則}"} 開始一段。
bad-passage_second = { $typed } 在同一個條件段落裡出現了第二次。
    .hint = 前面是不是漏了 {"{end:}"}？
bad-passage_open = { $typed } 開始的條件段落沒有結束。
    .hint = 請在段落的最後加上 {"{end:}"}。
bad-passage_variant = { $typed } 裡的「{ $name }」不是變體規則。
figure_for-counts = { $counts } 人時是 { $figure }
figure_by-count = { $is_base ->
        [true] {"{"}{ $inside }{"}"} 在 { $figures }
       *[false] 變體規則「{ $variant }」裡，{"{"}{ $inside }{"}"} 在 { $figures }
    }
figure-by-count = { $figures }，所以每個數字都會連同人數一起印出。
varies-by-count = { $figures }，但只會印出其中一個。
hint_each-count = 要連同人數列出每個數字，請寫 {"{each:"}{ $inside }{"}"}；如果這句話只適用於特定人數，請在句首加上 {"{players:"}{ $counts }{"}"}。
hint_player-range = 請寫 {"{game.player_range}"}，或改用「每位玩家一個」這類說法。

## The booklet's text

untranslated-booklet_whole = 沒有 { $language } 的規則書，會改印 { $printed } 的。
    .hint = 請把譯文存成 rules/{ $language }.md。
left-off_cells = 這一列的格數比標題列多，「{ $words }」不會印出。
    .hint = 請在表格的前兩列多加一欄；儲存格裡的直線請寫成 \|。
left-off_nesting = 這裡的清單或引文太多層，有些文字不會印出。
    .hint = 請減少層數。
inline-picture = 夾在一行文字裡的圖片語法會照字面印出。
    .hint = 請讓它自己一行；小圖示可以寫成 {"{icon:路徑}"}。
bad-insert = { $what ->
       *[insert] 沒有「{ $name }」這種插入項。
        [list] 沒有「{ $name }」這種清單。
        [variant] 找不到變體規則「{ $name }」。
        [deck] 找不到牌庫「{ $name }」。
        [group] 找不到分組「{ $name }」。
        [card] 牌庫「{ $deck }」裡找不到卡牌「{ $name }」。
        [field] 找不到卡牌欄位「{ $name }」。
        [token] 找不到指示物「{ $name }」。
        [value] 找不到數值「{ $name }」。
        [board] 找不到圖板「{ $name }」。
        [mat] 找不到玩家圖板「{ $name }」。
        [pad] 找不到計分表「{ $name }」。
        [die] 找不到骰子「{ $name }」。
        [example] 找不到範例「{ $name }」。
        [page] 沒有「{ $name }」這種頁面。
    }

## Checks

place_line = 第 { $line } 行
list_some = { $more ->
        [0] { $parts }
       *[other] { $parts }……（另有 { $more } 項）
    }
finding_acknowledged = { $finding }這一點已記在勘誤「{ $erratum }」。
finding_placed = { $where ->
        [counts] { $counts } 人時：{ $finding }
        [variants] 變體規則 { $variants }：{ $finding }
       *[both] 變體規則 { $variants }，{ $counts } 人時：{ $finding }
    }
hint_erratum = { $advice }如果要維持原樣，請新增一則勘誤，寫上 finding: { $subject }, stated: { $stated }, found: { $found }
stale-erratum = 勘誤「{ $id }」對不上任何檢查結果。
hint_remove-erratum = 那個數字（{ $place }）已經正確，請移除這則勘誤。
stale-erratum_figures = 勘誤「{ $id }」記的是標示 { $stated }、實際 { $found }，但現在檢查出來是標示 { $now_stated }、實際 { $now_found }。
    .hint = 請更新它的數字和說明。
missing-key_check = 檢查項目「{ $id }」缺少「{ $key }」。
    .hint = 請替它加上「{ $key }:」。
unknown-rule = 沒有「{ $name }」這種檢查規則。
unknown-piece_check = 找不到配件「{ $name }」。
unknown-board_map = 找不到名為「{ $name }」且有地圖的圖板。
unknown-terrain_or-cell = 找不到地形或格子「{ $name }」。
unknown-field_score = 牌庫「{ $deck }」裡找不到名為「{ $name }」的數字欄位。
ambiguous-name_check = 「{ $path }」可能是指「{ $taken }」，也可能是指「{ $other }」；目前檢查的是前者。
    .hint = 請寫明你要的那一個。
kind_two-numbers = 兩個數字
hint_map-size = 先寫欄數，再寫列數：「size: 7x7」。
kind_steps = 數字或範圍
hint_steps = 寫法像 6、8-10 或 8+。
board-shape = 圖板「{ $id }」應該是 { $stated }，但地圖是 { $found }。
    .hint = 請修正地圖（{ $place }），或把這裡改成 { $found }。
unreachable-cell = 從「{ $start }」走不到 { $cells }。
    .hint = 請在周圍的牆和空洞之間開一條路，或加上連結。
unreachable-cell_no-start = 地圖上沒有可以當起點的「{ $start }」格。
    .hint = 請在地圖（第 { $lines } 行）上放一格。
link-mismatch = 這條連結通到 { $cell }，但那不是「{ $terrain }」格。
    .hint = 請連結兩個「{ $terrain }」格，或修正地圖（{ $place }）。
unpaired-cell = 位於 { $cell } 的「{ $terrain }」有 { NUMBER($links) } 條連結，應該正好一條。
hint_pair-cells = { $places ->
        [none] 請在「links」底下把「{ $terrain }」格兩兩配對。
       *[other] 請在「links」（{ $places }）底下把「{ $terrain }」格兩兩配對。
    }
distance-mismatch = { $cell ->
        [none] 從「{ $start }」到最近的「{ $goal }」標示為 { $stated } 步，但根本沒有路可以到。
       *[other] 從「{ $start }」到最近的「{ $goal }」標示為 { $stated } 步，但到 { $cell } 是 { $steps } 步。
    }
    .hint = 請修正這個數字或地圖（第 { $lines } 行）。
board-parity = 奇偶性：把圖板「{ $id }」塗成黑白相間的棋盤，特殊格全都落在同一色，所以從任何特殊格走奇數步，一定停在普通格。
    .hint = 如果不是刻意的，請把其中幾個挪動一格。
deal-too-large = 開局要發 { NUMBER($needed) } 張牌，但牌庫「{ $deck }」只有 { $held } 張。
    .hint = 請替牌庫再加 { $missing } 張，或少發一些：目前每人 { $each } 張（{ $each_places }），桌上 { $table } 張（{ $table_places }）。
too-few-pieces = 所有玩家合計需要 { $needed } 個「{ $piece }」，但只有 { $held } 個。
    .hint = { $places ->
        [none] 請調高它的數量（總數）；寫 "{"{players}"}" 就是每人一個。
       *[other] 請調高它的數量（{ $places }）；寫 "{"{players}"}" 就是每人一個。
    }
target-out-of-reach = 目標是 { $target } 分，但所有卡牌加起來只有 { $most } 分。
    .hint = 請降低目標（{ $places }），或增加能得分的卡牌。
total-mismatch = 牌庫「{ $id }」標示的總數是 { $stated } 張，但卡牌加起來是 { $found } 張。
total-mismatch_check = 檢查「{ $id }」標示的總數是 { $stated }，但這些配件加起來是 { $found }。
total-mismatch_group = 分組「{ $id }」標示的總數是 { $stated } 張，但卡牌加起來是 { $found } 張。
figure_of-card = { $places ->
        [none] { $id } { $count } 張
       *[other] { $id } { $count } 張（{ $places }）
    }
hint_correct-total = { $parts ->
        [none] 請把這裡改成 { $found }，或修正數量：目前裡面沒有卡牌。
       *[other] 請把這裡改成 { $found }，或修正其中的數量：{ $parts }。
    }
hint_shares = 設定了比重的卡牌至少會有一張。{ $advice }
terrain-count = 地形「{ $id }」標示為 { NUMBER($stated) } 格，但地圖上{ $found ->
        [0] 一格也沒有
       *[other] 有 { $found } 格：{ $cells }
    }。
    .hint = 請把這裡改成 { $found }，或修正地圖（第 { $lines } 行）。
space-too-small = 圖板「{ $board }」的格位是 { $room } mm，放不下牌庫「{ $deck }」{ $size } mm 的卡牌。
    .hint = 請加大它的「cell」，或不寫「cell」，讓它自動配合。
count-falls = { $kind ->
        [token] 指示物「{ $id }」
        [mat] 玩家圖板「{ $id }」
        [pad] 計分表「{ $id }」
        [die] 骰子「{ $id }」
       *[card] 卡牌「{ $id }」
    }的數量在 { $fewer } 人時是 { $before }，{ $more } 人時卻減為 { $after }，所以人多的那一套不夠給人少的時候用。
    .hint = 如果是刻意的，請另外印一套 { $fewer } 人用的。

## A template's fault as a sentence. $what is one of the clauses below, or a picture's or font's sentence

fault_alone = { $what }。
fault_of-design = { $design }{ $language ->
        [none] {""}
       *[other] （{ $language }）
    }：{ $what }{ $ended ->
        [true] {""}
       *[false] 。
    }
fault_relayed = { $what }

## Mistakes in a template

unknown-template = 找不到範本「{ $name }」（templates/{ $name }.yaml）。
template-cycle_extends = 範本「{ $name }」繼承了它自己。
    .hint = 請改成繼承別的範本，或移除「extends」。
template-cycle_names = 這些名稱的定義互相循環：{ $names }。
    .hint = 要讀取配件本身的欄位，請寫 piece.欄位名稱。
template-syntax_no-map = 範本必須是鍵值組。
    .hint = 請把元素放在「draw:」底下。
template-cycle_style = 樣式「{ $name }」以它自己為基礎
template-cycle_part = 組件「{ $name }」畫了它自己
    .hint = 請改用「repeat」。
template-limit_nesting = 範本的巢狀結構太深了
    .hint = 請減少層數。
template-limit_elements = 元素的巢狀結構超過 { $most } 層
newer-format_template = 目前的 pnp 只讀得懂第 { $format } 版格式的範本
    .hint = 請升級 pnp，或寫「format: { $format }」。
template-syntax_word = 這裡應該是{ $what ->
        [format] 格式版本的數字
        [template] 範本的名稱
        [style] 樣式的名稱
        [part] 組件的名稱
       *[name] 一個名稱
    }
template-syntax_section = 「{ $key }」底下的每一項都要有名稱
    .hint = 每一項請寫成「名稱: ...」。
template-syntax_let = 「let」底下的每一項都要有名稱
    .hint = 寫法像這樣：let: {"{a: 1}"}。
template-syntax_one-value = 這裡應該是單一的值
    .hint = 如果以括號開頭，請加上半形引號："{"{name}"}"。
template-syntax_no-value = 這個鍵沒有值
    .hint = 請填上值，或寫「none」。含有 # 的值要加上半形引號，否則會被當成註解。
template-syntax_style = 樣式必須是鍵值組
template-syntax_path = path 元素需要「d」
    .hint = 例如 d: "M0 0 L10 0 L5 8 Z"。
template-syntax_element = 這裡應該是一個元素
template-syntax_own-name = 「{ $name }」不能當作自訂名稱
    .hint = 只能用文字、數字和 _，而且要避開：{ $reserved }。
unknown-style = 找不到樣式「{ $name }」
unknown-part = 找不到組件「{ $name }」
unknown-key_template = 範本沒有「{ $key }」這個鍵
unknown-key_frame = frame 沒有「{ $side }」這一邊
unknown-key_kind = 沒有「{ $name }」這種元素
unknown-key_element = { $kind } 元素沒有「{ $key }」這個鍵
hint_shape-color = 形狀的值就是它的顏色：「{ $kind }: teal」。
hint_element-kinds = 元素要以其中一個鍵開頭：{ $kinds }。
template-value_sides = 請給 1、2 或 4 個數字，這裡給了 { $count } 個
template-value_view = 請給寬度和高度
    .hint = 例如：view: [100, 100]
template-value_choice = 這裡不能選「{ $word }」
wanted_between = 介於 { $low } 到 { $high } 的數字
wanted_picture = 表情符號或檔案路徑
wanted_piece = 卡牌、指示物或圖板
hint_piece-path = 請用路徑指定，例如 decks.moves.cards['dash'] 或 tokens.lap。
picture-bleed = 圖片「{ $path }」（{ $pixels } 像素）被視為每邊含有 { $bleed } mm 的出血，這部分會落在裁切線外。
    .hint = 想完整印出，請讓圖片的長寬比和配件一致：{ $piece }。

## Text without room

fault_field = { $name ->
        [name] 名稱
        [text] 文字
       *[other] 欄位「{ $name }」
    }
fault_words = 文字「{ $words }」
text-overflow_word = { $design }（{ $language }）的{ $field }放不下：「{ $word }」這個詞即使縮到 { $size } pt 也要 { $needs } mm，而一行只有 { $width } mm。
    .hint = 請縮短這個詞或加上連字號；也可以{ hint_more-room }。
text-overflow_box = { $design }（{ $language }）的{ $field }{ $both ->
        [true] 連同第二語言，
       *[false] {""}
    }即使縮到 { $size } pt，也放不進 { $lines ->
        [none] { $room } mm 的範圍
       *[other] { NUMBER($lines) } 行（每行 { $room } mm）
    }。
    .hint = { $percent ->
        [0] 請縮短文字
       *[other] 請把文字縮短約 { $percent }%
    }{ $both ->
        [true] ，或只印一種語言
       *[false] {""}
    }；也可以{ hint_more-room }。
hint_more-room = { $place ->
        [none] 加大配件，或用自己的範本多留一些空間
       *[other] 加大配件，或在 { $place } 多留一些空間
    }
left-off = { $reason }這段文字不會印出。
left-off_blank = { $reason }這段文字不會印出，指示物會是空白的。
left-off_no-room = { $key ->
        [name] { $design }沒有空間放名稱，所以名稱不會印出。
       *[text] { $design }沒有空間放文字，所以文字不會印出。
    }
    .hint = 請縮短它，或加大指示物的「size」。
left-off_never-read = 範本「{ $template }」不會印出{ $design }的文字。
    .hint = 如果要印，請在範本的「draw」加上元素，例如 {"{"}text: "{"{text}"}"{"}"}。
left-off_past-outline = { $design }上的「{ $words }」超出板塊的外形，會被裁掉。
    .hint = 請把這個元素往中間移，或是縮窄一些。
left-off_past-edge = { $design }上的「{ $words }」超出邊緣，會被裁掉。
    .hint = 請把這個元素放在 { $size } mm 的範圍內。

## Characters and markup

unsupported-script = { $script ->
        [none] 這種文字
       *[other] { script_name }
    }是{ $leftwards ->
        [true] 由右至左
       *[false] 由上至下
    }書寫的，pnp 無法正確排版（{ $point }）。
    .hint = 請把這些字做成圖片，當作插圖或用 {"{icon:路徑}"} 放入。
missing-glyph = { $more ->
        [0] 所有字型都缺這些字：{ $characters }。
       *[other] 所有字型都缺這些字：{ $characters }，以及另外 { $more } 個。
    }
    .hint = 請把含有這些字的字型（.ttf、.otf 或 .ttc）放進遊戲的 fonts/ 資料夾，或換別的字。
noun_character = 「{ $character }」（{ $code }{ $script ->
        [unnamed] {""}
        [none] {""}
       *[other] ，{ script_name }
    }）
noun_unprintable = 字元 { $code }
hint_replace-sign = 請換掉或刪除它，或把含有它的字型放進遊戲的 fonts/ 資料夾。
hint_han-forms = { $language ->
        [ja] 內附字型用的是中文字形，不適合日文。請把日文字型（.ttf、.otf 或 .ttc）放進遊戲的 fonts/ 資料夾。
       *[ko] 內附字型用的是中文字形，不適合韓文。請把韓文字型（.ttf、.otf 或 .ttc）放進遊戲的 fonts/ 資料夾。
    }
foreign-markup = 「{ $words }」是其他軟體的標記語法，pnp 不會套用。
    .hint = { $kind ->
        [line] 要換行就直接換行：儲存格裡按 Alt+Enter，YAML 裡把文字寫在 | 之後，規則書裡用 <br>。
        [tab] pnp 不支援 Tab，請改打空格。
        [code] 請直接輸入那個字元。
        [braces] 引用欄位只要一對大括號：{"{"}{ $name }{"}"}。
        [field] 要引用欄位，請寫 {"{"}{ $name }{"}"}。
       *[style] 請改寫成 **粗體**、*斜體*。
    }

## A game's folder

outside-folder = 「{ $path }」指到遊戲資料夾之外，pnp 不會讀取那裡的東西。
    .hint = 請把檔案本身複製進資料夾，再寫從資料夾算起的路徑，例如 art/duck.png。
missing-file = 找不到檔案「{ $path }」。
hint_path-start = 路徑從遊戲資料夾算起；pnp 找的是 { $path }。
hint_smaller-file = 請縮小或拆開檔案。
unreadable-file = 無法讀取「{ $path }」：{ $cause }。
    .hint = 請先在其他程式裡關閉它，並確認你有讀取權限。

## Drawing a template

noun_figure = 圖解「{ $name }」
noun_template-part = 組件「{ $name }」
noun_template-style = 樣式「{ $name }」
# $name is box, guide, strip or playtest.
noun_own-design = { $name ->
        [box] 牌盒
        [guide] 列印指南
        [strip] 紙邊資訊列
        [playtest] 模擬測試圖表
       *[other] 「{ $name }」
    }
unknown-style_asked = 範本「{ $template }」沒有定義它
unknown-part_asked = 範本「{ $template }」沒有組件「{ $name }」
    .hint = 請在「parts」底下加上「{ $name }」。
template-cycle_thumbnail = 它顯示了自己的縮圖
    .hint = 請用「if」排除這種情況。

## A booklet's pages

text-overflow_block = 這段內容不能跨頁，需要 { $needs } mm，但一頁只有 { $room } mm 可用。
    .hint = 請把它拆開，或改成可以跨頁的一般段落。
text-overflow_table = 這個表格需要 { $needs } mm，但頁面只有 { $room } mm。
    .hint = 請減少欄數或改用較短的詞；最寬的是「{ $word }」。
piece-too-large_booklet = 規則書的頁面只有 { $width } x { $height } mm，放不下文字。
    .hint = 請改用較大的紙張。
back-cover-full = 這段內容太長，封底放不下，所以會從內頁開始。
    .hint = 請縮短 {"{page:back}"} 之後的內容，或把一部分移到那一行之前。
bad-insert_after-back = 封底之後不能再有頁面。
    .hint = 請把它移到第 { $line } 行之前，或把它移除。

## Documents

back-clipped = 位移之後，部分牌背有 { $length } mm 落在邊界裡，印不出來。
    .hint = 如果印表機印得到那麼外面，請調低 --margin；否則請用 --layout fold。
bad-stock = 卡牌厚度必須在 { $least } 到 { $most } mm 之間，不能是 { $stock }。
    .hint = 請填一張牌的厚度，不是磅數：量 20 張的總厚度再除以 20。
noun_thinnest-box = 裝這些卡牌的牌盒即使做到最薄也
    .hint = 不要加 --box
no-small-board = 沒有圖板需要縮小：每一塊不是已經能印在一張紙上，就是得放實際大小的卡牌。
piece-too-large_small-board = 縮到一張紙上時，圖板「{ $id }」的格子會小於 { $least } mm。
    .hint = 請改用較大的紙張，或列印 board.pdf。
unknown-language_test-sheet = 測試頁沒有「{ $language }」的版本。
    .hint = 可用的有：{ $known }。
paper-too-small_test-sheet = 扣掉邊界後，測試頁需要 { $width } x { $height } mm。
    .hint = 請用 Letter 或 A4 以上的直向紙張，邊界要小於 12 mm。
bad-readings = 無法使用讀數「{ $readings }」。
    .hint = 請依序填入刻度 A、B、C 的數字，各在 -5 到 5 之間，例如 1.5,1,-0.5。
bad-output_charts = 「{ $path }」不是 PDF 的檔名。
    .hint = 請指定 playtest.pdf 這樣的檔名。
bad-export_proof = 無法把校樣寫入「{ $name }」。
    .hint = 請命名為 { $stem }.pdf。

## Building kits

skipped-game = 已略過：{ $reason }
duplicate-id_games = 有兩款遊戲的 id 相同，它們的套件會互相覆蓋。
    .hint = 請各自設定不同的「id」，或各用不同的 -o。
kept-file = 這個檔案不是 pnp 產生的，已保留為 { $name }。
    .hint = 不需要的話可以刪除。
varies-by-count_booklet = 規則書在 { $one } 人和 { $other } 人時印出來不一樣，無法共用同一本。
    .hint = 它的主題、某個圖解或圖中的配件顯示了隨人數變化的內容。請改在文字裡用 {"{each:名稱}"} 寫出。
# $kind is card, token or board.
varies-by-count_piece = { $kind ->
        [tile] 板塊
        [token] 指示物
        [board] 圖板
        [mat] 玩家圖板
        [pad] 計分表
        [die] 骰子
       *[card] 卡牌
    }「{ $id }」在 { $one } 人和 { $other } 人時印出來不一樣，無法共用同一套。
    .hint = 請把每個數字連同人數一起寫出，就像文字裡的 {"{each:名稱}"} 那樣。

## Part of a kit

nothing-to-print = 沒有新增或變動的內容，不需要列印。
hint_earlier-editions = 如果你印的是更早的版本，請把紙邊的版次代碼填給 --since。先前的版次（由新到舊）：{ $editions }。
bad-manifest = 這不是 pnp 讀得懂的套件清單檔。
    .hint = 請指定套件的資料夾、它的 manifest.json，或印在紙邊的版次代碼。
bad-manifest_key = 這個套件清單檔已損毀：缺少「{ $key }」，或它的內容不正確。
    .hint = 請改用沒被修改過的副本，例如套件 history 資料夾裡的那些。
newer-format_manifest = 這個套件清單檔的格式是第 { $found } 版，目前的 pnp 只讀得懂到第 { $known } 版。
    .hint = 請升級 pnp。
bad-baseline = 「{ $since }」不是人數，不是套件，也不是在「{ $output }」產生過的版次。
    .hint = 請指定人數、套件的資料夾或清單檔，或印在紙邊的版次代碼。
bad-baseline_game = 先前的套件屬於「{ $earlier }」，不是「{ $game }」。
    .hint = 請指定同一款遊戲的套件；若這是它的副本，請在 game.yaml 加上「origin: { $earlier }」。
bad-baseline_reprint = 「{ $since }」只是少數配件的補印，不是完整的套件。
    .hint = 請指定它原本所屬的套件。
unknown-piece_only = 這個套件裡沒有名為「{ $id }」的牌庫、卡牌、指示物或圖板。
    .hint = { $suggestion }「pnp list」會列出各種人數和變體規則包含的配件。
hint_one-each = 請每一項各寫一次選項：--only { $options }
ambiguous-piece_only = 有好幾個配件都叫「{ $id }」。
    .hint = 請指明是哪一個：{ $meanings }。
bad-count_only = 「{ $id }」的列印數量不能是「{ $number }」。
    .hint = 數量要在 1 到 { $most } 之間，例如 { $id }:1。

## Exports

bad-url = --url 要搭配 --to tts，而且要以 https:// 或 http:// 開頭。
    .hint = 請填入你打算上傳圖片的資料夾網址。
export-size = pnp 不知道印刷廠對牌庫「{ $deck }」的尺寸規格，已比照撲克牌加上出血。
    .hint = 下單前，請拿這些檔案和印刷廠該尺寸的版型核對。
nothing-to-export = 這款遊戲沒有卡牌。
    .hint = 卡牌印刷廠只收卡牌；指示物和圖板請用「pnp build」列印。

## What the commands say of their results

count_of = { NUMBER($count) } { $kind ->
       *[card] 張卡牌
        [tile] 片板塊
        [token] 個指示物
        [board] 塊圖板
        [mat] 塊玩家圖板
        [pad] 張計分表
        [die] 顆骰子
        [sheet] 張紙
        [player] 人
    }
result_built = { $counts }，版次 { $edition }。請先看 guide.pdf。
result_take-out = 請移除：
result_exported = { NUMBER($count) } 個檔案。
result_checked = { NUMBER($errors) } 個錯誤、{ NUMBER($warnings) } 個警告、{ NUMBER($notes) } 則說明
cannot-write_output = { $file ->
        [none] 無法寫入輸出內容：{ $reason }。
       *[other] 無法使用「{ $file }」：{ $reason }。
    }

## Paper and printers

bad-paper = 沒有「{ $text }」這種紙張。
    .hint = { $closest ->
        [none] {""}
       *[other] 是不是要寫「{ $closest }」？
    }請用 { $papers }，或連單位一起寫出尺寸，例如 200x300mm 或 11x17in。
bad-paper_range = { $width } x { $height } mm 的紙張超出可用範圍。
    .hint = 每邊必須在 { $least } 到 { $most } mm 之間，請檢查單位。
bad-layout = 沒有「{ $value }」這種排版方式。
bad-flip = 沒有「{ $value }」這種翻頁方式。
bad-ink = 沒有「{ $value }」這種墨水模式。
bad-bleed = 出血必須在 0 到 { $most } mm 之間，不能是 { $value }。
    .hint = 一般是 2 或 3 mm。
bad-margin = 邊界必須在 0 到 { $most } mm 之間，不能是 { $value }。
    .hint = 家用印表機需要 4 到 6.5 mm。
bad-offset = 看不懂位移「{ $text }」。
    .hint = 請寫 X,Y（單位 mm）或 X,Y,角度，例如 1.5,-0.5。可用「pnp calibrate」量出來。
bad-offset_range = 位移 { $right },{ $down },{ $degrees } 超出可用範圍。
hint_offset-range = 每個方向最多 { $shift } mm，旋轉最多 { $rotation } 度。如果牌背偏得更多，請檢查紙張大小和翻頁方式。
unknown-printer = 沒有儲存過名為「{ $name }」的印表機。
    .hint = 請用「pnp calibrate --save 名稱」儲存。
printer-flip = 印表機「{ $name }」的位移是用 --flip { $saved } 量的。
    .hint = 請執行「pnp calibrate --flip { $flip }」重新測量，或加上 --offset 0,0。
bad-printer-name = { $name } 不能當作印表機的名稱。
    .hint = 請取個簡短的名稱，例如「office」。
cannot-write_printer = 無法儲存印表機設定：{ $reason }。
    .hint = 請把 PNP_CONFIG_DIR 設成你能寫入的資料夾。
bad-printers-file_profile = 無法使用印表機「{ $name }」。{ $reason }
    .hint = 請修正它，或用「pnp calibrate --save { $name }」重新儲存。
printer_incomplete = 它需要 paper、flip、margin，以及由三個數字組成的 offset。
bad-printers-file_unreadable = 無法讀取已儲存的印表機設定：{ $reason }。
    .hint = 請檢查檔案的權限。
bad-printers-file_json = 無法讀取已儲存的印表機設定：內容不是有效的 JSON。
    .hint = 請修復檔案，或刪除後重新儲存印表機設定。
bad-printers-file_newer = 無法讀取已儲存的印表機設定：它的格式是第 { $format } 版。
    .hint = 請升級 pnp。
bad-printers-file_keys = 無法讀取已儲存的印表機設定：缺少「format: 1」或「printers」。
    .hint = { bad-printers-file_json.hint }

## Pieces that fit no sheet

piece-too-large = { $what }需要 { $width } x { $height } mm，但 { $paper } 紙扣掉 { $margin } mm 的邊界後只有 { $page_width } x { $page_height } mm。
    .hint = 請改用 --paper { $larger }，或{ $fix }。
oversize_card = { $named ->
        [true] 牌庫「{ $deck }」的卡牌
       *[false] 卡牌
    }{ $folded ->
        [true] 連同要對摺的牌背
       *[false] {""}
    }
    .hint = 縮小卡牌{ $bleeds ->
        [true] ，或減少 --bleed
       *[false] {""}
    }{ $folded ->
        [true] ，或改用 --layout duplex
       *[false] {""}
    }
oversize_token = { $named ->
        [true] 指示物「{ $name }」
       *[false] 指示物
    }
    .hint = 縮小它的「size」
oversize_board = { $named ->
        [true] 圖板「{ $name }」
       *[false] 圖板
    }上不能分割的最大區塊
    .hint = 縮小圖板的「cell」

## Starting a game

folder-exists = 這個位置已經有東西了。
    .hint = 請指定新的或空的資料夾。
copied-game = game.yaml 裡是各項數字和 { $language } 的文字。
    .hint = 其他語言的文字在 locales/，規則書在 rules/。
no-game_to-copy = 「{ $path }」不是試算表，也不是內附的遊戲。
    .hint = 要複製自己的遊戲，直接複製它的資料夾就好。
cards-inlined = 卡牌已寫進 game.yaml，之後不會再用到試算表。
    .hint = 對於大括號和找不到的圖片，遊戲資料夾比單獨一份試算表檢查得更嚴格。

## The workbench

port-busy = 連接埠 { $port } 已被其他程式占用，也許是另一個「pnp serve」。
    .hint = 請用 --port 換一個，或不加 --port，讓 pnp 自己找空的。
cannot-listen = 無法使用連接埠 { $port }：{ $reason }。
    .hint = { port-busy.hint }
cannot-watch = 無法偵測遊戲檔案的變動：{ $reason }。
    .hint = 請把遊戲移到這台電腦本機磁碟上的資料夾。
bad-request = 無法解讀這個請求。
    .hint = 請重新整理頁面。
bad-request_choice = 無法解讀「{ $name }」的設定。
unknown-file_download = 這個套件裡沒有檔案「{ $file }」。
internal-error_workbench = pnp 處理這款遊戲時出錯了：{ $kind }: { $reason }
    .hint = 這是 pnp 本身的問題。請附上終端機裡的詳細訊息回報給我們。
workbench_unanswered = 工作台無法回應某個請求。
workbench_foreign = 只有 http://127.0.0.1:{ $port }/ 的頁面可以使用這個工作台。

## Translating: the command

no-folder = 單獨一份試算表沒有地方存放翻譯。
    .hint = 請先把它建立成遊戲：pnp new 資料夾 --from { $file }
no-game_to-translate = 這個資料夾裡沒有遊戲。
    .hint = 請指定遊戲的資料夾，或到那個資料夾裡執行。
bundled-game = 「{ $name }」是 pnp 內附的遊戲。
    .hint = 請複製一份再翻譯：pnp new 資料夾 --from { $name }
unknown-language_none-started = 「{ $game }」還沒有任何翻譯。
    .hint = 請用語言代碼開始翻譯，例如：pnp translate -l en
bad-language_pseudo = 測試用的虛擬語言不需要任何檔案。
    .hint = 請執行「pnp build -l pseudo」。
bad-language_country = 「{ $tag }」是國家或地區的代碼，不是語言代碼。
    .hint = 請用 { $language }。
bad-language_source = { $language } 是這款遊戲的原文語言。
    .hint = 請指定要譯成的語言。若要交給編輯校對原文，請執行：pnp translate -l { $language } --export FILE.xlsx
unknown-text_to-accept = 找不到「{ $key }」這段文字。
no-draft = 沒有可以轉成 { $language } 草稿的來源。
    .hint = --draft 只在 zh-CN 和 zh-TW 之間轉換，遊戲要先有另一種。
unsupported-script_language = 「{ $language }」使用{ script_name }，{ $script ->
        [Mong] 由上至下
       *[other] 由右至左
    }書寫，pnp 無法正確排版。
    .hint = 只有由左至右書寫的文字可以列印。
font-needed = 「{ $language }」使用{ script_name }，現有的字型都不支援。
    .hint = 產生套件之前，請把支援的字型（.ttf、.otf 或 .ttc）放進遊戲的 fonts/ 資料夾。
script_name = { $script ->
        [Arab] 阿拉伯字母
        [Aran] 阿拉伯字母
        [Hebr] 希伯來字母
        [Thaa] 它拿字母
        [Syrc] 敘利亞字母
        [Nkoo] 西非書面字母（N'Ko）
        [Adlm] 阿德拉姆字母
        [Rohg] 哈乃斐羅興亞字母
        [Mong] 蒙古文字
        [Jpan] 日文字
        [Kore] 韓文字
        [Thai] 泰文字
        [Deva] 天城文
        [Beng] 孟加拉文字
        [Guru] 古木基文字
        [Gujr] 古吉拉特文字
        [Taml] 坦米爾文字
        [Telu] 泰盧固文字
        [Knda] 康納達文字
        [Mlym] 馬拉雅拉姆文字
        [Sinh] 僧伽羅文字
        [Khmr] 高棉文字
        [Laoo] 寮文字
        [Mymr] 緬甸文字
        [Tibt] 藏文字
        [Armn] 亞美尼亞字母
        [Geor] 喬治亞字母
       *[Ethi] 衣索比亞文字
    }

## Translating: the game's files

cannot-update = 更新這個檔案會連帶改到其他文字，所以什麼都沒有寫入。
    .hint = 請把裡面的 &錨點 和 *別名 展開，寫成一般的「鍵: 文字」。
ids-pinned = 已替「{ $deck }」的卡牌加上 id，翻譯會依 id 對應。
ids-not-pinned = 替「{ $deck }」的卡牌寫入 id 會破壞檔案，所以沒有寫入。
    .hint = 請替每張卡牌加上「id」。在那之前，每次改名後請執行「pnp translate -l all」。
parked = 「{ $key }」沒有對應的原文，譯文先保留在這裡。
    .hint = 原文恢復時，譯文也會跟著恢復。
added-block = 原文沒有對應的段落，這一段會當成譯者自己加的內容保留。
bad-status = 這個狀態檔已損毀，無法判斷哪些翻譯待更新。
    .hint = 請還原它；也可以刪除，所有翻譯就會被視為最新。
bad-glossary = 詞彙表的寫法不對。
    .hint = 請先寫「format: 1」，再寫「words:」，底下每個詞一行，例如「標記: marker」。
newer-format_translation = 這個檔案的格式是第 { $found } 版，目前的 pnp 只讀得懂到第 { $known } 版。
    .hint = 請升級 pnp 再開啟。

## Translating: export and import

bad-export = 無法匯出到「{ $file }」。
    .hint = 要試算表請命名為 { $stem }.xlsx；要給 Poedit 用請命名為 { $stem }.po。
too-large_translation = 「{ $key }」超過了一個儲存格的長度上限（{ NUMBER($limit) } 個字元）。
    .hint = 請把它拆開，或匯出成 .po 檔。
kept-file_export = 這個檔案裡可能有還沒匯入的翻譯，已保留為 { $name }。
missing-file_import = 找不到檔案「{ $file }」。
    .hint = 請指定譯者交回來的 .xlsx 或 .po 檔。
wrong-game_import = 這個檔案屬於遊戲「{ $found }」，不是「{ $game }」。
    .hint = 請指定那款遊戲；若這是它的副本，請在 game.yaml 加上「origin: { $found }」。
wrong-language_import = 這個檔案的語言是 { $found }，不是 { $language }。
    .hint = 請不要加 -l，或重新匯出。
bad-import_no-language = 這個檔案沒有註明語言。
    .hint = 請用 -l 指定，例如 -l en。
bad-import_gettext = 這不是有效的 gettext 格式。
    .hint = 每段文字都要用半形雙引號包住，裡面的雙引號寫成 \"。
bad-import = 無法匯入這個檔案：{ $reason }。
    .hint = 請用「pnp translate --export」匯出的檔案來翻譯，不要更動它的編排。
import_kind = 它不是 .xlsx、.ods、.xls 或 .po 檔
import_tag = 「{ $text }」不是語言代碼
import_no-entries = 裡面沒有任何 gettext 條目
import_no-format = 檔頭沒有 X-Pnp-Format
import_no-headings = 沒有任何工作表的第一列含有 Key 和 Translation 這兩個欄名
import_no-about = About 工作表不見了，或被改過
import_formula = 儲存格 { $cell } 的公式沒有計算結果
import_no-key = 第 { $row } 列有譯文，卻沒有鍵
duplicate-key_import = 「{ $key }」翻譯了兩次，一次在這裡，一次在 { $first }。
    .hint = 請刪除其中一個。
parked_import = 遊戲裡已經沒有「{ $key }」這段文字了。
    .hint = 譯文會保留在狀態檔裡，原文恢復時也會跟著恢復。
replaced-translation = 「{ $key }」的譯文在匯出後改過；這次匯入會取代「{ $text }」。
stale-translation_import = 「{ $key }」的原文在匯出後改過，所以譯文待更新。
    .hint = 現在的原文是：{ $source }

## Translating: checks

stale-translation = 「{ $key }」的原文已從「{ $old }」改成「{ $new }」。
    .hint = 請修正譯文；不用改的話，請執行「pnp translate -l { $language } --accept { $key }」。
different-number_source = 「{ $key }」原文裡的數字變了：從「{ $old }」改成「{ $new }」。
    .hint = { stale-translation.hint }
stale-translation_block = 原文的這個地方已改成 { $source }。
    .hint = 請執行「pnp translate -l { $language }」。
draft-translation = 從這裡開始，有 { $count } 則草稿還沒有人確認。
    .hint = 請改好有問題的地方，再執行「pnp translate -l { $language } --accept all」。
draft-translation_guess = 這一段只是依位置推測為「{ $source }」的譯文。
    .hint = 如果沒錯，請執行「pnp translate -l { $language } --accept { $key }」。如果不是，表示規則書漏了那一段，請把它的譯文補在這一段上方。
unrecorded-translation = 從這裡開始，有 { $count } 則譯文是上次更新後才輸入的。
    .hint = 請執行這個指令，日後原文一改，這些譯文就會標為待更新：{ $command }
untranslated-booklet = 從這裡開始，規則書有 { $count } 段還沒翻譯。
    .hint = 「pnp translate -l { $language }」會把它們列出來。
missing-section = { $language } 的規則書少了{ $kind ->
        [heading] 「{ $text }」這一節
       *[other] 這個{ block_kind }
    }。
    .hint = 「pnp translate -l { $language }」會把它複製進去供你翻譯；加上「--accept { $key }」則表示不需要它。
missing-section_source = { $source } 的規則書沒有這個{ block_kind }。
    .hint = { $gone ->
        [true] 「pnp translate -l { $language }」會把它移到一旁保留。
       *[false] 請在那邊補上。
    }
different-structure = 這裡是{ $found }，原文卻是{ $wanted }。
    .hint = 請改成和 { $place } 一致。
block_kind = { $kind ->
        [heading] 標題
        [insert] 插入項
        [table] 表格
        [list] 清單
        [call-out] 提示框
        [picture] 圖片
       *[paragraph] 段落
    }
block_any = { block_kind }
block_heading = 第 { $level } 層標題
block_list = 有 { $items } 項的清單
block_table = 有 { $rows } 列、{ $columns } 欄的表格
typed-number = 原文用的是 { $lost }，這裡卻直接打了 { $typed }。
    .hint = 請改用預留位置，數字才會跟著遊戲更新。
different-number = 原文是 { $lost }，這裡卻是 { $typed }。
    .hint = 請修正數字。
different-placeholders = 預留位置和原文不一致：{ $difference }。
    .hint = 預留位置的名稱在每種語言都一樣，不要翻譯。
different-icons = 圖示和原文不一致：{ $difference }。
    .hint = 請使用相同的圖示。
difference_lacks = 少了 { $lost }
difference_adds = 多了 { $added }
difference_both = 少了 { $lost }，多了 { $added }
plural-forms = { $typed } 寫了 { $given } 種單複數形式，但 { $language } 有 { $forms } 種。
    .hint = { $forms ->
        [1] 請直接寫出那個詞。
       *[other] 請依 CLDR 的順序逐一寫出：zero、one、two、few、many、other。
    }
glossary-term = 「{ $source }」在{ $key ->
        [none] 詞彙表裡
       *[other] 「{ $key }」
    }譯為「{ $translation }」，這裡卻不是。
    .hint = 請統一譯法。
wrong-script = { $language } 的文字裡出現了{ $script ->
        [Hant] 簡體字
       *[Hans] 繁體字
    }：{ $wrong }。
    .hint = 請改成：{ $right }。
hint_or-accept = { $advice }如果是刻意的，請執行「pnp translate -l { $language } --accept { $key }」。

## Playtesting: what a referee needs

unknown-referee = 沒有「{ $name }」這個裁判程式。
    .hint = { $suggestion }不寫「referee」的話，模擬測試會改算抽牌機率。
referee-needs_seats = 裁判程式需要每位玩家都有座位。
    .hint = 請替遊戲設定「players」和足夠的「seats」。
referee-needs_players = 裁判程式至少需要兩位玩家。
    .hint = 請修改「players」。
referee-needs_value = 裁判程式需要數值「{ $name }」。
    .hint = 請把「{ $name }」加進「values」。
referee-needs_number = 裁判程式需要「{ $name }」是 { $least } 到 { $most } 的整數，不能是 { $value }。
    .hint = 請修改這個數值。
referee-needs_token = 裁判程式需要指示物「{ $name }」。
    .hint = 請保留這個 id；名稱可以隨意更改。
referee-needs_deck = 裁判程式需要牌庫「{ $name }」。
    .hint = { referee-needs_token.hint }
referee-needs_board = 裁判程式需要一塊有「{ $key }」的圖板。
    .hint = 請在「boards」加上一塊。
referee-needs_duck = 裁判程式需要「{ $seat }」的鴨子。
    .hint = 「ducks」裡至少要有兩張「owner: { $seat }」的卡牌，其中一張用來標示玩家的顏色。
referee-needs_start = 裁判程式需要起點格。
    .hint = 請替某種地形加上「data: {"{start: true}"}」。
referee-needs_seal = 裁判程式至少需要一個封印。
    .hint = 請調高數量。
referee_card = 卡牌「{ $deck }/{ $card }」
referee_terrain = 地形「{ $name }」
unknown-effect = { $what }的效果是「{ $effect }」，裁判程式不認得。
unknown-effect_missing = { $what }沒有「effect」，裁判程式無法執行。
unknown-effect_draws = { $what }要從「{ $deck }」抽牌，但裁判程式不認得這個牌庫。
    .hint = 它能抽的牌庫有：{ $decks }。
hint_effects = { $suggestion }請見 docs/playtest.md。
hint_effect-decks = 裁判程式會執行這些牌庫的效果：{ $decks }。
hint_terrain-effect = 地形的作用由「draws」、「forges」、「cleanses」和「bonus」決定。
referee-field_number = { $what }的「{ $key }」必須是 { $least } 到 { $most } 的整數。
    .hint = 寫法像這樣：「{ $key }: { $example }」。
referee-field_missing = { $what }缺少「{ $key }」。
referee-field_value = { $what }不能寫「{ $key }: { $value }」。
    .hint = 請寫 true 或 false。

## Playtesting: worked examples

example_start = 範例「{ $example }」的起始狀態
example_step = 範例「{ $example }」的步驟「{ $step }」
illegal-example = { $where }不合規則：{ $reason }。
    .hint = 請把範例改成符合規則，或把它移除。
illegal-example_unplayable = 無法檢查{ $where }：裁判程式無法執行「{ $card }」。
    .hint = 請依照警告修正那張卡牌，或在範例裡改用別張。
example-state = { $where }有誤：{ $reason }。
    .hint = { illegal-example.hint }

## Playtesting: why a move is refused. Each is the $reason of a sentence above.

move_state = 「{ $key }」應該是 { $actual }，不是 { $stated }
    .hint = 請把這裡改成 { $actual }，或修改這一步的行動。
move_unknown-key = 裁判程式不認得這裡的「{ $key }」
move_unknown-word = 「{ $key }」不能是「{ $word }」
move_missing = 缺少「{ $key }」
    .hint = 請加上「{ $key }」。
move_no-number = 「{ $key }」必須是整數，不能是「{ $value }」
move_no-keys = 「{ $key }」必須是鍵值組，不能是「{ $value }」
move_none-left = 「{ $deck }」裡已經沒有「{ $card }」了
    .hint = 請修改範例，或替牌庫多加幾張。
move_unnamed-draw = 這裡要從「{ $deck }」抽一張牌，但「{ $key }」沒有寫是哪一張
    .hint = 可能抽到的有：{ $cards }。
move_not-on-top = 「{ $card }」不可能在「{ $deck }」的頂端
    .hint = { move_unnamed-draw.hint }
move_game-over = 遊戲已經結束
move_turn = 現在輪到「{ $seat }」
ducks_hidden = 一格只能躲一隻鴨子
ducks_dive = 每隻鴨子、每位玩家同時只能有一次潛水
ducks_pond = 池塘有 { $spaces } 格要填滿
ducks_markers = 圖板的格數或盒內的數量不允許這樣放標記
ducks_both = 一回合只能出牌或棄牌，不能兩樣都做
ducks_hand = 「hand」必須列出 { $count } 張牌，其中要有「{ $card }」
ducks_no-gap = 已經沒有空位可以放「{ $card }」
ducks_playable = 「{ $card }」還能打出，所以不能棄牌
ducks_unplayable = 現在不能打出「{ $card }」
ducks_order = 「order」必須把每一格各列一次
ducks_no-order = 「{ $card }」不會重排隊列
ducks_space = 「{ $card }」不能打在第 { $space } 格
    .hint = { $spaces ->
        [none] 請不要寫「space」。
       *[other] 可以選的有：{ $spaces }。
    }
ducks_target = 「{ $card }」到不了第 { $space } 格
ducks_no-duck = 第 { $space } 格沒有鴨子
clash_seals = 用掉 { $seals } 個封印時遊戲就結束了
clash_energy = 牌庫裡沒有那麼多咒力
clash_off-map = { $cell } 不在地圖上
clash_skipped = 這回合暫停，所以不擲骰
clash_roll = { $dice } 顆骰子擲不出 { $total } 點
clash_dice = 這不是總和 { $total } 點的 { $dice } 顆骰子
clash_steps = 必須正好走 { $steps } 步，不是 { $taken } 步
clash_apart = { $cell } 和 { $last } 不相鄰
clash_twice = 棋子經過了 { $cell } 兩次
clash_answer = 這裡不能用「{ $key }: { $answer }」
    .hint = 規則允許的有：{ $options }。
clash_unanswered = 缺少「{ $key }」
    .hint = 請加上「{ $key }」，並從中選一個：{ $options }。
clash_unasked = 不能用「{ $key }: { $answer }」，因為{ $key ->
        [dash] 玩家沒有這件靈具
        [path] 棋子這回合不移動
        [draw] 在那裡不會抽這種牌
        [jump] 棋子沒有停在傳送陣上
        [forge] 那裡不能打造靈具，或不能用那些咒力打造
        [respond] 沒有需要應對的對手
        [lose] 沒有效果會拿走手牌
        [land] 沒有效果會把棋子送走
        [use] 玩家沒有這件靈具，或用了也沒有效果
        [keep] 這時並沒有查看寶物
        [purify] 沒有效果可以解除狀態
        [borrow] 沒有隊友持有那種咒力
       *[give] 沒有這種咒力或這位隊友
    }

## Playtesting: the tables

playtest_played = { $game }：每列 { NUMBER($games) } 場，亂數種子 { $seed }；括號內是 95% 信賴區間
playtest_players = 人數
playtest_variant = 變體規則
playtest_strategy = 策略
playtest_length = 長度（{ $unit ->
        [rounds] 輪
       *[turns] 回合
    }）
playtest_mean = 平均
playtest_shortest = 最短
playtest_longest = 最長
playtest_wins = 各順位勝率（%）
playtest_seat = 順位 { $number }
playtest_shares = { $what }（占場次 %）
playtest_never = { $what }：從未發生
playtest_endings = 結束方式
playtest_emptied = 牌庫或供應區耗盡
playtest_short = 玩家要拿卻拿不到
playtest_unused = 從未用到的卡牌
playtest_all-used = 從未用到的卡牌：無
playtest_cards = 卡牌
odds_title = { $game }：牌庫洗勻後，至少抽到一張的機率
odds_deck = { $deck }，{ NUMBER($size) } 張{ $setups ->
        [none] {""}
       *[other] （{ $setups }）
    }
odds_setups = { $others }；{ $last }
odds_base = 標準規則
odds_variant = { $variant }{ $players ->
        [none] {""}
       *[other] ：{ $players }
    }
odds_players = { $counts } 人
odds_card = 卡牌
odds_copies = 張數
odds_top = 頂端 { $draws } 張

## 路徑、地點、六角格地圖與圖片

staggered-grid = 地圖「{ $id }」的各列像六角格一樣交錯，但會印成方格。
    .hint = 要六角格請加上「shape: hex」；要保留方格請加上「shape: square」。
unknown-shape_map = 地圖的格子不能是「{ $name }」這種形狀。
unknown-layout_path = 路徑沒有「{ $name }」這種排法。
unknown-cell_space = 路徑「{ $board }」沒有「{ $name }」這一格。
    .hint = 格子的編號是 1 到 { $last }。
bad-board_path-hole = 路徑不能有空洞。
    .hint = 普通的格子也請使用某種地形的符號，例如「road」。
bad-board_path-length = 路徑「{ $id }」需要 { $least } 到 { NUMBER($most) } 格，目前有 { NUMBER($count) } 格。
    .hint = 每一格寫一個符號，中間以空格分開。
bad-link_spaces = 捷徑必須從一格通往另一格。
    .hint = 每一對編號各用一組方括號：「links: [[3, 17], [25, 9]]」。
missing-key_board-size = 圖板「{ $id }」有圖片，但沒有列印尺寸。
    .hint = 請加上寬與高，例如「size: 400x300mm」。
unknown-key_picture-board = 以圖片做成的圖板沒有「{ $key }」。
    .hint = 請刪除它；「size」就是整塊圖板的尺寸。
missing-key_place-at = 地點「{ $id }」沒有指明它在圖片上的位置。
    .hint = 請加上「at: [x, y]」，單位是公釐，從左上角算起。
too-large_places = 一塊圖板最多只能有 { $places } 個地點和 { $routes } 條路線。
    .hint = 請分成幾塊圖板。
bad-board_at = 「at」需要兩個數字，範圍從 [0, 0] 到 [{ $width }, { $height }]。
    .hint = 請寫出距離左緣與上緣的公釐數，例如「at: [60, 40]」。
bad-board_too-near = 地點「{ $first }」和「{ $second }」會重疊在一起。
    .hint = 「at」的單位是公釐。請讓兩者橫向或縱向至少相隔 { $least } 公釐，或不要寫「at」。
bad-board_crowded = 這個尺寸放不下 { $count } 個地點。
    .hint = 請加大尺寸，或不要寫「size」。
noun_route = 路線
bad-link_route = 一條路線必須恰好連接兩個不同的地點。
    .hint = 每一段請分開列出，並寫上兩端的 id：「between: [harbour, mill]」。
unknown-place = 沒有「{ $name }」這個地點。
unknown-terrain_or-place = 沒有「{ $name }」這個地點或地形。
unreachable-place = 沒有路線把{ QUOTED($places) }連到圖板的其他部分。
    .hint = 如果不是刻意的，請加上路線。
unreachable-cell_place = 沒有路線能從「{ $start }」通往 { $cells }。
    .hint = 請加上路線，或檢查單行的路線以及「walls」列出的項目。
kind_square-map = 方格地圖
hint_no-parity = 六角格沒有棋盤式的黑白之分，請刪除這項檢查。
listing_spaces = { $count } 格
listing_places = { $places } 個地點，{ $routes } 條路線
picture-shape_board = 圖片的長寬比與圖板不同，所以兩側會留下素色的邊。
    .hint = 改成「size: { $width }x{ $height }mm」就能填滿。
noun_place = 地點「{ $id }」
bad-board_path-number = 「path」要列出每一格，而不是格數。
    .hint = 請為每一格寫上地形的符號；只需要編號的話，請用「track: 1-40」。

## 換行

unknown-line-breaks = 「line_breaks」只能是「words」或「plain」，不能是「{ $name }」。
hyphenated = { $reason }已依「{ $language }」的規則加上連字號斷字。
    .hint = 如果語言沒錯，在 game.yaml 加上「line_breaks: words」即可接受這樣斷字；也可以把這個字改短。

## Generated cards

bad-pattern_for = 產生規則需要「for」，其中至少要有一個名稱和它的值。
    .hint = 請寫成「- for: {"{rank: 1-10}"}」，再把卡牌的鍵寫在下面。
bad-pattern_values = 「{ $name }」必須是清單、鍵值組或範圍，不能是「{ $text }」。
    .hint = 範圍請寫成 1-10，清單請加上方括號：[{ $text }]。
bad-pattern_empty = 「{ $name }」沒有任何值，因此產生不出卡牌。
    .hint = 請填入值，例如 [A, 2-10]，或將它刪除。
bad-pattern_blank = 「{ $name }」有一個值是空的。
    .hint = 請填寫或刪除它。清單要用方括號，以 # 開頭的值要加引號。
bad-pattern_nested = 「{ $name }」的值不能是清單；含有多個部分的值必須有鍵。
    .hint = 請給每個值一個鍵：「{ $name }: {"{fire: {name: 火, color: red}}"}」。
bad-pattern_backward = 範圍 { $text } 的順序顛倒了。
    .hint = 請寫成 { $like }。若要照原樣列印，請加上引號並放進清單。
bad-pattern_twice = 「{ $name }」既是「for」裡的名稱，又是這條規則的鍵。
    .hint = 請刪除這個鍵：「for」裡的每個名稱本來就是欄位。
reserved-key_for = 「{ $key }」是卡牌的鍵，不能當作「for」裡的名稱。
    .hint = 請改用別的名稱，例如「my_{ $key }」，再於規則中引用："{"{"}my_{ $key }{"}"}"。
unknown-name_for = 「{ $key }」用到「{ $name }」，但「for」沒有給這張卡牌這個名稱。
bad-id_pattern = 產生規則的 id 不能含有預留位置。
    .hint = 請刪除它們：每張卡牌的 id 本來就以它的值結尾，例如「spades-a」。
bad-id_generated = 這些值組成的 id「{ $id }」太長。
    .hint = 請給每個較長的值一個簡短的鍵：{"{first: 很長的值}"}。
duplicate-id_generated = 這條規則產生了第二張 id 為「{ $id }」的卡牌。第一張在 { $other }。
    .hint = 請給這條規則自己的「id」，或給各個值不同的鍵。若要多印幾張，請用「count」。
too-many-copies_range = 範圍 { $text } 太大：一套遊戲最多只能有 { NUMBER($most) } 個配件。
    .hint = 請縮小範圍，並使用較小的數字。
too-many-copies_pattern = 加上這條規則的 { $sizes } 張卡牌，遊戲的配件就超過 { NUMBER($most) } 個。
    .hint = 請減少值的數量，或把遊戲拆開。
list-in-name = 這只是一張卡牌，它的名稱會印出整份「{ $key }」清單。
    .hint = 若要每個值各一張，請把它移到牌庫的「generate」之下，並把清單放進「for」。

## Mats, score pads and dice

design_mat = 玩家圖板「{ $id }」
design_pad = 計分表「{ $id }」
design_die = 骰子「{ $id }」
noun_area = 區域「{ $id }」
noun_item-of = 「{ $key }」的項目
kind_entries = 清單、數字或範圍
unknown-piece_aid = 「{ $section }」底下沒有「{ $name }」。
unknown-piece_held = 找不到要放在這個區域的牌庫或指示物「{ $name }」。
missing-key_rows = 計分表「{ $id }」沒有任何一列。
    .hint = 請加上「rows: [金幣, 土地, 總分]」，或用「rows: 10」產生十個編號的列。
unknown-key_track-area = 有「track」的區域不能同時有「{ $key }」。
    .hint = 請分成兩個區域。
unknown-key_holding-area = 有「holds」的區域，「{ $key }」由所放的配件決定。
    .hint = 請刪除其中一個。
bad-length = 「{ $key }」有 { NUMBER($found) } 個項目，但只能有 1 到 { $most } 個。
    .hint = 至少要有一個；太多的話，請分到兩個配件上。
bad-count_spaces = 這個區域會有 { $found } 格，但只能是 1 到 { $most } 格。
    .hint = 請修改「spaces」引用的數值，或直接寫一個數字。
bad-size_die = 骰子的尺寸只有一個長度，也就是邊長。
    .hint = 請寫成「size: 20mm」這樣。
bad-size_contents = { $design }的尺寸太小，放不下上面的內容。
    .hint = 可以試試「size: { $size }」，或不寫「size」。
oversize_die = 骰子「{ $name }」的展開圖
    .hint = 縮小骰子的「size」
bad-faces = 可列印的骰子有 4、6、8、12 或 20 面，不能是 { $found } 面。
    .hint = { $fits ->
        [0] 請增減骰面，「""」代表空白面。玩家自備的骰子請寫在「supplies」底下。
       *[other] 把每一面寫 { $times } 次，就是 { $fits } 面骰。玩家自備的骰子請寫在「supplies」底下。
    }
listing_mats = 玩家圖板
listing_pads = 計分表
listing_dice = 骰子

## Help

help_without-game = 未指定 GAME 時，使用這個資料夾裡的遊戲；若沒有，則使用內附的前兩款遊戲。
help_pnp =
    桌遊只要寫一次，就能做成可自行列印的套件。

    GAME 可以是資料夾、game.yaml、試算表，或內附遊戲的 id。
help_build =
    產生遊戲套件：卡牌、指示物、圖板、規則書和列印指南。

    { help_without-game }
help_check = 找出遊戲在各種語言、人數和變體下的錯誤。
help_list = 列出某個人數要用的配件，或列出內附的遊戲。
help_new = 在 FOLDER 建立一款附註解、可直接列印的新遊戲。
help_serve =
    在瀏覽器預覽、下載套件；一存檔，頁面就會更新。

    { help_without-game }
help_translate =
    新增或更新語言，並顯示已完成、缺少和待更新的譯文。

    {"\u0008"}
    pnp translate                          顯示各語言的進度
    pnp translate -l de                    新增或更新德文，直接編輯文字檔
    pnp translate -l de --export de.xlsx   或是用試算表翻譯，
    pnp translate --import de.xlsx         再匯入回來
help_calibrate =
    對齊牌背：產生測試頁，或儲存量到的結果。

    印出測試頁，對著光讀取刻度，再加上 --readings 和 --save 執行同一個指令。
help_export =
    匯出給印刷廠的卡牌圖檔，或 Tabletop Simulator 物件。

    { help_without-game }
help_playtest = 依規則模擬對局，或算出確切的抽牌機率。
help_paper = a4（預設）、letter、a3、legal 或 200x300mm。
help_layout = 拼版方式。預設：duplex（雙面）。
help_flip = 雙面列印的翻頁邊。預設：long（長邊）。
help_bleed = 出血：印到裁切線外的寬度。預設：0。
help_margin = 印表機印不到的邊界。預設：5。
help_offset = 把背面往右、往下移，單位為 mm。
help_printer = 使用「pnp calibrate」儲存的設定。
help_ink = 用墨方式。預設：full（全彩）。
help_only = 只印這個牌庫、卡牌、指示物、圖板或「rules」。
help_since = 只印比某個人數、套件或版次代碼多出的部分。
help_box = 加上牌盒 box.pdf。
help_sleeved = 牌盒大小以裝了牌套的卡牌為準。
help_stock = 一張卡牌的厚度，用來計算牌盒。
help_small-board = 加上 board-small.pdf：縮成一張紙的地圖。
help_combined = 加上 kit.pdf：全部合成一個檔案。
help_players = 玩家人數。預設：最多的人數。
help_output = 輸出資料夾。預設：output。
help_source-lang = 試算表的語言。預設：依內容判斷。
help_encoding = CSV 檔的編碼，例如 big5 或 gbk。
help_sheet = 活頁簿裡的工作表。預設：第一張未隱藏的。
help_build_lang = 語言。預設：all。zh-TW+en 會印成雙語卡牌。
help_build_variant = 產生這個變體規則專用的套件。
help_calibrate_offset = 以這個位移為起點。
help_calibrate_printer = 以這台已儲存的印表機為起點。
help_calibrate_readings = 測試頁上的讀數；據此算出位移。
help_calibrate_save = 儲存設定，供「pnp build --printer NAME」使用。
help_calibrate_lang = 測試頁的語言：en、zh-TW 或 zh-CN。預設：訊息的語言。
help_check_json = 以 JSON 輸出檢查結果。
help_check_strict = 有警告也算不通過。
help_export_to = The Game Crafter、MakePlayingCards 或 Tabletop Simulator。
help_export_lang = 語言。預設：遊戲的原文。
help_export_variant = 匯出這個變體規則的配件。
help_export_url = tts 專用：圖檔要放的網址。預設：這台電腦。
help_list_lang = 語言。預設：遊戲的原文。
help_list_variant = 列出這個變體規則專用的配件。
help_list_json = 以 JSON 輸出清單。
help_new_from = 規則文件（.md、.docx、.txt）、試算表、圖片資料夾，或要複製的內附遊戲。
help_playtest_players = 玩家人數。預設：每種人數。
help_playtest_variant = 變體。預設：有 -p 時不用，否則逐一模擬。
help_playtest_games = 每種人數、變體和策略的局數。預設：1000。
help_playtest_seed = 亂數種子，用來固定結果。預設：1。
help_playtest_json = 以 JSON 輸出結果。
help_playtest_pdf = 另外產生一頁圖表。
help_playtest_lang = 圖表的語言。
help_playtest_jobs = 同時執行的數量。預設：每個核心一個。
help_serve_port = 連接埠。預設：8300，被占用時另找一個。
help_serve_no-open = 只顯示網址，不開啟瀏覽器。
help_translate_lang = 要新增或更新的語言。
help_translate_export = 匯出給譯者的 .xlsx 或 .po 檔。
help_translate_import = 匯入譯好的檔案。
help_translate_draft = 缺少的譯文由另一種中文做繁簡轉換。
help_translate_accept = 照原樣採用待更新的譯文或草稿。
help_translate_proof = 產生卡牌並排對照的 PDF。

## Click's own words. The English is click's, letter for letter, and finds the entry

click_usage = 用法：
click_options = 選項
click_commands = 指令
click_required = 必填
click_help = 顯示這份說明。
click_version = 顯示版本。
click_aborted = 已中止。
click_error = 錯誤：{ $message }
click_try = 執行「{ $command } { $option }」可查看說明。
click_invalid = { $param_hint } 的值不正確：{ $message }
click_no-argument = 缺少引數
click_no-option = 缺少選項
click_no-command = 缺少指令。
click_unknown-option = 沒有 { $name } 這個選項。
click_unknown-command = 沒有 { $name } 這個指令。
click_closest = 是指 { $possibility } 嗎？
click_closest-several = （是指 { $possibilities } 其中之一嗎？）
click_extra = 多了一個引數（{ $args }）
click_extras = 多了幾個引數（{ $args }）
click_takes-none = 選項 { $name } 後面不能接值。
click_takes-one = 選項 { $name } 後面要接一個值。
click_choose = 可選：{"\u000A\u0009"}{ $choices }
click_not-a-choice = { $value } 不是 { $choices } 其中之一。
click_not-a-number = { $value } 不是{ $number_type ->
        [float] 數字
       *[integer] 整數
    }。
click_out-of-range = { $value } 不在 { $range } 的範圍內。

## The terminal

terminal_heading = { $heading }：
terminal_severity = { $severity ->
        [warning] 警告：
        [note] 說明：
       *[error] 錯誤：
    }
terminal_hint = 提示：
terminal_variant = 變體 { $variant }
terminal_more = ……還有 { $count } 則 [{ $code }]；「pnp check」會全部列出。
terminal_seconds = { $seconds } 秒
usage_players = 「{ $text }」不是玩家人數，也不是「all」。
usage_length = 「{ $text }」不是以 mm 計的長度（例如 3 或 1.5）。
usage_one-action = { AND($flags) } 一次只能用一個。
usage_needs-language = { $flag } 需要指定語言，例如 -l de。
usage_one-language = 一個檔案只能放一種語言。
result_wrote = 已寫入 { $path }
result_started = 編輯後請執行：pnp build "{ $folder }"
result_serving = 工作台已啟動。按 Ctrl-C 可停止。
result_no-referee = { $game } 沒有裁判程式，所以沒有模擬對局。
result_edge = { $flip ->
        [short] 短邊
       *[long] 長邊
    }
result_test-sheet = 請以實際大小雙面列印，從{ result_edge }翻頁。讀法就印在測試頁上。
result_printer-saved = 已將「{ $name }」（{ $paper }、{ result_edge }翻頁、邊界 { $margin } mm）存到 { $file }。
result_offset = 請把它加在「pnp build」後面，或加上 --save NAME 存起來。
listing_players = { $least }-{ $most } 人
listing_variants = 變體：{ $variants }
listing_deck = { $name }（{ $id }）：{ $cards }
listing_tokens = 指示物
listing_boards = 圖板
listing_cells = { $columns } x { $rows } 格
listing_for-variants = 變體專用
translated_changed = { $action ->
        [import] 已匯入
        [draft] 已草擬
       *[accept] 已採用
    } { NUMBER($count) } 則譯文。
translated_nothing = 還沒有任何翻譯。要新增語言，請執行：pnp translate -l TAG
translated_from = { $game }，原文 { $language }
translated_state = { $state ->
        [done] 完成
        [stale] 待更新
        [draft] 草稿
        [missing] 缺少
       *[other] { $state }
    }
translated_entries = { $language }，{ translated_state }：
translated_more = ……還有 { NUMBER($count) } 則
translated_unrecorded = { $language } 有尚未記錄的修改。請執行「pnp translate -l { $language }」，日後原文更動時才會標為待更新。

## New games, and comments in the files that pnp writes

help_new_lang = 遊戲的語言，或 --from 來源的語言。預設：訊息的語言。
english-starter = 沒有 { $language } 的範例，所以文字是英文。
    .hint = 請在 game.yaml 和 rules/{ $language }.md 換成你自己的文字。要中文範例，請改用 -l zh-TW 或 -l zh-CN 重新建立。

## Why the system refused. $text is its own wording

system_reason = { $code ->
        [EACCES] 沒有存取權限
        [EPERM] 系統不允許這項操作
        [ENOENT] 找不到檔案或資料夾
        [EEXIST] 已有同名的檔案
        [ENOTDIR] 路徑中有一段不是資料夾
        [EISDIR] 這是資料夾，不是檔案
        [ENOTEMPTY] 資料夾不是空的
        [ENOSPC] 磁碟空間不足
        [EDQUOT] 超過磁碟配額
        [EROFS] 磁碟是唯讀的
        [ENAMETOOLONG] 檔名太長
        [EFBIG] 檔案太大
        [EIO] 磁碟讀寫失敗
        [ELOOP] 符號連結繞成了迴圈
        [EBUSY] 檔案正在使用中
        [EMFILE] 開啟的檔案太多
        [EINVAL] 名稱或引數無效
        [EPIPE] 接收輸出的程式已結束
        [EADDRNOTAVAIL] 無法使用這個位址
       *[other] 系統回報「{ $text }」
    }

## A new locale file

comment_locale =
    { $language } 的譯文。請填在引號之間，並保留每個 {"{"}預留位置{"}"}。
    以 { $sign }開頭的行是原文，「pnp translate」會自動更新。

## run.py, which reads these before Fluent is installed: one plain line each

setup_started = 正在建立 .venv，只有第一次需要。
setup_failed = 安裝失敗。第一次執行需要網路；Debian 還需要 python3-venv。
setup_old-python = pnp 需要 Python 3.11 以上的版本。

## Playtesting: the ids of --json, in a table

playtest_by = { $id ->
        [greedy] 貪婪
        [random] 隨機
       *[other] { $id }
    }
playtest_ending = { $id ->
        [last-flock] 只剩一色
        [target] 達到目標
        [seals] 封印用完
        [shared] 共享勝利
        [stalled] 僵局
       *[other] { $id }
    }

## 板塊與雙面指示物

bad-size_hex = { $size } mm 不是尖角朝上的正六角形尺寸。
    .hint = 請填左右兩邊之間的寬度「size: { $width }mm」，高度就會是 { $height } mm。
bad-size_round = 圓形板塊的尺寸不能是 { $size } mm。
    .hint = 請填直徑：「size: { $width }mm」。
unknown-key_pawn-back = 立式棋子的兩面都是正面，所以沒有「{ $key }」。
    .hint = 請刪除它，或把指示物改成平放的形狀：round、square 或 hex。
design_tile = 板塊「{ $id }」
design_tile-back = 板塊「{ $id }」的背面
design_token-back = 指示物「{ $id }」的背面
oversize_tile = 牌庫「{ $deck }」的板塊{ $folded ->
        [true] 連同對摺的背面
       *[false] {""}
    }
    .hint = 把板塊縮小{ $bleeds ->
        [true] ，或減少 --bleed
       *[false] {""}
    }{ $folded ->
        [true] ，或改用 --layout duplex
       *[false] {""}
    }
oversize_folded-token = 指示物「{ $name }」連同對摺的背面
    .hint = 把指示物縮小，或改用 --layout duplex
backs-left-out = { $file } 只有正面，雙面配件的背面不會印出來。
    .hint = 印表機只能印單面時，用 --layout fold 就能做出兩面。

## Translating: fallbacks, editors and records

unknown-language_fallback = 遊戲沒有「{ $text }」這個語言，無法當作備用語言。
    .hint = 請改寫成 { OR($known) }，或先用「pnp translate -l TAG」建立該語言。
fallback-cycle = 這些語言的備用語言繞成了一圈：{ $chain }。
    .hint = 請從其中一個檔案移除「fallback」。原文一定排在最後，不必另外指定。
untranslated-labels_fallback = 套件的固定標籤還沒全部譯成 { $language }，因此印出 { $printed } 的標籤。
    .hint = 「pnp translate -l { $language } --export FILE.xlsx」會全部列出，包括某些列印選項才用到的選填標籤。
stale-translation_deleted = 這段文字引用的 { $typed } 已不在遊戲裡，因此不會印出。
    .hint = 請修正它；若原文已刪除，就一併移除。「pnp translate -l { $language }」會列出有哪些變動。
edit-conflict = 匯出之後，遊戲裡的「{ $key }」已經改過或刪除，因此略過這筆修改。
    .hint = 請重新匯出再改一次，或直接修改遊戲的檔案。
cannot-update_source = 無法單獨修改 { $place } 的「{ $key }」，因此沒有寫入任何檔案。
    .hint = 它可能與其他文字共用、由公式算出，或是檔案的編碼存不下某個字。請到該處手動修改，再匯入一次。
bad-edit = 這筆修改會讓遊戲出錯，因此沒有寫入任何檔案：{ $reason }
    .hint = 請修正或清空這個儲存格，再匯入一次。
workbench_read-only = 內附的遊戲不能修改。
    .hint = 請先建立副本：pnp new FOLDER --from { $name }
help_check_language = 只檢查這個語言。預設：全部。
hint_edited-number = 預留位置會跟著遊戲的數值變動，直接打上的數字不會。
comment_fallback = 缺少譯文時若想改印別的語言，請加上一行，例如：fallback: en

## Translating: what a workbook or PO file explains

context_owner = { $section ->
        [decks] 牌庫
       *[cards] 卡牌
        [groups] 分組
        [generate] 卡牌樣式
        [tokens] 指示物
        [boards] 圖板
        [terrain] 地形
        [places] 地點
        [routes] 路線
        [seats] 座位
        [supplies] 自備物品
        [variants] 變體規則
        [errata] 勘誤
        [examples] 範例
        [steps] 步驟
        [areas] 區域
        [mats] 玩家圖板
        [pads] 計分表
        [dice] 骰子
    }「{ $name }」
context_text = { $owners }：{ $key }
context_game = 遊戲：{ $key }
context_booklet = 規則書：{ $shape }
context_section = 規則書「{ $section }」一節：{ $shape }
context_label = 套件的固定標籤
context_key = { $key ->
        [name] 名稱
        [text] 文字
        [back] 背面
        [defaults] 預設
        [about] 簡介
        [tagline] 標語
        [credits] 製作名單
        [steps] 步驟
        [rows] 列
        [for] 對應
       *[other] { $key }
    }
context_heading = { $key ->
        [Context] 出處
        [Source] 原文
        [English] 英文
        [Translation] 譯文
        [Status] 狀態
        [Earlier] 先前的原文
        [Key] 鍵
        [Stamp] 戳記
       *[other] { $title }
    }
context_optional-label = 選填的標籤，只在使用某些列印選項、內建圖示或網站時出現
context_term = 術語：許多地方都會用到
context_glossary = 詞彙表：{ $words }
context_plurals = 單複數：{ $pattern }
context_form = 數量為 { $number } 時的詞形
context_no-plurals = 單複數：請把 {"{"}n|one|many{"}"} 直接換成那個詞。
context_stale-english = 英文譯文待更新：它是依先前的原文翻譯的。
advice_editor = 請在「譯文」欄修改文字，「原文」欄維持原樣。
advice_translator =
    請把譯文填在「譯文」欄。各列可以排序、篩選。
    遇到 {"{"}n|card|cards{"}"}，只翻譯第一條直線後面的詞。
    stale：原文改過了。請修正譯文，或把「狀態」改成 done。
    draft：還沒有人確認過。請修正譯文，或把「狀態」改成 done。
advice_both =
    第一張工作表是遊戲本身的文字；Labels 是套件的固定用語，例如列印指南。
    請保留每個 {"{"}預留位置{"}"} 和表情符號：{"{"}cost{"}"} 會印成數字或名稱，詳見「出處」欄。
    請保留 **粗體** 和 *斜體* 的星號；清單維持一行一項。
    清空儲存格不會刪除任何內容。完成後請以 .xlsx 格式寄回。

## Finished pictures

help_size = 試算表卡牌或成品圖的尺寸。預設：依圖片判斷。
help_picture-bleed = 成品圖本身含有的出血。預設：依圖片大小判斷。
noun_some-files = { QUOTED($files) }{ $more ->
        [0] {""}
       *[other] 和另外 { $more } 個檔案
    }
noun_picture-and-more = 「{ $path }」{ $more ->
        [0] {""}
       *[other] 和另外 { $more } 張
    }
noun_picture-copies = 「{ $path }」印 { $count } 張
noun_picture-back = 「{ $back }」是「{ $path }」的牌背
picture-deck = 已把 { $count } 張圖片當成卡牌{ $back ->
        [none] 。沒有名為「back」的圖片，所以沒有共用的牌背。
       *[other] ，並以「{ $back }」為共用的牌背。
    }
picture-names = 依檔名判斷：{ $readings }{ $more ->
        [0] 。
       *[other] ，另有 { $more } 項依此類推。
    }
    .hint = 如果不是這個意思，請更改檔名。「pnp list」會列出每張卡牌。
picture-names_not-back = 這些圖片會印成卡牌，而不是牌背：{ noun_some-files }。
    .hint = 共用的牌背請命名為 back.png。Fox.png 專用的牌背是同一個資料夾裡的「Fox back.png」。
picture-names_twins = 這些圖片名稱相同，會各印成一張卡牌：{ noun_some-files }。
picture-backs = 依檔名，{ QUOTED($files) }是同一個牌背。
    .hint = 請只留一張，或連同各自的卡牌分別放進子資料夾。
picture-skipped = 這些檔案不被視為圖片，不會印出：{ noun_some-files }。
picture-skipped_format = pnp 無法讀取這些檔案的格式，所以不會印出：{ noun_some-files }。
    .hint = 請分別匯出成 PNG 或 JPEG 檔。
empty-deck_pictures = 這個資料夾裡只有牌背，沒有卡牌的圖片。
    .hint = 請在旁邊為每張卡牌放一張圖片。
picture-size = { $basis ->
        [pixels] 依圖片的像素數
        [shape] 依圖片的長寬比
        [dpi] 依圖片標示的解析度
       *[nothing] 把圖片等比例放進撲克牌的大小
    }，卡牌尺寸定為 { $size } mm{ $preset ->
        [none] {""}
       *[other] （{ $preset }）
    }。
    .hint = 要用其他尺寸，請指定 --size，或在 game.yaml 裡設定牌庫的「size」。
picture-bleed_deck = 這些圖片被視為每邊含有 { $bleed } mm 的出血，這部分會落在裁切線外：{ noun_picture-and-more }。
    .hint = 想完整印出，請指定 --picture-bleed none，或在牌庫寫上「picture_bleed: none」。
picture-no-bleed = 這些圖片被視為沒有出血，需要時會鏡射邊緣來補上：{ noun_picture-and-more }。
    .hint = 如果有出血要裁掉，請像 --picture-bleed 3 這樣指定，或在牌庫寫上「picture_bleed: 3mm」。
picture-turned = 這些圖片已旋轉 90 度以配合卡牌：{ noun_some-files }。
picture-shape = 這些圖片的長寬比和 { $size } mm 的卡牌不同，會完整印出並在兩側留白：{ noun_some-files }。
    .hint = 請裁切圖片、改用其他的 --size 或 --picture-bleed，或讓它們自成一個牌庫，例如放進子資料夾。
finished-picture = 「{ $path }」看起來是一整張卡牌，卻會縮小印在圖框裡。
    .hint = 要印成品圖，請在牌庫寫上 `template: picture`，或新增「template」欄，每一列都填「picture」。
missing-key_picture = 「{ $card }」有一面使用 `template: picture`，卻沒有「art」。
    .hint = 請指定圖片，或改用其他範本。
bad-picture-bleed = 「{ $text }」不是有效的出血寬度。
    .hint = 請填 20 mm 以內的長度，例如 3mm 或 0.125in，或填 none。
unused-option_picture-bleed = 指定了圖片的出血，但這個牌庫沒有成品圖。
    .hint = 它只適用於使用內附 `template: picture` 的卡牌和牌背。
unused-option_size = 沒有任何牌庫使用 `template: picture`，所以 --size 和 --picture-bleed 沒有作用。
    .hint = 請在 game.yaml 裡設定牌庫的「size」。
unused-option_loaded = 「size」和「picture_bleed」無法改變已經載入的遊戲。
    .hint = 請把它們傳給 pnp.load()。
no-folder_pictures = 圖片資料夾裡沒有可以翻譯的文字。
    .hint = 請先把它建立成遊戲：pnp new FOLDER --from { $folder }

## One-sided printers, cutting machines and print shops

help_one-sided = 給只能印單面的印表機：整套配件與規則書都印單面。
help_guides = 裁切線的樣式。預設：marks（角線）。
help_cut-files = 加上切割機用的 SVG 輪廓與定位標記。
help_calibrate_one-sided = 搭配 --save：這台印表機只能印單面。
bad-guides = 沒有「{ $value }」這種裁切線樣式。
conflicting-options_one-sided = --layout { $layout } 會印雙面，不能和 --one-sided 一起使用。
    .hint = 請去掉其中一個；卡牌需要兩面時，可改用 --layout fold。
conflicting-options_cut-files = --layout { $layout } 沒有地方放定位標記，不能和 --cut-files 一起使用。
    .hint = 請去掉其中一個。印表機只能印單面時，可用 --one-sided。
conflicting-options_combined = --layout single 的卡牌頁面和紙張大小不同，不能和 --combined 一起使用。
    .hint = 請去掉 --combined，把各個檔案分別交給印刷店。
conflicting-options_marks-margin = --cut-files 的定位標記會落在 { $margin } mm 的邊界裡。
    .hint = 請把 --margin 設為 { $most } 以下。
conflicting-options_marks-paper = { $paper } 紙太小，放不下 --cut-files 的定位標記。
    .hint = 請使用長寬都至少 { $least } mm 的紙。
conflicting-options_calibrate = 測試頁是雙面的，--one-sided 只能在儲存印表機時使用。
    .hint = 請加上 --save NAME，或去掉 --one-sided。
cut-by-hand = { $file } 沒有切割檔，因為有配件放不進 { $paper } 紙的定位標記之間。
    .hint = 請手工裁切，或改用較大的紙。
backs-left-out_deck = 牌庫「{ $deck }」的卡牌共用同一個牌背，--one-sided 不會印出牌背和上面的文字。
    .hint = 玩家需要看這些文字時，請加上 --layout fold。

## Themes

unknown-theme = 找不到主題「{ $name }」。
    .hint = 請選擇 { OR($names) }。
bad-color_theme = 主題的「{ $key }」不是顏色。
    .hint = 請寫成 "#2a7fb8"（要加引號），或 navy 之類的顏色名稱。
missing-key_theme = 主題缺少「name」。
hint_write-theme = 請寫成「theme: modern」或「theme: {"{"}name: modern, colors: {"{"}main: navy{"}}"}」。
template-syntax_fonts = 「fonts」只能有「title」和「body」，各填一個字型名稱或名稱清單。
help_theme = 外觀主題：fantasy、sci-fi、brush、noir、modern 或 none。預設：遊戲本身的主題。
result_try-theme = 想換個外觀，可以加上 --theme 並指定 { OR($names) }。

## Publishing

help_publish =
    產生網站，內含遊戲的套件、卡牌和規則。

    { help_without-game }
help_publish_output = 網站的資料夾。預設：output/site。
result_published = { NUMBER($kits) } 份套件，共 { NUMBER($files) } 個檔案、{ $size } MB。請開啟 { $index }，或上傳整個資料夾。
cannot-write_site = 這是一個檔案，但網站需要資料夾。
    .hint = 請用 -o 指定資料夾。
paper-left-out = 網站略過了一份 { $paper } 紙張的套件。{ $reason }
site-too-large = itch.io 最多接受 { NUMBER($files) } 個檔案、{ NUMBER($megabytes) } MB，這個網站超過了上限。
    .hint = 請改放到別的平台，或複製一份遊戲，減少語言或變體規則後再發布。
untranslated-site = 網站本身的部分文字沒有 { $language } 譯文。
    .hint = 請用「pnp translate -l { $language } --export FILE.xlsx」匯出，再翻譯 Labels 工作表裡 site_ 開頭的各列。

## A variant's changes to a board

unknown-route = 沒有「{ $name }」這條路線。
    .hint = 路線的 id 由兩端地點的 id 組成，例如「mill-pans」。新增的路線要寫「between」。

## Dice

small-words = 骰子「{ $id }」上的文字會印得非常小。
    .hint = 請縮短文字、改用圖案，或替骰子設定「size: { $size }mm」。

## Exporting mats and pads

export-size_aid = pnp 不知道印刷廠對「{ $id }」的尺寸要求，因此加上與撲克牌相同的出血。
    .hint = 請把「size」設成印刷廠提供的圖板或計分表尺寸，再拿檔案比對印刷廠的範本。

## 舊型印表機

help_flatten = 移除透明效果，適合列印很慢或記憶體不足的印表機。
setup_no-wheel = 上面提到的套件沒有適用於這個 Python 的預先編譯版本。請到 python.org 安裝 64 位元的 Python（如果目前用的是最新版，請改裝前一版），刪除 .venv 資料夾，再用該 Python 重新執行。
setup_no-wheel-arm = 上面提到的套件沒有適用於 ARM 版 Windows 的預先編譯版本。請到 python.org 安裝 x64 版的 Python（ARM 版 Windows 11 也能執行），刪除 .venv 資料夾，再用該 Python 重新執行。

## Importing a rule document

no-game_in-document = 這個檔案裡找不到遊戲：沒有卡牌表格或清單、沒有配件，也沒有註明人數的規則。
    .hint = 請把卡牌和張數寫成表格或清單，放在「事件卡」這類標題底下。
no-game_document = 這是規則文件，不是遊戲或試算表。
    .hint = 請先把它轉成遊戲：pnp new my-game --from "{ $path }"
bad-document = 這個檔案無法當作規則文件讀取。
    .hint = 請另存為沒有密碼的 Word（.docx）、Markdown 或純文字檔。
hint_fewer-levels = 請減少清單和引文的層數。
import-took = 已採用：{ $what }。
import-took_part = { $section ->
        [decks] 牌庫「{ $name }」，共 { $kinds } 種卡牌
        [tokens] 指示物「{ $name }」
        [dice] 骰子「{ $name }」
        [boards] 圖板「{ $name }」
       *[supplies] 「{ $name }」，由玩家自備
    }
import-took_title = 已採用：名稱「{ $name }」，語言 { $language }。
import-took_fact = 已採用：{ $key ->
        [players] 人數
        [minutes] 遊戲時間（分鐘）
        [age] 年齡
       *[credits] 設計者
    } { $value }。
import-took_print-table = 已採用：「{ $name }」在各人數下的數量。
import-assumed_title = 假設：文件沒有標題，遊戲暫名為「{ $name }」。
import-assumed_no-players = 假設：文件沒有寫人數，所有人數共用一份套件。
import-assumed_players = 假設：規則提到的人數是 { $players } 人，就以此為遊戲人數。
import-assumed_one-back = 假設：所有卡牌要洗在一起，所以各牌庫共用一種牌背。
import-assumed_most-players = 假設：文件沒有寫人數上限，暫定為 { $players } 人。
import-assumed_short-title = 假設：完整名稱放不進規則書的頁面，簡稱為「{ $name }」。
import-assumed_theme = 假設：主題「{ $theme }」適合這款遊戲。
import-assumed_alike = 假設：文件沒有進一步說明，{ $count } 張「{ $name }」全都相同。
import-assumed_shared = 假設：「{ $name }」的 { $total } 張，由沒寫張數的 { $kinds } 種卡牌平分。
import-assumed_count = 假設：「{ $header }」欄是張數，因為它加起來正好是標示的總數。
import-assumed_single = 假設：「{ $name }」中沒寫張數的 { $kinds } 種卡牌各 1 張。
import-assumed_scaled = 假設：人數較少時，「{ $name }」的每種卡牌按比例減少。
import-assumed_gap = 假設：表格沒有 { AND($counts) } 人的數量，沿用最接近的較多人數。
import-assumed_per-seat = 假設：每位玩家各有一個自己顏色的「{ $name }」。
import-assumed_marker = 假設：有一個起始玩家標記；遊戲至少要有一個配件，而文件沒有描述可列印的配件。
import-assumed_symbols = 假設：圖例沒有地圖上的{ AND(QUOTED($symbols)) }，直接以符號為名。
import-assumed_glyph = 假設：所有字型都沒有{ AND(QUOTED($signs)) }，改印「{ $stand_in }」。
import-assumed_size = 假設：「{ $name }」的尺寸用 { $size }，文字才放得下。
import-assumed_flattened = 假設：這段內容放不進規則書，改排成一般段落。
import-assumed_erratum = 假設：寫錯的是總數，已列入勘誤。{ $contradiction }
import-left_table = 保留為內文：欄名為{ QUOTED($header) }的表格。
import-left_drawing = 保留為內文：一幅示意圖，它不是附圖例的格子地圖。
import-left_figures = 保留為內文：{ QUOTED($names) }的數字，無法當作列印數量。
import-left_undescribed = 請自行製作：「{ $name }」。文件沒有寫上面要印什麼。
import-left_picture = 未收入：一張圖片。請把它放進 art/，再加到規則書裡。
import-left_part = 保留為內文：「{ $name }」無法印出。{ $fault }
import-left_key = 未收入：「{ $key }」無法印出。{ $fault }
import-left_prose = 保留為內文：其餘所有文字，都在規則書 { $file }。
import-unmended = 這個問題無法自動修正，「pnp check」會指出位置。{ $fault }

## What an imported game's files say

comment_imported =
    由 { $file } 轉成，註解裡的行號指的是該文件。規則書在 rules/。
    隨意修改後，在這個資料夾執行 `pnp build`。`pnp check` 會找出錯誤。
comment_line = 第 { $line } 行
comment_seat = 玩家 { $number }
comment_first-player = 起始玩家
comment_errata = 勘誤
comment_erratum = { $name }：原規則寫的是 { $stated }，但{ $kind ->
        [boards] 地圖上實際有
       *[decks] 卡牌加起來是
    } { $found }。

## Icons

missing-file_icon = 找不到名為「{ $name }」的圖示或檔案。
    .hint = 請用這個指令搜尋圖示：pnp icons 關鍵字
missing-file_bare-icon = 找不到檔案「{ $name }」。
    .hint = 若要用內建圖示，請寫成 icon:{ $name }。
no-icons = 沒有符合「{ $words }」的圖示。
    .hint = 請改用常見事物的名稱，例如劍、金幣、樹；用英文能找到更多。
hint_icons = 是不是要用 { OR($names) }？「pnp icons 關鍵字」可以找到更多。
result_icons = 找到 { NUMBER($count) } 個圖示。用法：art: icon:{ $name }，或在文字裡寫 { "{" }icon:{ $name }{ "}" }。
help_icons = 用中文或英文關鍵字搜尋內建圖示。

## JSON files

bad-json =
    { $wanted ->
        [comma] JSON 格式有誤：這裡少了逗號或右括號。
        [key] JSON 格式有誤：這裡應該是用雙引號括住的鍵。
        [colon] JSON 格式有誤：這裡少了冒號。
        [escape] JSON 格式有誤：這段文字裡的反斜線無法組成字元。
       *[value] JSON 格式有誤：這裡應該有一個值。
    }
    .hint = 鍵和文字都要用半形雙引號括住；裡面的引號和反斜線，前面要再加一個反斜線。
bad-json_twice = 同一個物件裡，「{ $key }」出現了兩次。
    .hint = 請只留下一個。
bad-json_no-list = 這個 JSON 檔裡沒有卡牌清單。
    .hint = 請寫成清單，每張牌一個物件：[{ "{" }"名稱": "衝刺", "數量": 2{ "}" }]。
bad-json_mixed = 這一項和清單裡其他項目的種類不同。
    .hint = 請全部寫成物件，或全部寫成儲存格的清單。
bad-json_nested = 這個值的層次太深，無法印在牌上。
    .hint = 請改成文字、數字，或由它們組成的清單。
cannot-edit_kind = pnp 能讀取 { $path }，但無法修改這種檔案，所以沒有寫入任何內容。
    .hint = 請用原本的軟體編輯，或另存成 .xlsx 或 .csv 再使用。

## 在工作台編輯

changed-elsewhere = { $path } 剛才在別處被修改過，所以沒有寫入。
    .hint = 頁面顯示的是檔案目前的內容。如果仍要修改，請再改一次。
cannot-undo = 這項修改太久了，無法復原。
too-large_request = 頁面一次最多只能傳送 { $amount } MB。
    .hint = 更大的檔案請自行複製到遊戲資料夾。
bad-name_folder = 「{ $name }」不能當作資料夾名稱。
    .hint = 請用不含斜線的簡單名稱，例如 my-game。
no-game_served = 這個工作台沒有開啟遊戲「{ $name }」。
    .hint = 請重新載入頁面。
cannot-edit_file = 無法在其餘內容原封不動的情況下儲存 { $path }，所以沒有寫入。
    .hint = 請用其他程式把它存成 UTF-8，再試一次。
cannot-edit_encoding = { $path } 的編碼是 { $encoding }，存不下「{ $text }」，所以沒有寫入。
    .hint = 請把檔案存成 UTF-8，再試一次。
cannot-edit_yaml = 這樣會連帶改到 { $path } 的其他內容，所以沒有寫入。
    .hint = 這幾行可能透過錨點（&name）與其他卡牌共用。請用文字編輯器修改。
cannot-edit_sheet = 這樣修改後，{ $path } 讀出來的內容會與預期不同，所以沒有寫入。
    .hint = 空白的列，或看起來像標題、合計的列，都不算卡牌。合併的儲存格和帶有圖片或註解的列，請用試算表軟體修改。舊編碼的 CSV 檔案請先存成 UTF-8。
cannot-edit_formula = 這個儲存格是公式，所以沒有寫入。
    .hint = 請用試算表軟體修改。
cannot-edit_last-row = 工作表至少要留一張卡牌。
    .hint = 請先新增另一張卡牌。
bad-name_field = 「{ $name }」不能當作欄位名稱。
too-large_cell = 一個儲存格最多只能有 { NUMBER($most) } 個字元。
bad-picture_dropped = 「{ $name }」不是 pnp 能讀取的圖片。
    .hint = 請使用 PNG、JPEG、WebP 或 SVG 檔案。

## Slips that are not where they show

fault_of-many = { $first }用這個範本繪製的另外 { $others } 件也一樣。
    .hint = 這麼多配件不太可能同時寫錯，請先檢查範本的這個地方。
piece-too-large_margin = { $margin } mm 的邊界太大了。{ $what }需要 { $width } x { $height } mm，但 { $paper } 紙只剩 { $page_width } x { $page_height } mm。
    .hint = 請把邊界設在 { $most } mm 以內。家用印表機需要 4 到 6.5 mm。

## The kit that a user of the workbench has

bad-baseline_page = 找不到版次代碼為「{ $code }」的套件：沒有在這裡下載過，output 資料夾裡也沒有。
    .hint = 請核對印在紙邊的代碼，或選擇該套件的 manifest.json。

## Starting a game on the page

too-large_start = 建立遊戲時最多只能用 { NUMBER($most) } 個檔案，合計 { $amount } MB。
    .hint = 請先用較少或較小的圖片，其餘的之後再加。
bad-start_kind = { $count ->
        [0] 這裡沒有可以用來建立遊戲的檔案。
       *[other] 無法用{ QUOTED($names) }建立遊戲。
    }
    .hint = 請提供試算表（CSV、XLSX、ODS、XLS、JSON）、規則文件（DOCX、Markdown、純文字）或圖片。
bad-start_several = 建立遊戲只需要一份試算表或文件，這裡卻有好幾份：{ QUOTED($names) }。
    .hint = 請只提供一份；它用到的圖片可以一起提供。
bad-start_twice = 有兩個檔案都叫做「{ $name }」。
    .hint = 請把其中一個改名。
bad-start_game = 這裡面有 game.yaml，已經是一款遊戲了。
    .hint = 請這樣開啟：pnp serve 資料夾
import-left_files = 有 { NUMBER($count) } 個檔案沒有用到，包括{ QUOTED($names) }。

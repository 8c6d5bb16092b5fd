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
unknown-variant_of-game = 《{ $game }》沒有「{ $name }」這個變體規則。
    .hint = 這款遊戲沒有任何變體規則。
unsupported-players_any = { $subject }沒有設定人數。
    .hint = 請不要指定人數。{ hint_variant-takes }
unsupported-players_count = { $subject }適合 { $counts } 人，不能 { $players } 人玩。
    .hint = { $several ->
        [true] 請在 { $counts } 人之中選擇。
       *[false] 請選 { $counts } 人。
    }{ hint_variant-takes }
hint_variant-takes = { $other ->
        [none] {""}
       *[other] 變體規則「{ $other }」可以 { $players } 人玩。
    }
noun_variant-of = 《{ $game }》的變體規則「{ $id }」

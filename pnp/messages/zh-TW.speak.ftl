## Help

help_without-game = 未指定 GAME 時，使用這個資料夾裡的遊戲；若沒有，則使用內附的遊戲。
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
help_calibrate_lang = 測試頁的語言：en（預設）、zh-TW 或 zh-CN。
help_check_json = 以 JSON 輸出檢查結果。
help_check_strict = 有警告也算不通過。
help_export_to = The Game Crafter、MakePlayingCards 或 Tabletop Simulator。
help_export_lang = 語言。預設：遊戲的原文。
help_export_variant = 匯出這個變體規則的配件。
help_export_url = tts 專用：圖檔要放的網址。預設：這台電腦。
help_list_lang = 語言。預設：遊戲的原文。
help_list_variant = 列出這個變體規則專用的配件。
help_list_json = 以 JSON 輸出清單。
help_new_from = 試算表、圖片資料夾，或要複製的內附遊戲。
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

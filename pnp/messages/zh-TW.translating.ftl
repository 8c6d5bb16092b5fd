## Translating: fallbacks, editors and records

unknown-language_fallback = 遊戲沒有「{ $text }」這個語言，無法當作備用語言。
    .hint = 請改寫成 { OR($known) }，或先用「pnp translate -l TAG」建立該語言。
fallback-cycle = 這些語言的備用語言繞成了一圈：{ $chain }。
    .hint = 請從其中一個檔案移除「fallback」。原文一定排在最後，不必另外指定。
untranslated-labels_fallback = 套件的固定標籤還沒全部譯成 { $language }，因此印出 { $printed } 的標籤。
    .hint = 「pnp translate」會把它們加進 locales/{ $language }.yaml，供你翻譯。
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
context_label = 套件的固定標籤：{ $name }
context_term = 術語：許多地方都會用到
context_glossary = 詞彙表：{ $words }
context_plurals = 單複數：{ $pattern }
context_form = 數量為 { $number } 時的詞形
context_no-plurals = 單複數：請把 {"{"}n|one|many{"}"} 直接換成那個詞。
context_stale-english = 英文譯文待更新：它是依先前的原文翻譯的。
advice_editor = 請在 Translation 欄修改文字，Source 欄維持原樣。
advice_translator =
    請把譯文填在 Translation 欄。各列可以排序、篩選。
    遇到 {"{"}n|card|cards{"}"}，只翻譯第一條直線後面的詞。
    stale：原文改過了。請修正譯文，或把 Status 改成 done。
    draft：還沒有人確認過。請修正譯文，或把 Status 改成 done。
advice_both =
    第一張工作表是遊戲本身的文字；Labels 是套件的固定用語，例如列印指南。
    請保留每個 {"{"}預留位置{"}"} 和表情符號：{"{"}cost{"}"} 會印成數字或名稱，詳見 Context 欄。
    請保留 **粗體** 和 *斜體* 的星號；清單維持一行一項。
    清空儲存格不會刪除任何內容。完成後請以 .xlsx 格式寄回。

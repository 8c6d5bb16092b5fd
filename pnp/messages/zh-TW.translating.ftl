## Translating: fallbacks, editors and records

unknown-language_fallback = 遊戲沒有「{ $text }」這個語言，無法當作備用語言。
    .hint = 請改寫成 { OR($known) }，或先用「pnp translate -l TAG」建立該語言。
fallback-cycle = 這些語言的備用語言繞成了一圈：{ $chain }。
    .hint = 請從其中一個檔案移除「fallback」。原文一定排在最後，不必另外指定。
untranslated-labels_fallback = 套件的固定標籤還沒全部譯成 { $language }，因此印出 { $printed } 的標籤。
    .hint = 「pnp translate」會把它們加進 locales/{ $language }.yaml，供你翻譯。
stale-translation_deleted = 這段文字引用的 { $typed } 已不在遊戲裡，因此不會印出。
    .hint = 請修正它；若原文已刪除，就一併移除。「pnp translate -l { $language }」會列出有哪些變動。
hint_origin-of-file = 請指定那款遊戲；若這是它的副本，請在 game.yaml 加上「origin: { $found }」。
hint_origin = 請指定同一款遊戲的套件；若這是它的副本，請在 game.yaml 加上「origin: { $earlier }」。
hint_record = 請執行這個指令，日後原文一改，這些譯文就會標為過時：{ $command }
edit-conflict = 匯出之後，遊戲裡的「{ $key }」已經改過或刪除，因此略過這筆修改。
    .hint = 請重新匯出再改一次，或直接修改遊戲的檔案。
cannot-update_source = 無法單獨修改 { $place } 的「{ $key }」，因此沒有寫入任何檔案。
    .hint = 它可能與其他文字共用、由公式算出，或是檔案的編碼存不下某個字。請到該處手動修改，再匯入一次。
bad-edit = 這筆修改會讓遊戲出錯，因此沒有寫入任何檔案：{ $reason }
    .hint = 請修正或清空這個儲存格，再匯入一次。
workbench_read-only = 內附的遊戲不能修改。
    .hint = 請先建立副本：pnp new FOLDER --from { $name }
help_check_language = 只檢查這個語言。預設：全部。
hint_edit-source = 請指定要譯成的語言。若要交給編輯校對原文，請執行：pnp translate -l { $language } --export FILE.xlsx
hint_edited-number = 預留位置會跟著遊戲的數值變動，直接打上的數字不會。
comment_fallback = 缺少譯文時若想改印別的語言，請加上一行，例如：fallback: en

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

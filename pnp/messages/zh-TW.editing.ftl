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

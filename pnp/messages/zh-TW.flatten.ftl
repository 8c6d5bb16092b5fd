## 舊型印表機

help_flatten = 移除透明效果，適合列印很慢或記憶體不足的印表機。
setup_no-wheel = 上面提到的套件沒有適用於這個 Python 的預先編譯版本。請到 python.org 安裝 64 位元的 Python（如果目前用的是最新版，請改裝前一版），刪除 .venv 資料夾，再用該 Python 重新執行。
setup_no-wheel-arm = 上面提到的套件沒有適用於 ARM 版 Windows 的預先編譯版本。請到 python.org 安裝 x64 版的 Python（ARM 版 Windows 11 也能執行），刪除 .venv 資料夾，再用該 Python 重新執行。

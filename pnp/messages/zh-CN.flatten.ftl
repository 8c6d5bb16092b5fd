## 老式打印机

help_flatten = 去除透明效果，适合打印很慢或内存不足的打印机。
setup_no-wheel = 上面提到的库没有适用于这个 Python 的预编译版本。请到 python.org 安装 64 位的 Python（如果现在用的是最新版，请改装上一版），删除 .venv 文件夹，再用该 Python 重新运行。
setup_no-wheel-arm = 上面提到的库没有适用于 ARM 版 Windows 的预编译版本。请到 python.org 安装 x64 版的 Python（ARM 版 Windows 11 也能运行），删除 .venv 文件夹，再用该 Python 重新运行。

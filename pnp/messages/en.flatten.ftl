## Old printers

help_flatten = Remove transparency, for a printer that is slow or runs out of memory.
setup_no-wheel = A library named above has no ready-made build for this Python. Install a 64-bit Python from python.org, one version older if yours is the newest; then delete the .venv folder and run this again with that Python.
setup_no-wheel-arm = A library named above has no ready-made build for Python on Windows on ARM. Install the x64 Python from python.org, which Windows 11 on ARM runs too; then delete the .venv folder and run this again with that Python.

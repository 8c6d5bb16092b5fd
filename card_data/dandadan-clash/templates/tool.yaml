format: 1
extends: panel

"""Calls the stages and tools in order. Knows nothing of terminals or HTTP."""

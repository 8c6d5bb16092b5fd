"""One module for each thing that gets printed."""

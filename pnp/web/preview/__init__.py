"""What only the page needs: a game being edited, as data and pictures."""

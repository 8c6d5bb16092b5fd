"""A game as a static web site. `rules_html` and `phrases` also serve other pages."""

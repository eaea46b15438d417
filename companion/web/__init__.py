"""Flask: the app factory, a blueprint a screen, the JSON API and the static files."""

"""Page templates, stylesheets and message catalogues."""

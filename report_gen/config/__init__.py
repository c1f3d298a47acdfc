"""Settings: what they are (`schema`), and how a YAML file becomes them (`loading`)."""

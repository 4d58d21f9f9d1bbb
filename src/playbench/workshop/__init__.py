"""Where the models and sounds are made. Needs the `workshop` extra and a checkout."""

"""Scene prompts, inverted stakes, and the one module that talks to a model."""

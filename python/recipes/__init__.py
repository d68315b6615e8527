"""How the bundled models are built. Not shipped."""

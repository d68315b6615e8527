"""`sentilog learn`: drafts a pack for a new domain."""

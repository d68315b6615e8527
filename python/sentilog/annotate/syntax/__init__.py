"""Text in, dependency trees out. The only folder that imports stanza."""

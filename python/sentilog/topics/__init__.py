"""`sentilog topics`: discovers what people talk about. Gather, group and name are separate steps."""

"""Graphs as plain data: what `dynamo_export` and `cache_compile` write. docs/torchair.md has the format."""

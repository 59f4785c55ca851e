"""The backends of torch.compile. See docs/graph-mode.md.

This file imports nothing: Dynamo takes seconds to load.
"""

"""The graph compiler: an IR, its passes, a memory plan, and the programs that csrc/graph runs.

The JAX plugin ships a copy of this package, so it imports nothing but the standard library and, by relative
names, itself. See docs/compiler.md.
"""

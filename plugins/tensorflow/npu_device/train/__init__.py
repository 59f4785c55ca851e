from . import optimizer

__all__ = ["optimizer"]

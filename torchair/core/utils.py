"""`logger`, which at INFO tells of each graph compiled, file written and cache read."""

import logging
import sys

__all__ = ["logger"]

logger = logging.getLogger("torchair")
# It has a handler so that `logger.setLevel` is all that a script needs.
_handler = logging.StreamHandler(sys.stdout)
_handler.setFormatter(logging.Formatter("[%(levelname)s] TORCHAIR %(asctime)s %(message)s"))
logger.addHandler(_handler)
logger.setLevel(logging.ERROR)

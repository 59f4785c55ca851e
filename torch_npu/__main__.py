import sys

from torch_npu._commands import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

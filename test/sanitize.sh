#!/usr/bin/env bash
# Builds the package with sanitizers into build/NAME, and runs tests against that copy.
#   test/sanitize.sh address|thread PYTEST_ARGUMENTS...
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
python=$root/.venv/bin/python
sanitizer=$1
shift

SANITIZE=$sanitizer "$python" "$root/csrc/build.py"
cd "$root"
find torch_npu -name '*.py' -exec cp --parents --target-directory="build/$sanitizer" {} +
cd "build/$sanitizer"
rm -f report.*

# Python is not built with them. It does not load the C++ library either, whose `throw` they must wrap.
runtime=$([ "$sanitizer" = address ] && echo libasan.so || echo libtsan.so)
preload="$(c++ -print-file-name=$runtime) $(c++ -print-file-name=libstdc++.so)"
common="log_path=$PWD/report:allocator_may_return_null=1"
# Python leaks by design; test/reliability looks for our leaks. One test reads a device address on purpose.
export ASAN_OPTIONS="$common:detect_leaks=0:handle_segv=0:quarantine_size_mb=64"
export UBSAN_OPTIONS="$common:print_stacktrace=1"
# ThreadSanitizer cannot see the atomics inside torch's libraries.
export TSAN_OPTIONS="$common:ignore_noninstrumented_modules=1:die_after_fork=0"
status=0
PYTHONPATH=$PWD LD_PRELOAD=$preload "$python" -m pytest --rootdir="$root" "${@/#test\//$root/test/}" || status=$?

if grep -E 'ERROR|WARNING: Thread|runtime error' report.* 2>/dev/null; then
  echo "The whole reports are in build/$sanitizer."
  exit 1
fi
exit $status

#!/bin/sh
# Checks and times each kind of kernel on the first GPU. Each has a process of its own, so a fault spoils only its row.

check="$(dirname "$0")/check"
# Else cuBLAS may be told to use tensor cores.
export NVIDIA_TF32_OVERRIDE=0

"$check" --header || exit 1
status=0
for kernel in $("$check" --list); do
  timeout 120 "$check" "$kernel"
  case $? in
    0) ;;
    3) status=1 ;;
    *) status=1; printf '%-14s did not finish\n' "$kernel" ;;
  esac
done
if [ $status = 0 ]; then echo "All results are the CPU's."; else echo "Some results are not the CPU's."; fi
exit $status

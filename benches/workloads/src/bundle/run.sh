#!/bin/sh
# Checks and times each kind of kernel on the first GPU. Each has a process of its own, so a fault spoils only its row.

check="$(dirname "$0")/check"
# Else cuBLAS may be told to use tensor cores.
export NVIDIA_TF32_OVERRIDE=0

"$check" --header || exit 1
status=0
verdict="All results are the CPU's."
end=$(($(date +%s) + 285))
for kernel in $("$check" --list); do
  left=$((end - $(date +%s)))
  timeout $((left < 1 ? 1 : left < 120 ? left : 120)) "$check" "$kernel"
  case $? in
    0) ;;
    3) status=1 verdict="Some results are not the CPU's." ;;
    *)
      printf '%-14s did not finish\n' "$kernel"
      [ $status = 1 ] || status=1 verdict="Some kernels did not finish."
      ;;
  esac
done
echo "$verdict"
exit $status

; Where the files of sparse tensors are.

declare i32 @snprintf(ptr, i64, ptr, ...)
declare void @exit(i32)

@text.tensor.variable = private constant [11 x i8] c"TENSOR%llu\00"
@text.tensor.unset = private constant [35 x i8] c"error: the variable %s is not set\0A\00"

; The value of the environment variable `TENSOR` and that number.
define linkonce ptr @getTensorFilename(i64 %number) {
start:
  %name = alloca [32 x i8]
  call i32 (ptr, i64, ptr, ...) @snprintf(ptr %name, i64 32, ptr @text.tensor.variable, i64 %number)
  %path = call ptr @getenv(ptr %name)
  %is_unset = icmp eq ptr %path, null
  br i1 %is_unset, label %fail, label %give
fail:
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @text.tensor.unset, ptr %name)
  call void @exit(i32 1)
  unreachable
give:
  ret ptr %path
}

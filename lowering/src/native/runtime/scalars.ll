; Printing numbers and marks, and reading the clock.

declare i32 @printf(ptr, ...)
declare i32 @dprintf(i32, ptr, ...)
declare i32 @fflush(ptr)
declare i32 @putchar(i32)
declare i32 @clock_gettime(i32, ptr)
declare ptr @getenv(ptr)

@text.signed = private constant [5 x i8] c"%lld\00"
@text.unsigned = private constant [5 x i8] c"%llu\00"
@text.float = private constant [3 x i8] c"%g\00"
@text.string = private constant [3 x i8] c"%s\00"
@text.open = private constant [3 x i8] c"( \00"
@text.close = private constant [3 x i8] c" )\00"
@text.comma = private constant [3 x i8] c", \00"
@text.flops = private constant [11 x i8] c"%f GFLOPS\0A\00"

define linkonce void @printI64(i64 %x) {
  call i32 (ptr, ...) @printf(ptr @text.signed, i64 %x)
  ret void
}

define linkonce void @printU64(i64 %x) {
  call i32 (ptr, ...) @printf(ptr @text.unsigned, i64 %x)
  ret void
}

define linkonce void @printF64(double %x) {
  call i32 (ptr, ...) @printf(ptr @text.float, double %x)
  ret void
}

define internal void @float.print(float %x) {
  %wide = fpext float %x to double
  call i32 (ptr, ...) @printf(ptr @text.float, double %wide)
  ret void
}

define linkonce void @printF32(float %x) {
  call void @float.print(float %x)
  ret void
}

define linkonce void @printF16(i16 %bits) {
  %x = call float @half.widen(i16 %bits)
  call void @float.print(float %x)
  ret void
}

define linkonce void @printBF16(i16 %bits) {
  %x = call float @bfloat.widen(i16 %bits)
  call void @float.print(float %x)
  ret void
}

define linkonce void @printString(ptr %text) {
  call i32 (ptr, ...) @printf(ptr @text.string, ptr %text)
  ret void
}

define linkonce void @printOpen() {
  call i32 (ptr, ...) @printf(ptr @text.open)
  ret void
}

define linkonce void @printClose() {
  call i32 (ptr, ...) @printf(ptr @text.close)
  ret void
}

define linkonce void @printComma() {
  call i32 (ptr, ...) @printf(ptr @text.comma)
  ret void
}

define linkonce void @printNewline() {
  call i32 @putchar(i32 10)
  ret void
}

define linkonce void @printFlops(double %flops) {
  %billions = fdiv double %flops, 1.0e9
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @text.flops, double %billions)
  ret void
}

; Nanoseconds since 1970.
define internal i64 @clock.now() {
  %time = alloca [2 x i64]
  call i32 @clock_gettime(i32 0, ptr %time)
  %both = load [2 x i64], ptr %time
  %seconds = extractvalue [2 x i64] %both, 0
  %rest = extractvalue [2 x i64] %both, 1
  %whole = mul i64 %seconds, 1000000000
  %now = add i64 %whole, %rest
  ret i64 %now
}

define linkonce i64 @_mlir_ciface_nanoTime() {
  %now = call i64 @clock.now()
  ret i64 %now
}

define linkonce double @rtclock() {
  %now = call i64 @clock.now()
  %nanoseconds = sitofp i64 %now to double
  %seconds = fdiv double %nanoseconds, 1.0e9
  ret double %seconds
}

; The result of an entry, as mlir-runner prints it. Each gives a negative number if it cannot write.

@text.result.signed = private constant [6 x i8] c"%lld\0A\00"
@text.result.unsigned = private constant [6 x i8] c"%llu\0A\00"
@text.result.finite = private constant [4 x i8] c"%e\0A\00"
@text.result.infinite = private constant [4 x i8] c"%E\0A\00"
@text.result.nan = private constant [5 x i8] c"nan\0A\00"

define internal i32 @result.signed(i64 %x) {
  %count = call i32 (i32, ptr, ...) @dprintf(i32 1, ptr @text.result.signed, i64 %x)
  ret i32 %count
}

define internal i32 @result.unsigned(i64 %x) {
  %count = call i32 (i32, ptr, ...) @dprintf(i32 1, ptr @text.result.unsigned, i64 %x)
  ret i32 %count
}

define internal i32 @result.float(double %x) {
  %size = call double @llvm.fabs.f64(double %x)
  %is_infinite = fcmp oeq double %size, 0x7FF0000000000000
  %is_nan = fcmp uno double %x, %x
  %number = select i1 %is_infinite, ptr @text.result.infinite, ptr @text.result.finite
  %format = select i1 %is_nan, ptr @text.result.nan, ptr %number
  %count = call i32 (i32, ptr, ...) @dprintf(i32 1, ptr %format, double %x)
  ret i32 %count
}

; Printing and comparing one element of a memref. Printing goes to standard error if `is_error`.

@text.character = private constant [3 x i8] c"%c\00"
@text.complex = private constant [8 x i8] c"(%g,%g)\00"

define internal void @say(i1 %is_error, ptr %format, i64 %x) {
  br i1 %is_error, label %error, label %output
error:
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr %format, i64 %x)
  ret void
output:
  call i32 (ptr, ...) @printf(ptr %format, i64 %x)
  ret void
}

define internal void @say.floats(i1 %is_error, ptr %format, double %x, double %y) {
  br i1 %is_error, label %error, label %output
error:
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr %format, double %x, double %y)
  ret void
output:
  call i32 (ptr, ...) @printf(ptr %format, double %x, double %y)
  ret void
}

; MLIR prints a byte as a character.
define internal void @print.i8(i1 %is_error, ptr %at) {
  %x = load i8, ptr %at
  %wide = sext i8 %x to i64
  call void @say(i1 %is_error, ptr @text.character, i64 %wide)
  ret void
}

define internal void @print.i16(i1 %is_error, ptr %at) {
  %x = load i16, ptr %at
  %wide = sext i16 %x to i64
  call void @say(i1 %is_error, ptr @text.signed, i64 %wide)
  ret void
}

define internal void @print.i32(i1 %is_error, ptr %at) {
  %x = load i32, ptr %at
  %wide = sext i32 %x to i64
  call void @say(i1 %is_error, ptr @text.signed, i64 %wide)
  ret void
}

define internal void @print.i64(i1 %is_error, ptr %at) {
  %x = load i64, ptr %at
  call void @say(i1 %is_error, ptr @text.signed, i64 %x)
  ret void
}

define internal void @print.index(i1 %is_error, ptr %at) {
  %x = load i64, ptr %at
  call void @say(i1 %is_error, ptr @text.unsigned, i64 %x)
  ret void
}

define internal void @print.f16(i1 %is_error, ptr %at) {
  %bits = load i16, ptr %at
  %x = call float @half.widen(i16 %bits)
  %wide = fpext float %x to double
  call void @say.floats(i1 %is_error, ptr @text.float, double %wide, double 0.0)
  ret void
}

define internal void @print.bf16(i1 %is_error, ptr %at) {
  %bits = load i16, ptr %at
  %x = call float @bfloat.widen(i16 %bits)
  %wide = fpext float %x to double
  call void @say.floats(i1 %is_error, ptr @text.float, double %wide, double 0.0)
  ret void
}

define internal void @print.f32(i1 %is_error, ptr %at) {
  %x = load float, ptr %at
  %wide = fpext float %x to double
  call void @say.floats(i1 %is_error, ptr @text.float, double %wide, double 0.0)
  ret void
}

define internal void @print.f64(i1 %is_error, ptr %at) {
  %x = load double, ptr %at
  call void @say.floats(i1 %is_error, ptr @text.float, double %x, double 0.0)
  ret void
}

define internal void @print.c32(i1 %is_error, ptr %at) {
  %x = load <2 x float>, ptr %at, align 4
  %wide = fpext <2 x float> %x to <2 x double>
  %real = extractelement <2 x double> %wide, i32 0
  %imaginary = extractelement <2 x double> %wide, i32 1
  call void @say.floats(i1 %is_error, ptr @text.complex, double %real, double %imaginary)
  ret void
}

define internal void @print.c64(i1 %is_error, ptr %at) {
  %wide = load <2 x double>, ptr %at, align 8
  %real = extractelement <2 x double> %wide, i32 0
  %imaginary = extractelement <2 x double> %wide, i32 1
  call void @say.floats(i1 %is_error, ptr @text.complex, double %real, double %imaginary)
  ret void
}

declare i32 @memcmp(ptr, ptr, i64)

define internal i1 @equal.bits(ptr %actual, ptr %expected, i64 %size) {
  %order = call i32 @memcmp(ptr %actual, ptr %expected, i64 %size)
  %is_equal = icmp eq i32 %order, 0
  ret i1 %is_equal
}

; Both are finite, and the relative error is at most 1e-6.
define internal i1 @equal.f32(ptr %actual, ptr %expected, i64 %size) {
  %x = load float, ptr %actual
  %y = load float, ptr %expected
  %difference = fsub float %x, %y
  %error = call float @llvm.fabs.f32(float %difference)
  %scale = call float @llvm.fabs.f32(float %y)
  %limit = fmul float %scale, 0x3EB0C6F7A0000000
  %is_near = fcmp ole float %error, %limit
  %is_finite = fcmp one float %scale, 0x7FF0000000000000
  %is_equal = and i1 %is_near, %is_finite
  ret i1 %is_equal
}

; Both are finite, and the relative error is at most 1e-12.
define internal i1 @equal.f64(ptr %actual, ptr %expected, i64 %size) {
  %x = load double, ptr %actual
  %y = load double, ptr %expected
  %difference = fsub double %x, %y
  %error = call double @llvm.fabs.f64(double %difference)
  %scale = call double @llvm.fabs.f64(double %y)
  %limit = fmul double %scale, 1.0e-12
  %is_near = fcmp ole double %error, %limit
  %is_finite = fcmp one double %scale, 0x7FF0000000000000
  %is_equal = and i1 %is_near, %is_finite
  ret i1 %is_equal
}

define internal i1 @equal.c32(ptr %actual, ptr %expected, i64 %size) {
  %x = load <2 x float>, ptr %actual, align 4
  %y = load <2 x float>, ptr %expected, align 4
  %parts = fcmp oeq <2 x float> %x, %y
  %is_equal = call i1 @llvm.vector.reduce.and.v2i1(<2 x i1> %parts)
  ret i1 %is_equal
}

define internal i1 @equal.c64(ptr %actual, ptr %expected, i64 %size) {
  %x = load <2 x double>, ptr %actual, align 8
  %y = load <2 x double>, ptr %expected, align 8
  %parts = fcmp oeq <2 x double> %x, %y
  %is_equal = call i1 @llvm.vector.reduce.and.v2i1(<2 x i1> %parts)
  ret i1 %is_equal
}

; How a program that runs without mg finds the driver.

declare ptr @dlopen(ptr, i32)
declare ptr @dlsym(ptr, ptr)
declare ptr @dlerror()

@text.library = private constant [13 x i8] c"libcuda.so.1\00"
@text.no_driver = private constant [59 x i8] c"error: there is no CUDA driver to reach a GPU through: %s\0A\00"

define internal ptr @cuda.find(ptr %name) {
  %library = call ptr @dlopen(ptr @text.library, i32 2) ; RTLD_NOW
  %is_missing = icmp eq ptr %library, null
  br i1 %is_missing, label %missing, label %loaded
missing:
  %why = call ptr @dlerror()
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @text.no_driver, ptr %why)
  call void @cuda.quit()
  unreachable
loaded:
  %function = call ptr @dlsym(ptr %library, ptr %name)
  ret ptr %function
}

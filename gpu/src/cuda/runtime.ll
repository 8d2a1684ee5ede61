; MLIR's `mgpu*` functions. Each `@driver.NAME` calls the driver's function of that name, and checks its result.

declare i32 @dprintf(i32, ptr, ...)
declare i32 @fflush(ptr)
declare void @_exit(i32)

@text.failed = private constant [33 x i8] c"error: %s failed with %s (%d)\0A%s\00"
@text.lacks = private constant [33 x i8] c"error: the CUDA driver lacks %s\0A\00"
@text.unknown = private constant [17 x i8] c"an unknown error\00"
@text.no_gpu = private constant [35 x i8] c"there is no GPU that CUDA can use\0A\00"
@text.error_name = private constant [15 x i8] c"cuGetErrorName\00"

@address.cuGetErrorName = internal global ptr null
@cuda.ordinal = internal global i32 0
@cuda.context = internal global ptr null
; What the driver has to say about PTX that it refuses.
@cuda.log = internal global [4096 x i8] zeroinitializer

define internal void @cuda.quit() {
  call i32 @fflush(ptr null)
  call void @_exit(i32 1)
  unreachable
}

; The driver's function `name`, which `cache` keeps.
define internal ptr @cuda.function(ptr %cache, ptr %name) noinline {
  %known = load atomic ptr, ptr %cache acquire, align 8
  %is_new = icmp eq ptr %known, null
  br i1 %is_new, label %find, label %cached
cached:
  ret ptr %known
find:
  %function = call ptr @cuda.find(ptr %name)
  store atomic ptr %function, ptr %cache release, align 8
  %is_missing = icmp eq ptr %function, null
  br i1 %is_missing, label %missing, label %found
found:
  ret ptr %function
missing:
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @text.lacks, ptr %name)
  call void @cuda.quit()
  unreachable
}

define internal void @cuda.check(ptr %call, i32 %status) noinline {
  %place = alloca ptr
  %is_fine = icmp eq i32 %status, 0
  br i1 %is_fine, label %fine, label %failed
fine:
  ret void
failed:
  %function = call ptr @cuda.function(ptr @address.cuGetErrorName, ptr @text.error_name)
  %naming = call i32 %function(i32 %status, ptr %place)
  %is_named = icmp eq i32 %naming, 0
  %given = load ptr, ptr %place
  %name = select i1 %is_named, ptr %given, ptr @text.unknown
  %has_no_gpu = icmp eq i32 %status, 100 ; CUDA_ERROR_NO_DEVICE
  %detail = select i1 %has_no_gpu, ptr @text.no_gpu, ptr @cuda.log
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @text.failed, ptr %call, ptr %name, i32 %status, ptr %detail)
  call void @cuda.quit()
  unreachable
}

; Makes the device's context that of this thread. Two threads that both get here first are given the same context.
define internal void @cuda.enter() noinline {
start:
  %device_place = alloca i32
  %context_place = alloca ptr
  %known = load atomic ptr, ptr @cuda.context acquire, align 8
  %is_first = icmp eq ptr %known, null
  br i1 %is_first, label %first, label %ready
first:
  call void @driver.cuInit(i32 0)
  %ordinal = load i32, ptr @cuda.ordinal
  call void @driver.cuDeviceGet(ptr %device_place, i32 %ordinal)
  %device = load i32, ptr %device_place
  call void @driver.cuDevicePrimaryCtxRetain(ptr %context_place, i32 %device)
  %new = load ptr, ptr %context_place
  store atomic ptr %new, ptr @cuda.context release, align 8
  br label %ready
ready:
  %context = phi ptr [%known, %start], [%new, %first]
  call void @driver.cuCtxSetCurrent(ptr %context)
  ret void
}

define linkonce void @mgpuSetDefaultDevice(i32 %ordinal) {
  store i32 %ordinal, ptr @cuda.ordinal
  store atomic ptr null, ptr @cuda.context release, align 8
  ret void
}

; Modules and launches

define linkonce ptr @mgpuModuleLoad(ptr %image, i64 %size) {
  %place = alloca ptr
  call void @cuda.enter()
  call void @driver.cuModuleLoadData(ptr %place, ptr %image)
  %made = load ptr, ptr %place
  ret ptr %made
}

; CU_JIT_ERROR_LOG_BUFFER, its size, and CU_JIT_OPTIMIZATION_LEVEL.
@cuda.options = private constant [3 x i32] [i32 5, i32 6, i32 7]

define linkonce ptr @mgpuModuleLoadJIT(ptr %ptx, i32 %level) {
  %place = alloca ptr
  %values = alloca { ptr, i64, i64 }
  %wide = zext i32 %level to i64
  %all = insertvalue { ptr, i64, i64 } { ptr @cuda.log, i64 4095, i64 0 }, i64 %wide, 2
  store { ptr, i64, i64 } %all, ptr %values
  call void @cuda.enter()
  call void @driver.cuModuleLoadDataEx(ptr %place, ptr %ptx, i32 3, ptr @cuda.options, ptr %values)
  %made = load ptr, ptr %place
  ret ptr %made
}

define linkonce void @mgpuModuleUnload(ptr %module) {
  call void @cuda.enter()
  call void @driver.cuModuleUnload(ptr %module)
  ret void
}

define linkonce ptr @mgpuModuleGetFunction(ptr %module, ptr %name) {
  %place = alloca ptr
  call void @cuda.enter()
  call void @driver.cuModuleGetFunction(ptr %place, ptr %module, ptr %name)
  %made = load ptr, ptr %place
  ret ptr %made
}

; A size that does not fit becomes one that the driver refuses.
define internal i32 @cuda.narrow(i64 %size) {
  %fits = icmp ule i64 %size, 4294967295
  %low = trunc i64 %size to i32
  %narrow = select i1 %fits, i32 %low, i32 -1
  ret i32 %narrow
}

define linkonce void @mgpuLaunchKernel(ptr %kernel, i64 %gx, i64 %gy, i64 %gz, i64 %bx, i64 %by, i64 %bz,
                                       i32 %shared, ptr %stream, ptr %arguments, ptr %extra, i64 %count) {
  call void @cuda.enter()
  ; Unasked, the driver allows only what the kernel's static shared memory leaves of 48 KB.
  %is_dynamic = icmp ne i32 %shared, 0
  br i1 %is_dynamic, label %allow, label %launch
allow:
  call void @driver.cuFuncSetAttribute(ptr %kernel, i32 8, i32 %shared) ; MAX_DYNAMIC_SHARED_SIZE_BYTES
  br label %launch
launch:
  %gx32 = call i32 @cuda.narrow(i64 %gx)
  %gy32 = call i32 @cuda.narrow(i64 %gy)
  %gz32 = call i32 @cuda.narrow(i64 %gz)
  %bx32 = call i32 @cuda.narrow(i64 %bx)
  %by32 = call i32 @cuda.narrow(i64 %by)
  %bz32 = call i32 @cuda.narrow(i64 %bz)
  call void @driver.cuLaunchKernel(ptr %kernel, i32 %gx32, i32 %gy32, i32 %gz32, i32 %bx32, i32 %by32, i32 %bz32,
                                   i32 %shared, ptr %stream, ptr %arguments, ptr %extra)
  ret void
}

; Streams and events

define linkonce ptr @mgpuStreamCreate() {
  %place = alloca ptr
  call void @cuda.enter()
  call void @driver.cuStreamCreate(ptr %place, i32 0) ; It keeps its order with what the program gives the null stream.
  %made = load ptr, ptr %place
  ret ptr %made
}

define linkonce void @mgpuStreamDestroy(ptr %stream) {
  call void @cuda.enter()
  call void @driver.cuStreamDestroy_v2(ptr %stream)
  ret void
}

define linkonce void @mgpuStreamSynchronize(ptr %stream) {
  call void @cuda.enter()
  call void @driver.cuStreamSynchronize(ptr %stream)
  ret void
}

define linkonce void @mgpuStreamWaitEvent(ptr %stream, ptr %event) {
  call void @cuda.enter()
  call void @driver.cuStreamWaitEvent(ptr %stream, ptr %event, i32 0)
  ret void
}

define linkonce ptr @mgpuEventCreate() {
  %place = alloca ptr
  call void @cuda.enter()
  call void @driver.cuEventCreate(ptr %place, i32 2) ; CU_EVENT_DISABLE_TIMING
  %made = load ptr, ptr %place
  ret ptr %made
}

define linkonce void @mgpuEventDestroy(ptr %event) {
  call void @cuda.enter()
  call void @driver.cuEventDestroy_v2(ptr %event)
  ret void
}

define linkonce void @mgpuEventSynchronize(ptr %event) {
  call void @cuda.enter()
  call void @driver.cuEventSynchronize(ptr %event)
  ret void
}

define linkonce void @mgpuEventRecord(ptr %event, ptr %stream) {
  call void @cuda.enter()
  call void @driver.cuEventRecord(ptr %event, ptr %stream)
  ret void
}

; Memory. The driver has no buffers of no bytes, so null stands for one.

define linkonce ptr @mgpuMemAlloc(i64 %size, ptr %stream, i8 %host_shared) {
  %place = alloca ptr
  %is_empty = icmp eq i64 %size, 0
  br i1 %is_empty, label %empty, label %work
empty:
  ret ptr null
work:
  call void @cuda.enter()
  %is_shared = trunc i8 %host_shared to i1
  br i1 %is_shared, label %shared, label %apart
shared:
  call void @driver.cuMemAllocManaged(ptr %place, i64 %size, i32 1) ; CU_MEM_ATTACH_GLOBAL
  br label %done
apart:
  call void @driver.cuMemAlloc_v2(ptr %place, i64 %size)
  br label %done
done:
  %made = load ptr, ptr %place
  ret ptr %made
}

define linkonce void @mgpuMemFree(ptr %buffer, ptr %stream) {
  %is_empty = icmp eq ptr %buffer, null
  br i1 %is_empty, label %done, label %work
work:
  call void @cuda.enter()
  call void @driver.cuMemFree_v2(ptr %buffer)
  br label %done
done:
  ret void
}

define linkonce void @mgpuMemcpy(ptr %to, ptr %from, i64 %size, ptr %stream) {
  %is_empty = icmp eq i64 %size, 0
  br i1 %is_empty, label %done, label %work
work:
  call void @cuda.enter()
  call void @driver.cuMemcpyAsync(ptr %to, ptr %from, i64 %size, ptr %stream)
  br label %done
done:
  ret void
}

define linkonce void @mgpuMemset16(ptr %to, i16 %value, i64 %count, ptr %stream) {
  %is_empty = icmp eq i64 %count, 0
  br i1 %is_empty, label %done, label %work
work:
  call void @cuda.enter()
  call void @driver.cuMemsetD16Async(ptr %to, i16 %value, i64 %count, ptr %stream)
  br label %done
done:
  ret void
}

define linkonce void @mgpuMemset32(ptr %to, i32 %value, i64 %count, ptr %stream) {
  %is_empty = icmp eq i64 %count, 0
  br i1 %is_empty, label %done, label %work
work:
  call void @cuda.enter()
  call void @driver.cuMemsetD32Async(ptr %to, i32 %value, i64 %count, ptr %stream)
  br label %done
done:
  ret void
}

; Registered memory. The driver refuses a range that overlaps a registered one, and a copy that spans two. So ranges
; that overlap are registered as one, which lasts until each has been unregistered, or until its buffer is freed.

declare ptr @malloc(i64)
declare void @free(ptr)
declare i64 @malloc_usable_size(ptr)
declare ptr @tsearch(ptr, ptr, ptr)
declare ptr @tfind(ptr, ptr, ptr)
declare ptr @tdelete(ptr, ptr, ptr)
declare i32 @pthread_mutex_lock(ptr)
declare i32 @pthread_mutex_unlock(ptr)
declare i32 @getpagesize()
declare i32 @msync(ptr, i64, i32)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.smin.i64(i64, i64)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

; Its start, its end, and the number of registrations that it stands for.
%Range = type { ptr, ptr, i64 }

@cuda.ranges = internal global ptr null
@cuda.ranges_lock = internal global [8 x i64] zeroinitializer

; Ranges that overlap count as equal.
define internal i32 @cuda.compare(ptr %a_place, ptr %b_place) {
  %a = load %Range, ptr %a_place
  %b = load %Range, ptr %b_place
  %a_start = extractvalue %Range %a, 0
  %a_end = extractvalue %Range %a, 1
  %b_start = extractvalue %Range %b, 0
  %b_end = extractvalue %Range %b, 1
  %is_before = icmp ule ptr %a_end, %b_start
  %is_after = icmp ule ptr %b_end, %a_start
  %later = zext i1 %is_after to i32
  %order = select i1 %is_before, i32 -1, i32 %later
  ret i32 %order
}

define internal %Range @cuda.range(ptr %start, i64 %size) {
  %end = getelementptr i8, ptr %start, i64 %size
  %half = insertvalue %Range { ptr null, ptr null, i64 1 }, ptr %start, 0
  %range = insertvalue %Range %half, ptr %end, 1
  ret %Range %range
}

; A registered range that overlaps `range`, or null.
define internal ptr @cuda.overlapped(%Range %range) {
  %key = alloca %Range
  store %Range %range, ptr %key
  %node = call ptr @tfind(ptr %key, ptr @cuda.ranges, ptr @cuda.compare)
  %is_none = icmp eq ptr %node, null
  br i1 %is_none, label %none, label %some
none:
  ret ptr null
some:
  %found = load ptr, ptr %node
  ret ptr %found
}

; Unregisters the range at `place` when the device is done with it.
define internal void @cuda.drop(ptr %place) {
  %start = load ptr, ptr %place
  call ptr @tdelete(ptr %place, ptr @cuda.ranges, ptr @cuda.compare)
  call void @free(ptr %place)
  call void @cuda.enter()
  call void @driver.cuStreamSynchronize(ptr null)
  call void @driver.cuMemHostUnregister(ptr %start)
  ret void
}

; `new` together with `old`, unless code that we do not see has freed that and its pages are gone.
define internal %Range @cuda.join(%Range %new, %Range %old) {
  %old_start = extractvalue %Range %old, 0
  %old_end = extractvalue %Range %old, 1
  %page = call i32 @getpagesize()
  %negated = sub i32 0, %page
  %mask = sext i32 %negated to i64
  %first_page = call ptr @llvm.ptrmask.p0.i64(ptr %old_start, i64 %mask)
  %from = ptrtoint ptr %first_page to i64
  %to = ptrtoint ptr %old_end to i64
  %length = sub i64 %to, %from
  %status = call i32 @msync(ptr %first_page, i64 %length, i32 1) ; MS_ASYNC only looks.
  %is_mapped = icmp eq i32 %status, 0
  %new_start = extractvalue %Range %new, 0
  %new_end = extractvalue %Range %new, 1
  %starts_earlier = icmp ult ptr %old_start, %new_start
  %ends_later = icmp ugt ptr %old_end, %new_end
  %start = select i1 %starts_earlier, ptr %old_start, ptr %new_start
  %end = select i1 %ends_later, ptr %old_end, ptr %new_end
  %old_count = extractvalue %Range %old, 2
  %new_count = extractvalue %Range %new, 2
  %count = add i64 %old_count, %new_count
  %started = insertvalue %Range poison, ptr %start, 0
  %ended = insertvalue %Range %started, ptr %end, 1
  %both = insertvalue %Range %ended, i64 %count, 2
  %joined = select i1 %is_mapped, %Range %both, %Range %new
  ret %Range %joined
}

; Has the driver register `range`, which overlaps none of ours, and records it.
define internal void @cuda.add(%Range %range) {
start:
  %first = extractvalue %Range %range, 0
  %end = extractvalue %Range %range, 1
  %from = ptrtoint ptr %first to i64
  %to = ptrtoint ptr %end to i64
  %size = sub i64 %to, %from
  call void @cuda.enter()
  %status = call i32 @try.cuMemHostRegister_v2(ptr %first, i64 %size, i32 0)
  ; With CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, other code has registered it, and owns that.
  switch i32 %status, label %constant [i32 0, label %record  i32 712, label %done]
constant:
  call void @driver.cuMemHostRegister_v2(ptr %first, i64 %size, i32 8) ; CU_MEMHOSTREGISTER_READ_ONLY
  br label %record
record:
  %place = call ptr @malloc(i64 24)
  call void @cuda.check_room(ptr %place)
  store %Range %range, ptr %place
  %node = call ptr @tsearch(ptr %place, ptr @cuda.ranges, ptr @cuda.compare)
  call void @cuda.check_room(ptr %node)
  br label %done
done:
  ret void
}

define internal void @cuda.check_room(ptr %room) {
  %is_missing = icmp eq ptr %room, null
  %status = select i1 %is_missing, i32 2, i32 0 ; CUDA_ERROR_OUT_OF_MEMORY
  call void @cuda.check(ptr @name.cuMemHostRegister_v2, i32 %status)
  ret void
}

; Even a range that is known is registered afresh, as it may have other pages by now.
define linkonce void @mgpuMemHostRegister(ptr %buffer, i64 %size) {
start:
  %is_empty = icmp eq i64 %size, 0
  br i1 %is_empty, label %done, label %lock
lock:
  %given = call %Range @cuda.range(ptr %buffer, i64 %size)
  call i32 @pthread_mutex_lock(ptr @cuda.ranges_lock)
  br label %look
look:
  %range = phi %Range [%given, %lock], [%joined, %join]
  %place = call ptr @cuda.overlapped(%Range %range)
  %is_clear = icmp eq ptr %place, null
  br i1 %is_clear, label %add, label %join
join:
  %old = load %Range, ptr %place
  %joined = call %Range @cuda.join(%Range %range, %Range %old)
  call void @cuda.drop(ptr %place)
  br label %look
add:
  call void @cuda.add(%Range %range)
  call i32 @pthread_mutex_unlock(ptr @cuda.ranges_lock)
  br label %done
done:
  ret void
}

define linkonce void @mgpuMemHostUnregister(ptr %buffer) {
  %range = call %Range @cuda.range(ptr %buffer, i64 1)
  call i32 @pthread_mutex_lock(ptr @cuda.ranges_lock)
  %place = call ptr @cuda.overlapped(%Range %range)
  %is_foreign = icmp eq ptr %place, null
  br i1 %is_foreign, label %foreign, label %ours
foreign:
  call void @cuda.enter()
  call void @driver.cuMemHostUnregister(ptr %buffer)
  br label %done
ours:
  %count_place = getelementptr %Range, ptr %place, i64 0, i32 2
  %count = load i64, ptr %count_place
  %fewer = sub i64 %count, 1
  store i64 %fewer, ptr %count_place
  %is_last = icmp eq i64 %fewer, 0
  br i1 %is_last, label %drop, label %done
drop:
  call void @cuda.drop(ptr %place)
  br label %done
done:
  call i32 @pthread_mutex_unlock(ptr @cuda.ranges_lock)
  ret void
}

; Unregisters all that lies in a buffer from `malloc`.
define linkonce void @mg_unregister_buffer(ptr %buffer) {
  %size = call i64 @malloc_usable_size(ptr %buffer)
  %range = call %Range @cuda.range(ptr %buffer, i64 %size)
  call i32 @pthread_mutex_lock(ptr @cuda.ranges_lock)
  br label %look
look:
  %place = call ptr @cuda.overlapped(%Range %range)
  %is_clear = icmp eq ptr %place, null
  br i1 %is_clear, label %done, label %drop
drop:
  call void @cuda.drop(ptr %place)
  br label %look
done:
  call i32 @pthread_mutex_unlock(ptr @cuda.ranges_lock)
  ret void
}

%Memref = type { ptr, ptr, i64, [0 x i64] }

; The address of the lowest element, and the number of bytes from there to the end of the highest.
define internal { ptr, i64 } @cuda.span(i64 %rank, ptr %memref, i64 %element_size) {
start:
  %data_place = getelementptr %Memref, ptr %memref, i64 0, i32 1
  %data = load ptr, ptr %data_place
  %offset_place = getelementptr %Memref, ptr %memref, i64 0, i32 2
  %offset = load i64, ptr %offset_place
  br label %head
head:
  %axis = phi i64 [0, %start], [%next, %body]
  %lowest = phi i64 [%offset, %start], [%lower, %body]
  %count = phi i64 [1, %start], [%more, %body]
  %has_more = icmp ult i64 %axis, %rank
  br i1 %has_more, label %body, label %done
body:
  %size_place = getelementptr %Memref, ptr %memref, i64 0, i32 3, i64 %axis
  %size = load i64, ptr %size_place
  %stride_place = getelementptr i64, ptr %size_place, i64 %rank
  %stride = load i64, ptr %stride_place
  %steps = sub i64 %size, 1
  %reach = mul i64 %steps, %stride
  %down = call i64 @llvm.smin.i64(i64 %reach, i64 0)
  %lower = add i64 %lowest, %down
  %distance = call i64 @llvm.abs.i64(i64 %reach, i1 false)
  %more = add i64 %count, %distance
  %next = add i64 %axis, 1
  %is_empty = icmp eq i64 %size, 0
  br i1 %is_empty, label %empty, label %head
empty:
  ret { ptr, i64 } zeroinitializer
done:
  %skipped = mul i64 %lowest, %element_size
  %first = getelementptr i8, ptr %data, i64 %skipped
  %bytes = mul i64 %count, %element_size
  %half = insertvalue { ptr, i64 } poison, ptr %first, 0
  %span = insertvalue { ptr, i64 } %half, i64 %bytes, 1
  ret { ptr, i64 } %span
}

define linkonce void @mgpuMemHostRegisterMemRef(i64 %rank, ptr %memref, i64 %element_size) {
  %span = call { ptr, i64 } @cuda.span(i64 %rank, ptr %memref, i64 %element_size)
  %first = extractvalue { ptr, i64 } %span, 0
  %bytes = extractvalue { ptr, i64 } %span, 1
  call void @mgpuMemHostRegister(ptr %first, i64 %bytes)
  ret void
}

define linkonce void @mgpuMemHostUnregisterMemRef(i64 %rank, ptr %memref, i64 %element_size) {
  %span = call { ptr, i64 } @cuda.span(i64 %rank, ptr %memref, i64 %element_size)
  %first = extractvalue { ptr, i64 } %span, 0
  %is_empty = icmp eq ptr %first, null
  br i1 %is_empty, label %done, label %work
work:
  call void @mgpuMemHostUnregister(ptr %first)
  br label %done
done:
  ret void
}

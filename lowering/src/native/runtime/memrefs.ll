; Printing, comparing and copying memrefs of any rank and element type.

; The size in bytes, `void print(i1 is_error, ptr at)` and `i1 equal(ptr actual, ptr expected, i64 size)`.
%Element = type { i64, ptr, ptr }
; The allocation, the aligned data and the offset; then the sizes, and then the strides.
%Descriptor = type { ptr, ptr, i64, [0 x i64] }
; The rank and the descriptor.
%Unranked = type { i64, ptr }


@text.unranked = private constant [17 x i8] c"Unranked Memref \00"
@text.ranked = private constant [8 x i8] c"Memref \00"
@text.base = private constant [14 x i8] c"base@ = %#llx\00"
@text.rank = private constant [13 x i8] c" rank = %lld\00"
@text.offset = private constant [15 x i8] c" offset = %lld\00"
@text.sizes = private constant [11 x i8] c" sizes = [\00"
@text.strides = private constant [14 x i8] c"] strides = [\00"
@text.later = private constant [7 x i8] c", %lld\00"
@text.end = private constant [2 x i8] c"]\00"
@text.data = private constant [10 x i8] c" data = \0A\00"
@text.next_element = private constant [6 x i8] c", %*s\00"
@text.next_row = private constant [7 x i8] c", \0A%*s\00"
@text.empty = private constant [1 x i8] c"\00"
@text.differs = private constant [5 x i8] c" != \00"
@text.where = private constant [16 x i8] c" offset = %lld\0A\00"

define internal ptr @memref.data(ptr %memref) {
  %field = getelementptr %Descriptor, ptr %memref, i64 0, i32 1
  %data = load ptr, ptr %field
  ret ptr %data
}

define internal i64 @memref.offset(ptr %memref) {
  %field = getelementptr %Descriptor, ptr %memref, i64 0, i32 2
  %offset = load i64, ptr %field
  ret i64 %offset
}

; The size of dimension `at`. Its stride is at `rank + at`.
define internal i64 @memref.extent(ptr %memref, i64 %at) {
  %field = getelementptr %Descriptor, ptr %memref, i64 0, i32 3, i64 %at
  %extent = load i64, ptr %field
  ret i64 %extent
}

; The offset that lies `index` steps along `dim` from `offset`.
define internal i64 @memref.step(ptr %memref, i64 %rank, i64 %dim, i64 %offset, i64 %index) {
  %at = add i64 %rank, %dim
  %stride = call i64 @memref.extent(ptr %memref, i64 %at)
  %distance = mul i64 %stride, %index
  %moved = add i64 %offset, %distance
  ret i64 %moved
}

define internal ptr @memref.address(ptr %memref, i64 %offset, i64 %size) {
  %data = call ptr @memref.data(ptr %memref)
  %bytes = mul i64 %offset, %size
  %address = getelementptr i8, ptr %data, i64 %bytes
  ret ptr %address
}

define internal void @memref.print_extents(i1 %is_error, ptr %memref, i64 %first, i64 %count) {
start:
  br label %test
test:
  %index = phi i64 [ 0, %start ], [ %next, %one ]
  %format = phi ptr [ @text.signed, %start ], [ @text.later, %one ]
  %has_more = icmp slt i64 %index, %count
  br i1 %has_more, label %one, label %done
one:
  %at = add i64 %first, %index
  %extent = call i64 @memref.extent(ptr %memref, i64 %at)
  call void @say(i1 %is_error, ptr %format, i64 %extent)
  %next = add i64 %index, 1
  br label %test
done:
  ret void
}

define internal void @memref.print_layout(i1 %is_error, i64 %rank, ptr %memref) {
  %data = call ptr @memref.data(ptr %memref)
  %base = ptrtoint ptr %data to i64
  %offset = call i64 @memref.offset(ptr %memref)
  call void @say(i1 %is_error, ptr @text.base, i64 %base)
  call void @say(i1 %is_error, ptr @text.rank, i64 %rank)
  call void @say(i1 %is_error, ptr @text.offset, i64 %offset)
  call void @say(i1 %is_error, ptr @text.sizes, i64 0)
  call void @memref.print_extents(i1 %is_error, ptr %memref, i64 0, i64 %rank)
  call void @say(i1 %is_error, ptr @text.strides, i64 0)
  call void @memref.print_extents(i1 %is_error, ptr %memref, i64 %rank, i64 %rank)
  call void @say(i1 %is_error, ptr @text.end, i64 0)
  ret void
}

define internal void @memref.print_element(i1 %is_error, ptr %element, ptr %memref, i64 %offset) {
  %kind = load %Element, ptr %element
  %size = extractvalue %Element %kind, 0
  %print = extractvalue %Element %kind, 1
  %address = call ptr @memref.address(ptr %memref, i64 %offset, i64 %size)
  call void %print(i1 %is_error, ptr %address)
  ret void
}

; Prints the dimensions from `dim` on, of the part that starts at `offset`.
define internal void @memref.print_part(ptr %element, i64 %rank, ptr %memref, i64 %dim, i64 %offset) {
  %is_element = icmp eq i64 %dim, %rank
  br i1 %is_element, label %single, label %open
single:
  call void @memref.print_element(i1 false, ptr %element, ptr %memref, i64 %offset)
  ret void
open:
  %count = call i64 @memref.extent(ptr %memref, i64 %dim)
  %inner = add i64 %dim, 1
  %indent = trunc i64 %inner to i32
  %is_last = icmp eq i64 %inner, %rank
  %separator = select i1 %is_last, ptr @text.next_element, ptr @text.next_row
  call i32 @putchar(i32 91)
  br label %test
test:
  %index = phi i64 [ 0, %open ], [ %next, %one ]
  %before = phi ptr [ @text.empty, %open ], [ %separator, %one ]
  %has_more = icmp slt i64 %index, %count
  br i1 %has_more, label %one, label %close
one:
  call i32 (ptr, ...) @printf(ptr %before, i32 %indent, ptr @text.empty)
  %moved = call i64 @memref.step(ptr %memref, i64 %rank, i64 %dim, i64 %offset, i64 %index)
  call void @memref.print_part(ptr %element, i64 %rank, ptr %memref, i64 %inner, i64 %moved)
  %next = add i64 %index, 1
  br label %test
close:
  call i32 @putchar(i32 93)
  ret void
}

; With a null `element`, prints only the layout.
define internal void @memref.print(ptr %element, ptr %title, i64 %rank, ptr %memref) {
  call i32 (ptr, ...) @printf(ptr %title)
  call void @memref.print_layout(i1 false, i64 %rank, ptr %memref)
  %is_shape = icmp eq ptr %element, null
  br i1 %is_shape, label %done, label %data
data:
  call i32 (ptr, ...) @printf(ptr @text.data)
  %offset = call i64 @memref.offset(ptr %memref)
  %is_scalar = icmp eq i64 %rank, 0
  br i1 %is_scalar, label %scalar, label %array
scalar:
  call i32 @putchar(i32 91)
  call void @memref.print_element(i1 false, ptr %element, ptr %memref, i64 %offset)
  call i32 @putchar(i32 93)
  br label %done
array:
  call void @memref.print_part(ptr %element, i64 %rank, ptr %memref, i64 0, i64 %offset)
  br label %done
done:
  call i32 @putchar(i32 10)
  call i32 @fflush(ptr null)
  ret void
}

define internal void @unranked.print(ptr %element, ptr %unranked) {
  %both = load %Unranked, ptr %unranked
  %rank = extractvalue %Unranked %both, 0
  %memref = extractvalue %Unranked %both, 1
  call void @memref.print(ptr %element, ptr @text.unranked, i64 %rank, ptr %memref)
  ret void
}

; Adds the elements of a part that differ to `errors`, and reports the first ten.
define internal i64 @memref.verify_part(ptr %element, i64 %rank, ptr %actual, ptr %expected, i64 %dim, i64 %offset,
                                        i64 %errors) {
  %is_element = icmp eq i64 %dim, %rank
  br i1 %is_element, label %single, label %several
single:
  %kind = load %Element, ptr %element
  %size = extractvalue %Element %kind, 0
  %equal = extractvalue %Element %kind, 2
  %x = call ptr @memref.address(ptr %actual, i64 %offset, i64 %size)
  %y = call ptr @memref.address(ptr %expected, i64 %offset, i64 %size)
  %is_equal = call i1 %equal(ptr %x, ptr %y, i64 %size)
  br i1 %is_equal, label %same, label %differs
same:
  ret i64 %errors
differs:
  %is_early = icmp slt i64 %errors, 10
  br i1 %is_early, label %report, label %counted
report:
  call void @memref.print_element(i1 true, ptr %element, ptr %actual, i64 %offset)
  call void @say(i1 true, ptr @text.differs, i64 0)
  call void @memref.print_element(i1 true, ptr %element, ptr %expected, i64 %offset)
  call void @say(i1 true, ptr @text.where, i64 %offset)
  br label %counted
counted:
  %one_more = add i64 %errors, 1
  ret i64 %one_more
several:
  %count = call i64 @memref.extent(ptr %actual, i64 %dim)
  %inner = add i64 %dim, 1
  br label %test
test:
  %index = phi i64 [ 0, %several ], [ %next, %one ]
  %so_far = phi i64 [ %errors, %several ], [ %more, %one ]
  %has_more = icmp slt i64 %index, %count
  br i1 %has_more, label %one, label %done
one:
  %moved = call i64 @memref.step(ptr %actual, i64 %rank, i64 %dim, i64 %offset, i64 %index)
  %more = call i64 @memref.verify_part(ptr %element, i64 %rank, ptr %actual, ptr %expected, i64 %inner, i64 %moved,
                                       i64 %so_far)
  %next = add i64 %index, 1
  br label %test
done:
  ret i64 %so_far
}

; The number of elements that differ, or -1 if the layouts do.
define internal i64 @memref.verify(ptr %element, i64 %rank, ptr %actual, i64 %expected_rank, ptr %expected) {
  %is_same_rank = icmp eq i64 %rank, %expected_rank
  br i1 %is_same_rank, label %layouts, label %unlike
layouts:
  ; The offset, the sizes and the strides lie side by side.
  %x = getelementptr %Descriptor, ptr %actual, i64 0, i32 2
  %y = getelementptr %Descriptor, ptr %expected, i64 0, i32 2
  %extents = mul i64 %rank, 16
  %bytes = add i64 %extents, 8
  %is_alike = call i1 @equal.bits(ptr %x, ptr %y, i64 %bytes)
  br i1 %is_alike, label %elements, label %unlike
elements:
  %offset = call i64 @memref.offset(ptr %actual)
  %errors = call i64 @memref.verify_part(ptr %element, i64 %rank, ptr %actual, ptr %expected, i64 0, i64 %offset, i64 0)
  ret i64 %errors
unlike:
  call void @memref.print_layout(i1 true, i64 %rank, ptr %actual)
  call void @memref.print_layout(i1 true, i64 %expected_rank, ptr %expected)
  ret i64 -1
}

define internal i64 @unranked.verify(ptr %element, ptr %actual, ptr %expected) {
  %x = load %Unranked, ptr %actual
  %x_rank = extractvalue %Unranked %x, 0
  %x_memref = extractvalue %Unranked %x, 1
  %y = load %Unranked, ptr %expected
  %y_rank = extractvalue %Unranked %y, 0
  %y_memref = extractvalue %Unranked %y, 1
  %errors = call i64 @memref.verify(ptr %element, i64 %x_rank, ptr %x_memref, i64 %y_rank, ptr %y_memref)
  ret i64 %errors
}

define internal void @memref.copy_part(i64 %size, i64 %rank, ptr %source, ptr %target, i64 %dim, i64 %from, i64 %to) {
  %is_element = icmp eq i64 %dim, %rank
  br i1 %is_element, label %single, label %several
single:
  %read = call ptr @memref.address(ptr %source, i64 %from, i64 %size)
  %written = call ptr @memref.address(ptr %target, i64 %to, i64 %size)
  call void @llvm.memmove.p0.p0.i64(ptr %written, ptr %read, i64 %size, i1 false)
  ret void
several:
  %count = call i64 @memref.extent(ptr %source, i64 %dim)
  %inner = add i64 %dim, 1
  br label %test
test:
  %index = phi i64 [ 0, %several ], [ %next, %one ]
  %has_more = icmp slt i64 %index, %count
  br i1 %has_more, label %one, label %done
one:
  %inner_from = call i64 @memref.step(ptr %source, i64 %rank, i64 %dim, i64 %from, i64 %index)
  %inner_to = call i64 @memref.step(ptr %target, i64 %rank, i64 %dim, i64 %to, i64 %index)
  call void @memref.copy_part(i64 %size, i64 %rank, ptr %source, ptr %target, i64 %inner, i64 %inner_from, i64 %inner_to)
  %next = add i64 %index, 1
  br label %test
done:
  ret void
}

define linkonce void @memrefCopy(i64 %size, ptr %unranked_source, ptr %unranked_target) {
  %x = load %Unranked, ptr %unranked_source
  %rank = extractvalue %Unranked %x, 0
  %source = extractvalue %Unranked %x, 1
  %y = load %Unranked, ptr %unranked_target
  %target = extractvalue %Unranked %y, 1
  %from = call i64 @memref.offset(ptr %source)
  %to = call i64 @memref.offset(ptr %target)
  call void @memref.copy_part(i64 %size, i64 %rank, ptr %source, ptr %target, i64 0, i64 %from, i64 %to)
  ret void
}

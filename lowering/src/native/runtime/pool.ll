; The pool of threads. One loop at a time owns it; any other runs on the thread that came to it.
;
; Tasks have numbers that go on rising from loop to loop. A thread claims a run of them by moving `next`, and only then
; reads which loop that is: the loop cannot end before the run is done. So the owner never waits for a worker that has
; claimed nothing, be it asleep, slow to start, or lost in a `fork`.

declare i32 @pthread_create(ptr, ptr, ptr, ptr)
declare i32 @pthread_join(i64, ptr)
declare i32 @pthread_attr_init(ptr)
declare i32 @pthread_attr_setstacksize(ptr, i64)
declare i32 @pthread_attr_destroy(ptr)
declare i32 @pthread_mutex_init(ptr, ptr)
declare i32 @pthread_mutex_lock(ptr)
declare i32 @pthread_mutex_unlock(ptr)
declare i32 @pthread_cond_init(ptr, ptr)
declare i32 @pthread_cond_wait(ptr, ptr)
declare i32 @pthread_cond_broadcast(ptr)
declare i32 @sigaltstack(ptr, ptr)
declare i32 @sched_yield()
declare i32 @usleep(i32)
declare i32 @getpid()
declare i64 @strtol(ptr, ptr, i32)

; What passes between the threads for each loop, in one cache line: the first task that is not claimed; the end of the
; loop's tasks; how many tasks are done; the number of its first task; its function and its context; the fewest tasks
; worth claiming; how many threads may take part.
@pool.loop = internal global [8 x i64] zeroinitializer, align 128
@pool.next = private alias i64, ptr @pool.loop
@pool.end = private alias i64, getelementptr (i64, ptr @pool.loop, i64 1)
@pool.done = private alias i64, getelementptr (i64, ptr @pool.loop, i64 2)
@pool.first = private alias i64, getelementptr (i64, ptr @pool.loop, i64 3)
@pool.function = private alias ptr, getelementptr (i64, ptr @pool.loop, i64 4)
@pool.context = private alias ptr, getelementptr (i64, ptr @pool.loop, i64 5)
@pool.grain = private alias i64, getelementptr (i64, ptr @pool.loop, i64 6)
@pool.width = private alias i64, getelementptr (i64, ptr @pool.loop, i64 7)

@pool.is_owned = internal global i32 0, align 128
@pool.default = internal global i64 0
@pool.sleepers = internal global i32 0
@pool.is_stopped = internal global i32 0, align 128

; Only the owner touches these. The threads are counted with the owner, whose place among the handles stays empty.
@pool.threads = internal global i64 1
@pool.most = internal global i64 1024
@pool.handles = internal global [1024 x i64] zeroinitializer
@pool.process = internal global i32 0

@pool.mutex = internal global [16 x i64] zeroinitializer
@pool.condition = internal global [16 x i64] zeroinitializer
@pool.variable = private constant [11 x i8] c"MG_THREADS\00"

; Calls `function(context, from, to)` for ranges that make up the tasks from 0 to `count`.
define linkonce void @mg_parallel_for(ptr %function, ptr %context, i64 %count, i64 %work) {
start:
  %least = load i64, ptr @pool.least_work
  %is_large = icmp uge i64 %work, %least
  %has_several = icmp sgt i64 %count, 1
  %is_worthwhile = and i1 %is_large, %has_several
  br i1 %is_worthwhile, label %ask, label %alone
ask:
  %wanted = call i64 @pool.wanted()
  %wants_help = icmp sgt i64 %wanted, 1
  br i1 %wants_help, label %own, label %alone
own:
  %was_owned = atomicrmw xchg ptr @pool.is_owned, i32 1 acquire
  %is_ours = icmp eq i32 %was_owned, 0
  br i1 %is_ours, label %share, label %alone
alone:
  call void %function(ptr %context, i64 0, i64 %count)
  ret void
share:
  %width = call i64 @pool.grow(i64 %wanted)
  %fourth = lshr i64 %least, 2
  %portions = udiv i64 %work, %fourth
  %each = udiv i64 %count, %portions
  %grain = call i64 @llvm.umax.i64(i64 %each, i64 1)
  %first = load atomic i64, ptr @pool.end monotonic, align 8
  %end = add i64 %first, %count
  store i64 %first, ptr @pool.first
  store ptr %function, ptr @pool.function
  store ptr %context, ptr @pool.context
  store atomic i64 %grain, ptr @pool.grain monotonic, align 8
  store atomic i64 %width, ptr @pool.width monotonic, align 8
  store atomic i64 %end, ptr @pool.end seq_cst, align 8
  call void @pool.wake()
  call void @pool.work(i64 0)
  br label %wait
wait:
  %round = phi i64 [ 0, %share ], [ %later, %linger ], [ %round, %doze ]
  %done = load atomic i64, ptr @pool.done acquire, align 8
  %is_done = icmp eq i64 %done, %end
  br i1 %is_done, label %leave, label %pause
pause:
  %goes_on = call i1 @pool.spin(i64 %round)
  br i1 %goes_on, label %linger, label %doze
linger:
  %later = add i64 %round, 1
  br label %wait
doze:
  call i32 @usleep(i32 50)
  br label %wait
leave:
  store atomic i32 0, ptr @pool.is_owned release, align 4
  ret void
}

; `mg_threads` if that is set, else `MG_THREADS`, else the number of cores.
define internal i64 @pool.wanted() {
start:
  %set = load atomic i32, ptr @mg_threads monotonic, align 4
  %wide = sext i32 %set to i64
  %is_set = icmp sgt i64 %wide, 0
  %default = load atomic i64, ptr @pool.default monotonic, align 8
  %known = select i1 %is_set, i64 %wide, i64 %default
  %is_known = icmp sgt i64 %known, 0
  br i1 %is_known, label %give, label %look
give:
  ret i64 %known
look:
  %text = call ptr @getenv(ptr @pool.variable)
  %has_text = icmp ne ptr %text, null
  br i1 %has_text, label %read, label %count
read:
  %number = call i64 @strtol(ptr %text, ptr null, i32 10)
  %is_number = icmp sgt i64 %number, 0
  br i1 %is_number, label %keep, label %count
count:
  %cores = call i64 @pool.cores()
  br label %keep
keep:
  %found = phi i64 [ %number, %read ], [ %cores, %count ]
  store atomic i64 %found, ptr @pool.default monotonic, align 8
  ret i64 %found
}

; Starts workers, as far as the system allows, and gives how many of the `wanted` threads there are.
define internal i64 @pool.grow(i64 %wanted) {
start:
  %attributes = alloca [16 x i64]
  br label %test
test:
  %most = load i64, ptr @pool.most
  %width = call i64 @llvm.umin.i64(i64 %wanted, i64 %most)
  %threads = load i64, ptr @pool.threads
  %lacks = icmp ult i64 %threads, %width
  br i1 %lacks, label %add, label %enough
enough:
  ret i64 %width
add:
  %is_first = icmp eq i64 %threads, 1
  br i1 %is_first, label %prepare, label %create
prepare:
  call i32 @pthread_mutex_init(ptr @pool.mutex, ptr null)
  call i32 @pthread_cond_init(ptr @pool.condition, ptr null)
  %process = call i32 @getpid()
  store i32 %process, ptr @pool.process
  br label %create
create:
  call i32 @pthread_attr_init(ptr %attributes)
  call i32 @pthread_attr_setstacksize(ptr %attributes, i64 268435456)
  %handle = getelementptr i64, ptr @pool.handles, i64 %threads
  %id = inttoptr i64 %threads to ptr
  %error = call i32 @pthread_create(ptr %handle, ptr %attributes, ptr @pool.worker, ptr %id)
  call i32 @pthread_attr_destroy(ptr %attributes)
  %failed = icmp ne i32 %error, 0
  %more = add i64 %threads, 1
  %counted = select i1 %failed, i64 %threads, i64 %more
  %allowed = select i1 %failed, i64 %threads, i64 %most
  store i64 %counted, ptr @pool.threads
  store i64 %allowed, ptr @pool.most
  br label %test
}

; Claims and runs tasks until none is left for the thread `id`. The runs shrink, so that all threads end together.
define internal void @pool.work(i64 %id) {
start:
  br label %look
look:
  %end = load atomic i64, ptr @pool.end acquire, align 8
  %next = load atomic i64, ptr @pool.next monotonic, align 8
  %width = load atomic i64, ptr @pool.width monotonic, align 8
  %left = sub i64 %end, %next
  %has_tasks = icmp sgt i64 %left, 0
  %takes_part = icmp ult i64 %id, %width
  %has_work = and i1 %has_tasks, %takes_part
  br i1 %has_work, label %claim, label %idle
idle:
  ret void
claim:
  %grain = load atomic i64, ptr @pool.grain monotonic, align 8
  %shares = shl i64 %width, 1
  %share = udiv i64 %left, %shares
  %worthwhile = call i64 @llvm.umax.i64(i64 %share, i64 %grain)
  %length = call i64 @llvm.umin.i64(i64 %worthwhile, i64 %left)
  %after = add i64 %next, %length
  %tried = cmpxchg weak ptr @pool.next, i64 %next, i64 %after acq_rel monotonic
  %is_claimed = extractvalue { i64, i1 } %tried, 1
  br i1 %is_claimed, label %run, label %look
run:
  %first = load i64, ptr @pool.first
  %function = load ptr, ptr @pool.function
  %context = load ptr, ptr @pool.context
  %from = sub i64 %next, %first
  %to = sub i64 %after, %first
  call void %function(ptr %context, i64 %from, i64 %to)
  atomicrmw add ptr @pool.done, i64 %length release
  br label %look
}

; Whether the worker `id` has something to do, or is to end.
define internal i1 @pool.is_called(i64 %id) {
  %end = load atomic i64, ptr @pool.end seq_cst, align 8
  %next = load atomic i64, ptr @pool.next monotonic, align 8
  %width = load atomic i64, ptr @pool.width monotonic, align 8
  %stopped = load atomic i32, ptr @pool.is_stopped seq_cst, align 4
  %has_tasks = icmp ne i64 %end, %next
  %takes_part = icmp ult i64 %id, %width
  %has_work = and i1 %has_tasks, %takes_part
  %is_stopped = icmp ne i32 %stopped, 0
  %is_called = or i1 %has_work, %is_stopped
  ret i1 %is_called
}

; One round of waiting. Now and then it gives the core away, in case the thread that is waited for needs it. Says
; whether to go on, which it does for about a millisecond.
define internal i1 @pool.spin(i64 %round) noinline {
start:
  call void @pool.pause()
  %low = and i64 %round, 255
  %is_due = icmp eq i64 %low, 255
  br i1 %is_due, label %yield, label %answer
yield:
  call i32 @sched_yield()
  br label %answer
answer:
  %goes_on = icmp ult i64 %round, 50000
  ret i1 %goes_on
}

define internal ptr @pool.worker(ptr %argument) {
start:
  %id = ptrtoint ptr %argument to i64
  ; A handler of signals needs a stack of its own to report that this one has overflowed.
  %spare = alloca [65536 x i8], align 16
  %described = alloca [3 x i64]
  call void @llvm.memcpy.p0.p0.i64(ptr %described, ptr @pool.signal_stack, i64 24, i1 false)
  store ptr %spare, ptr %described
  call i32 @sigaltstack(ptr %described, ptr null)
  br label %wait
wait:
  %round = phi i64 [ 0, %start ], [ %later, %pause ], [ 0, %help ], [ 0, %woken ]
  %is_called = call i1 @pool.is_called(i64 %id)
  br i1 %is_called, label %answer, label %pause
pause:
  %later = add i64 %round, 1
  %goes_on = call i1 @pool.spin(i64 %round)
  br i1 %goes_on, label %wait, label %retire
retire:
  call i32 @pthread_mutex_lock(ptr @pool.mutex)
  atomicrmw add ptr @pool.sleepers, i32 1 seq_cst
  %is_still_needed = call i1 @pool.is_called(i64 %id)
  br i1 %is_still_needed, label %woken, label %sleep
sleep:
  call i32 @pthread_cond_wait(ptr @pool.condition, ptr @pool.mutex)
  ; One that comes too late for this loop stays up for the next.
  %width = load atomic i64, ptr @pool.width monotonic, align 8
  %takes_part = icmp ult i64 %id, %width
  %is_needed = call i1 @pool.is_called(i64 %id)
  %gets_up = or i1 %takes_part, %is_needed
  br i1 %gets_up, label %woken, label %sleep
woken:
  atomicrmw sub ptr @pool.sleepers, i32 1 seq_cst
  call i32 @pthread_mutex_unlock(ptr @pool.mutex)
  br label %wait
answer:
  %stopped = load atomic i32, ptr @pool.is_stopped monotonic, align 4
  %is_stopped = icmp ne i32 %stopped, 0
  br i1 %is_stopped, label %end, label %help
help:
  call void @pool.work(i64 %id)
  br label %wait
end:
  ret ptr null
}

; After a `fork` there are no workers, and the mutex may be held for ever.
define internal i1 @pool.has_workers() {
  %process = call i32 @getpid()
  %started_in = load i32, ptr @pool.process
  %is_same = icmp eq i32 %process, %started_in
  ret i1 %is_same
}

define internal void @pool.wake() {
start:
  %sleepers = load atomic i32, ptr @pool.sleepers seq_cst, align 4
  %some_sleep = icmp ne i32 %sleepers, 0
  br i1 %some_sleep, label %check, label %done
check:
  %has_workers = call i1 @pool.has_workers()
  br i1 %has_workers, label %call, label %done
call:
  call i32 @pthread_mutex_lock(ptr @pool.mutex)
  call i32 @pthread_mutex_unlock(ptr @pool.mutex)
  call i32 @pthread_cond_broadcast(ptr @pool.condition)
  br label %done
done:
  ret void
}

; Ends the workers, unless a loop is running. It keeps the pool, so any later loop runs alone.
define internal void @pool.stop() {
start:
  %was_owned = atomicrmw xchg ptr @pool.is_owned, i32 1 acquire
  %is_ours = icmp eq i32 %was_owned, 0
  br i1 %is_ours, label %check, label %done
check:
  %has_workers = call i1 @pool.has_workers()
  br i1 %has_workers, label %tell, label %done
tell:
  store atomic i32 1, ptr @pool.is_stopped seq_cst, align 4
  call void @pool.wake()
  %threads = load i64, ptr @pool.threads
  br label %test
test:
  %id = phi i64 [ 1, %tell ], [ %following, %join ]
  %is_left = icmp ult i64 %id, %threads
  br i1 %is_left, label %join, label %done
join:
  %place = getelementptr i64, ptr @pool.handles, i64 %id
  %handle = load i64, ptr %place
  call i32 @pthread_join(i64 %handle, ptr null)
  %following = add i64 %id, 1
  br label %test
done:
  ret void
}

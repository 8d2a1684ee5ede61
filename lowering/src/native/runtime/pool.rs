//! The pool of threads in `pool.ll`, and the parts of it that depend on the system and on what the code is to be.

use crate::llvm;
use crate::native::unit::Role;
use crate::threads::LEAST_SHARED;

/// In this process, the function that ends the threads, before their code is gone.
pub(in crate::native) const STOP: &str = "mg.stop_threads";

/// The pool, if the LLVM IR `program` uses it.
pub(in crate::native) fn text(program: &str, role: Role) -> String {
    let stop = |body| format!("define void @{STOP}() {{\n  {body}\n  ret void\n}}\n");
    if !program.contains("@mg_parallel_for(") {
        return if let Role::InProcess { .. } = role { stop("") } else { String::new() };
    }
    let own = match role {
        // Rust also knows the quota of a container.
        Role::InProcess { threads, .. } => {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            format!("@mg_threads = internal global i32 {}\n", threads.unwrap_or(0))
                + &format!("define internal i64 @pool.cores() {{\n  ret i64 {cores}\n}}\n")
                + &stop("call void @pool.stop()")
        }
        Role::Executable(_) | Role::Library => [IN_OBJECT, CORES].concat(),
    };
    format!(
        "{SIGNAL_STACK}{PAUSE}{REPORT}{}{own}@pool.least_work = private constant i64 {LEAST_SHARED}\n",
        include_str!("pool.ll")
    )
}

/// The threads end when the library is unloaded, or the program ends.
const IN_OBJECT: &str = "@mg_threads = weak global i32 0
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @pool.stop, ptr null }]
";

/// A `stack_t` of 64 KiB, but for its address, which comes first.
const SIGNAL_STACK: &str = if cfg!(target_os = "linux") {
    "@pool.signal_stack = private constant { ptr, i32, i64 } { ptr null, i32 0, i64 65536 }\n"
} else {
    "@pool.signal_stack = private constant { ptr, i64, i32 } { ptr null, i64 65536, i32 0 }\n"
};

/// Threads that fail a check at once each flush all streams and call `dprintf`. Before glibc 2.37, the one garbles the
/// other. So a program that uses the pool gets this in the place of that function.
const REPORT: &str = "
declare i32 @vasprintf(ptr, ptr, ptr)
declare i64 @write(i32, ptr, i64)
declare void @free(ptr)
define linkonce hidden i32 @mg.dprintf(i32 %file, ptr %format, ...) {
start:
  %arguments = alloca [4 x i64]
  %slot = alloca ptr
  call void @llvm.va_start.p0(ptr %arguments)
  %length = call i32 @vasprintf(ptr %slot, ptr %format, ptr %arguments)
  call void @llvm.va_end.p0(ptr %arguments)
  %has_text = icmp sge i32 %length, 0
  br i1 %has_text, label %write, label %done
write:
  %text = load ptr, ptr %slot
  %wide = zext i32 %length to i64
  call i64 @write(i32 %file, ptr %text, i64 %wide)
  call void @free(ptr %text)
  br label %done
done:
  ret i32 %length
}
";

/// Has `program` call [`REPORT`], where that is needed.
pub(in crate::native) fn redirect(program: &llvm::Module) {
    let symbols = program.symbols();
    let declared = |name: &[u8]| symbols.iter().find(|symbol| symbol.name() == name && !symbol.is_defined());
    if cfg!(target_env = "gnu") && declared(b"mg_parallel_for").is_some() {
        declared(b"dprintf").inspect(|symbol| symbol.rename(b"mg.dprintf"));
    }
}

/// Tells the core that this thread is only waiting.
const PAUSE: &str = if cfg!(target_arch = "x86_64") {
    "define internal void @pool.pause() {\n  call void @llvm.x86.sse2.pause()\n  ret void\n}\n"
} else {
    "define internal void @pool.pause() {\n  call void @llvm.aarch64.isb(i32 15)\n  ret void\n}\n"
};

/// How many cores the process may use.
const CORES: &str = if cfg!(target_os = "linux") {
    "declare i32 @sched_getaffinity(i32, i64, ptr)
     declare i32 @__sched_cpucount(i64, ptr)
     define internal i64 @pool.cores() {
       %set = alloca [128 x i64]
       %status = call i32 @sched_getaffinity(i32 0, i64 1024, ptr %set)
       %count = call i32 @__sched_cpucount(i64 1024, ptr %set)
       %wide = zext i32 %count to i64
       %is_known = icmp eq i32 %status, 0
       %cores = select i1 %is_known, i64 %wide, i64 1
       ret i64 %cores
     }\n"
} else {
    "declare i64 @sysconf(i32)
     define internal i64 @pool.cores() {
       %cores = call i64 @sysconf(i32 58) ; _SC_NPROCESSORS_ONLN
       ret i64 %cores
     }\n"
};

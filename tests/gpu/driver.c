// A stand-in for libcuda.so.1. It prints each call that does work, keeps memory, and refuses what the driver refuses,
// but runs no kernel. FAIL=cuName makes that call fail, and GPUS=0 leaves it without a device.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ERRORS(each) \
  each(INVALID_VALUE, 1) each(STUB_LIBRARY, 34) each(NO_DEVICE, 100) each(INVALID_CONTEXT, 201) each(INVALID_PTX, 218) \
  each(INVALID_HANDLE, 400) each(HOST_MEMORY_ALREADY_REGISTERED, 712) each(HOST_MEMORY_NOT_REGISTERED, 713) \
  each(LAUNCH_FAILED, 719)
#define NUMBER(name, number) name = number,
enum { ERRORS(NUMBER) };

// It is an sm_86.
enum { USUAL_SHARED = 48 << 10, MOST_SHARED = 99 << 10, USUAL_PARAMETERS = 4352, MOST_PARAMETERS = 32764 };
enum { READ_ONLY = 8, MAX_DYNAMIC_SHARED_SIZE_BYTES = 8, JIT_OPTIMIZATION_LEVEL = 7 };

static _Thread_local void *current;
static char context, event;

static int is_set(const char *variable, const char *value) {
  return getenv(variable) && !strcmp(getenv(variable), value);
}

#define MAY_FAIL if (is_set("FAIL", __func__)) return LAUNCH_FAILED
#define REQUIRE(condition, error) if (!(condition)) return error
// What is given a handle finds its context through that. Anything else needs the current one.
#define RECORD_WITH(handle, format, ...) \
  MAY_FAIL; \
  REQUIRE((handle) || current == &context, INVALID_CONTEXT); \
  printf("%s" format "\n", __func__, ##__VA_ARGS__)
#define RECORD(...) RECORD_WITH(0, __VA_ARGS__)

int cuGetErrorName(int error, const char **name) {
#define NAME(case, number) error == number ? "CUDA_ERROR_" #case :
  *name = ERRORS(NAME) 0;
  return !*name;
}

int cuInit(unsigned flags) { MAY_FAIL; return IS_STUB ? STUB_LIBRARY : is_set("GPUS", "0") ? NO_DEVICE : 0; }
int cuDeviceGet(int *device, int ordinal) { MAY_FAIL; *device = ordinal; return 0; }
int cuDeviceGetName(char *name, int size, int device) { MAY_FAIL; snprintf(name, size, "A stand-in"); return 0; }
int cuDeviceGetAttribute(int *value, int attribute, int device) { MAY_FAIL; *value = attribute == 75 ? 8 : 6; return 0; }
int cuDevicePrimaryCtxRetain(void **made, int device) { MAY_FAIL; *made = &context; return 0; }
int cuCtxSetCurrent(void *chosen) { MAY_FAIL; current = chosen; return 0; }

// Streams and events

typedef struct { int is_live; } Stream;

static const char *named(Stream *stream) { return stream ? "stream" : "null"; }

#define RECORD_ON(stream, ...) \
  REQUIRE(!stream || stream->is_live, INVALID_HANDLE); \
  RECORD_WITH(stream, __VA_ARGS__)

int cuStreamCreate(Stream **made, unsigned flags) { RECORD(""); *made = malloc(sizeof **made); (*made)->is_live = 1; return 0; }
int cuStreamDestroy_v2(Stream *it) { REQUIRE(it, INVALID_HANDLE); RECORD_ON(it, " stream"); it->is_live = 0; return 0; }
int cuStreamSynchronize(Stream *it) { RECORD_ON(it, " %s", named(it)); return 0; }
int cuStreamWaitEvent(Stream *it, void *awaited, unsigned flags) { RECORD_ON(it, " %s event", named(it)); return 0; }
int cuEventCreate(void **made, unsigned flags) { RECORD(""); *made = &event; return 0; }
int cuEventDestroy_v2(void *it) { REQUIRE(it == &event, INVALID_HANDLE); RECORD_WITH(it, " event"); return 0; }
int cuEventSynchronize(void *it) { REQUIRE(it == &event, INVALID_HANDLE); RECORD_WITH(it, " event"); return 0; }
int cuEventElapsedTime(float *milliseconds, void *start, void *end) { REQUIRE(start == &event && end == &event, INVALID_HANDLE); *milliseconds = 2; return 0; }
int cuEventRecord(void *it, Stream *on) { REQUIRE(it == &event, INVALID_HANDLE); RECORD_ON(on, " event %s", named(on)); return 0; }

// Modules and launches

typedef struct Kernel {
  char name[256];
  long parameters, static_shared, dynamic_shared;
  struct Kernel *next;
} Kernel;

typedef struct { Kernel *kernels; int is_ptx; } Module;

// The bytes of a variable such as `.param .u64 x` or `.shared .align 4 .b8 x[16]`, after `used` others.
static long add_variable(long used, const char *line) {
  const char *type = line, *length = strchr(line, '['), *given = strstr(line, ".align ");
  long bits = 0;
  while (!bits && (type = strchr(type + 1, '.'))) bits = atol(type + 2);
  long alignment = given && !strstr(line, ".ptr") ? atol(given + 7) : bits / 8;
  return (used + alignment - 1) / alignment * alignment + bits / 8 * (length ? atol(length + 1) : 1);
}

static int read_ptx(Module *module, const char *ptx) {
  float version = 0;
  int chip = 0, is_in_header = 0;
  for (char *rest = strdup(ptx), *line; (line = strsep(&rest, "\n"));) {
    line += strspn(line, " \t");
    sscanf(line, ".version %f", &version);
    sscanf(line, ".target sm_%d", &chip);
    Kernel *kernel = module->kernels;
    if (strstr(line, ".entry ")) {
      module->kernels = calloc(1, sizeof *kernel);
      sscanf(strstr(line, ".entry "), ".entry %255[^(]", module->kernels->name);
      module->kernels->next = kernel;
      is_in_header = 1;
    } else if (*line == '{') {
      is_in_header = 0;
    } else if (is_in_header && !strncmp(line, ".param ", 7)) {
      kernel->parameters = add_variable(kernel->parameters, line);
    } else if (kernel && !strncmp(line, ".shared ", 8)) {
      kernel->static_shared = add_variable(kernel->static_shared, line);
    }
  }
  for (Kernel *kernel = module->kernels; kernel; kernel = kernel->next) {
    REQUIRE(kernel->parameters <= (version > 8.05 && chip >= 70 ? MOST_PARAMETERS : USUAL_PARAMETERS), INVALID_PTX);
    REQUIRE(kernel->static_shared <= USUAL_SHARED, INVALID_PTX);
    kernel->dynamic_shared = USUAL_SHARED - kernel->static_shared;
  }
  return chip <= 86 ? 0 : INVALID_PTX;
}

int cuModuleLoadData(Module **made, const char *image) { RECORD(" %.3s", image + 1); *made = calloc(1, sizeof **made); return 0; }
int cuModuleLoadDataEx(Module **made, const char *ptx, unsigned count, int *options, void **values) {
  if (is_set("FAIL", __func__) && count > 1 && options[0] == 5 && options[1] == 6)
    snprintf(values[0], (size_t)values[1], "the log of the driver\n");
  size_t level = 4;
  while (count--) level = options[count] == JIT_OPTIMIZATION_LEVEL ? (size_t)values[count] : level;
  RECORD(" %.13s O%zu", strstr(ptx, ".target"), level);
  *made = calloc(1, sizeof **made);
  (*made)->is_ptx = 1;
  return read_ptx(*made, ptx);
}
int cuModuleUnload(Module *it) { RECORD_WITH(it, " module"); return 0; }
int cuModuleGetFunction(Kernel **made, Module *it, const char *name) {
  RECORD_WITH(it, " module %s", name);
  for (*made = it->kernels; *made; *made = (*made)->next)
    if (!strcmp((*made)->name, name)) return 0;
  // Machine code is not read, so it is taken to have any kernel.
  REQUIRE(!it->is_ptx, INVALID_VALUE);
  *made = calloc(1, sizeof **made);
  **made = (Kernel){.dynamic_shared = USUAL_SHARED, .next = it->kernels};
  snprintf((*made)->name, sizeof (*made)->name, "%s", name);
  it->kernels = *made;
  return 0;
}
int cuFuncSetAttribute(Kernel *kernel, int attribute, int value) {
  RECORD_WITH(kernel, " %s %d %d", kernel->name, attribute, value);
  REQUIRE(attribute == MAX_DYNAMIC_SHARED_SIZE_BYTES && value >= 0 && kernel->static_shared + value <= MOST_SHARED, INVALID_VALUE);
  kernel->dynamic_shared = value;
  return 0;
}
int cuLaunchKernel(Kernel *kernel, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                   unsigned shared, Stream *on, void **arguments, void **extra) {
  int first = kernel->parameters >= 4 ? *(int *)arguments[0] : 0;
  RECORD_ON(on, " %s %ux%ux%u %ux%ux%u %u %s %d", kernel->name, gx, gy, gz, bx, by, bz, shared, named(on), first);
  REQUIRE(shared <= kernel->dynamic_shared, INVALID_VALUE);
  return 0;
}

// Memory

typedef struct Range {
  char *start, *end;
  unsigned flags;
  struct Range *next;
} Range;

static Range *registered;

static Range *overlapped(char *start, size_t size) {
  Range *range = registered;
  while (range && (range->end <= start || start + size <= range->start)) range = range->next;
  return range;
}

// A transfer lies wholly inside one registered range, or outside all.
static int may_transfer(char *start, size_t size, int writes) {
  Range *range = overlapped(start, size);
  return !range || (range->start <= start && start + size <= range->end && !(writes && range->flags & READ_ONLY));
}

static int is_writable(void *address) {
  FILE *maps = fopen("/proc/self/maps", "r");
  char *start, *end, access[5];
  int found = 0;
  while (fscanf(maps, "%p-%p %4s%*[^\n]", &start, &end, access) == 3)
    found |= start <= (char *)address && (char *)address < end && access[1] == 'w';
  fclose(maps);
  return found;
}

int cuMemHostRegister_v2(char *buffer, size_t size, unsigned flags) {
  REQUIRE(!overlapped(buffer, size), HOST_MEMORY_ALREADY_REGISTERED);
  REQUIRE(size && (flags & READ_ONLY || is_writable(buffer)), INVALID_VALUE);
  RECORD(" %zu%s", size, flags & READ_ONLY ? " read-only" : "");
  Range *range = malloc(sizeof *range);
  *range = (Range){buffer, buffer + size, flags, registered};
  registered = range;
  return 0;
}
int cuMemHostUnregister(char *buffer) {
  RECORD("");
  Range **link = &registered;
  while (*link && (*link)->start != buffer) link = &(*link)->next;
  REQUIRE(*link, HOST_MEMORY_NOT_REGISTERED);
  *link = (*link)->next;
  return 0;
}

int cuMemAlloc_v2(void **made, size_t size) { RECORD(" %zu", size); REQUIRE(size, INVALID_VALUE); *made = malloc(size); return 0; }
int cuMemAllocManaged(void **made, size_t size, unsigned flags) { RECORD(" %zu", size); REQUIRE(size, INVALID_VALUE); *made = malloc(size); return 0; }
int cuMemFree_v2(void *buffer) { RECORD_WITH(buffer, ""); free(buffer); return 0; }
int cuMemcpyAsync(char *to, char *from, size_t size, Stream *on) {
  RECORD_ON(on, " %zu", size);
  REQUIRE(may_transfer(to, size, 1) && may_transfer(from, size, 0), INVALID_VALUE);
  memcpy(to, from, size);
  return 0;
}
int cuMemsetD16Async(uint16_t *to, uint16_t value, size_t count, Stream *on) {
  RECORD_ON(on, " %u %zu", value, count);
  while (count--) to[count] = value;
  return 0;
}
int cuMemsetD32Async(uint32_t *to, uint32_t value, size_t count, Stream *on) {
  RECORD_ON(on, " %u %zu", value, count);
  while (count--) to[count] = value;
  return 0;
}

// Under the name of that library, it stands in for cuBLAS too.

int cublasCreate_v2(void **made) { RECORD_WITH(made, ""); *made = &context; return 0; }
int cublasSgemm_v2(void *handle, int turns_a, int turns_b, int m, int n, int k) { RECORD_WITH(handle, " %dx%dx%d", m, n, k); return 0; }

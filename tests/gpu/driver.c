// A stand-in for libcuda.so.1. It prints each call that does work, and keeps memory, but runs no kernel.
// FAIL=cuName makes that call fail, and GPUS=0 leaves it without a device.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NO_DEVICE = 100, INVALID_CONTEXT = 201, LAUNCH_FAILED = 719 };

static _Thread_local void *current;
static char context, module, stream, event;

static int is_set(const char *variable, const char *value) {
  return getenv(variable) && !strcmp(getenv(variable), value);
}

#define MAY_FAIL if (is_set("FAIL", __func__)) return LAUNCH_FAILED
#define RECORD(format, ...) \
  MAY_FAIL; \
  if (current != &context) return INVALID_CONTEXT; \
  printf("%s" format "\n", __func__, ##__VA_ARGS__)

static const char *named(void *handle) {
  return !handle ? "null" : handle == &module ? "module" : handle == &stream ? "stream" : handle == &event ? "event" : "?";
}

int cuGetErrorName(int error, const char **name) {
  *name = error == NO_DEVICE ? "CUDA_ERROR_NO_DEVICE" : error == LAUNCH_FAILED ? "CUDA_ERROR_LAUNCH_FAILED" : 0;
  return !*name;
}

int cuInit(unsigned flags) { MAY_FAIL; return is_set("GPUS", "0") ? NO_DEVICE : 0; }
int cuDeviceGet(int *device, int ordinal) { MAY_FAIL; *device = ordinal; return 0; }
// It is an sm_86.
int cuDeviceGetAttribute(int *value, int attribute, int device) { MAY_FAIL; *value = attribute == 75 ? 8 : 6; return 0; }
int cuDevicePrimaryCtxRetain(void **made, int device) { MAY_FAIL; *made = &context; return 0; }
int cuCtxSetCurrent(void *chosen) { MAY_FAIL; current = chosen; return 0; }

int cuModuleLoadData(void **made, const char *image) { RECORD(" %.3s", image + 1); *made = &module; return 0; }
int cuModuleLoadDataEx(void **made, const char *ptx, unsigned count, int *options, void **values) {
  if (is_set("FAIL", __func__) && count > 1 && options[0] == 5 && options[1] == 6)
    snprintf(values[0], (size_t)values[1], "the log of the driver\n");
  RECORD(" %.13s", strstr(ptx, ".target"));
  *made = &module;
  return 0;
}
int cuModuleUnload(void *it) { RECORD(" %s", named(it)); return 0; }
int cuModuleGetFunction(const char **made, void *it, const char *name) { RECORD(" %s %s", named(it), name); *made = name; return 0; }
int cuLaunchKernel(const char *kernel, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                   unsigned shared, void *on, void **arguments, void **extra) {
  RECORD(" %s %ux%ux%u %ux%ux%u %u %s %d", kernel, gx, gy, gz, bx, by, bz, shared, named(on), *(int *)arguments[0]);
  return 0;
}

int cuStreamCreate(void **made, unsigned flags) { RECORD(""); *made = &stream; return 0; }
int cuStreamDestroy_v2(void *it) { RECORD(" %s", named(it)); return 0; }
int cuStreamSynchronize(void *it) { RECORD(" %s", named(it)); return 0; }
int cuStreamWaitEvent(void *it, void *awaited, unsigned flags) { RECORD(" %s %s", named(it), named(awaited)); return 0; }
int cuEventCreate(void **made, unsigned flags) { RECORD(""); *made = &event; return 0; }
int cuEventDestroy_v2(void *it) { RECORD(" %s", named(it)); return 0; }
int cuEventSynchronize(void *it) { RECORD(" %s", named(it)); return 0; }
int cuEventRecord(void *it, void *on) { RECORD(" %s %s", named(it), named(on)); return 0; }

int cuMemAlloc_v2(void **made, size_t size) { RECORD(" %zu", size); *made = malloc(size); return 0; }
int cuMemAllocManaged(void **made, size_t size, unsigned flags) { RECORD(" %zu", size); *made = malloc(size); return 0; }
int cuMemFree_v2(void *buffer) { RECORD(""); free(buffer); return 0; }
int cuMemcpyAsync(void *to, void *from, size_t size, void *on) { RECORD(" %zu", size); memcpy(to, from, size); return 0; }
int cuMemsetD16Async(uint16_t *to, uint16_t value, size_t count, void *on) {
  RECORD(" %u %zu", value, count);
  while (count--) to[count] = value;
  return 0;
}
int cuMemsetD32Async(uint32_t *to, uint32_t value, size_t count, void *on) {
  RECORD(" %u %zu", value, count);
  while (count--) to[count] = value;
  return 0;
}
int cuMemHostRegister_v2(void *buffer, size_t size, unsigned flags) { RECORD(" %zu", size); return 0; }
int cuMemHostUnregister(void *buffer) { RECORD(""); return 0; }

// The `mgpu*` functions that cuda.mlir calls, for which a context is current only while one makes a module, a stream
// or a buffer, or launches. MLIR's runtime library is like that.

#include <stdint.h>
#include <stdlib.h>

int cuInit(unsigned), cuDevicePrimaryCtxRetain(void **, int), cuCtxSetCurrent(void *);
int cuModuleLoadDataEx(void **, void *, unsigned, int *, void **), cuModuleGetFunction(void **, void *, char *);
int cuLaunchKernel(void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void *, void **, void **);
int cuStreamCreate(void **, unsigned), cuStreamSynchronize(void *), cuStreamDestroy_v2(void *);
int cuMemAlloc_v2(void **, size_t), cuMemFree_v2(void *);
int cuMemcpyAsync(void *, void *, size_t, void *), cuMemsetD32Async(void *, unsigned, size_t, void *);

static void *made, *context;

#define BARE(call) if (call) exit(1)
#define SCOPED(call) BARE(cuInit(0) || cuDevicePrimaryCtxRetain(&context, 0) || cuCtxSetCurrent(context) || call || cuCtxSetCurrent(0))

void *mgpuModuleLoadJIT(void *ptx, int level) { SCOPED(cuModuleLoadDataEx(&made, ptx, 0, 0, 0)); return made; }
void *mgpuModuleGetFunction(void *module, char *name) { BARE(cuModuleGetFunction(&made, module, name)); return made; }
void mgpuLaunchKernel(void *kernel, intptr_t gx, intptr_t gy, intptr_t gz, intptr_t bx, intptr_t by, intptr_t bz, int shared,
                      void *stream, void **arguments, void **extra) {
  SCOPED(cuLaunchKernel(kernel, gx, gy, gz, bx, by, bz, shared, stream, arguments, extra));
}
void *mgpuStreamCreate(void) { SCOPED(cuStreamCreate(&made, 1)); return made; }
void mgpuStreamSynchronize(void *stream) { BARE(cuStreamSynchronize(stream)); }
void mgpuStreamDestroy(void *stream) { BARE(cuStreamDestroy_v2(stream)); }
void *mgpuMemAlloc(size_t size) { SCOPED(cuMemAlloc_v2(&made, size)); return made; }
void mgpuMemFree(void *buffer) { BARE(cuMemFree_v2(buffer)); }
void mgpuMemcpy(void *to, void *from, size_t size, void *stream) { BARE(cuMemcpyAsync(to, from, size, stream)); }
void mgpuMemset32(void *to, unsigned value, size_t count, void *stream) { BARE(cuMemsetD32Async(to, value, count, stream)); }

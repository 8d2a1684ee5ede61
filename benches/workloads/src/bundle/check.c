// Runs one kind of kernel on the GPU and on the CPU, and prints its row of the table. The sizes are macros.

#include <dlfcn.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DIFFERS = 3, ROUNDS = 5 };

// The descriptor of a tensor of rank 4 or less: after the offset come its sizes, and then its strides.
typedef struct { float *allocated, *data; long offset, numbers[8]; } Tensor;
typedef void Function(Tensor *result, Tensor *a, Tensor *b);

typedef struct {
  const char *name;
  Function *cpu, *exact, *fast;
  // Each ends with 0. A function with one input has no use for the second.
  long a[5], b[5], results;
  enum { PLAIN, LIBDEVICE, PRODUCT } kind;
} Kernel;

#define KERNELS(each) \
  each(elementwise, {ROWS, SIZE}, {ROWS, SIZE}, ROWS * SIZE) \
  each(transpose, {ROWS, SIZE}, {0}, ROWS * SIZE) \
  each(row_sums, {ROWS, SIZE}, {0}, ROWS) \
  each(column_sums, {ROWS, SIZE}, {0}, SIZE) \
  each(sum, {ROWS, SIZE}, {0}, 1) \
  each(softmax, {ROWS, SIZE}, {0}, ROWS * SIZE, LIBDEVICE) \
  each(normalization, {ROWS, SIZE}, {0}, ROWS * SIZE) \
  each(matmul, {SIZE, SIZE}, {SIZE, SIZE}, SIZE * SIZE, PRODUCT) \
  each(dynamic_matmul, {ODD, ODD}, {ODD, ODD}, ODD * ODD, PRODUCT) \
  each(dynamic_chain, {ODD, ODD}, {ODD, ODD}, ODD * ODD, LIBDEVICE) \
  each(warps, {SIZE, 70}, {0}, SIZE * 70) \
  each(convolution, {16, PADDED, PADDED, 64}, {3, 3, 64, 64}, 16 * IMAGE * IMAGE * 64)
#define VERSIONS(name) _mlir_ciface_cpu_##name, _mlir_ciface_exact_##name, _mlir_ciface_fast_##name
#define DECLARE(name, ...) Function VERSIONS(name);
#define DESCRIBE(name, ...) {#name, VERSIONS(name), __VA_ARGS__},
KERNELS(DECLARE)
static const Kernel kernels[] = {KERNELS(DESCRIBE) {0}};

// The driver

void *__real_dlsym(void *library, const char *name);

static void *find(void *library, const char *name) {
  void *function = __real_dlsym(library, name);
  if (!function) fprintf(stderr, "error: %s\n", dlerror()), exit(1);
  return function;
}

static void expect_success(const char *name, int status) {
  if (status) fprintf(stderr, "error: %s failed with error %d\n", name, status), exit(1);
}

static void *driver;
#define CALL(library, name, types, ...) expect_success(#name, ((int (*) types)find(library, #name))(__VA_ARGS__))

static int open_device(void) {
  int device;
  void *context;
  driver = dlopen("libcuda.so.1", RTLD_NOW);
  if (!driver) fprintf(stderr, "error: there is no CUDA driver: %s\n", dlerror()), exit(1);
  CALL(driver, cuInit, (unsigned), 0);
  CALL(driver, cuDeviceGet, (int *, int), &device, 0);
  CALL(driver, cuDevicePrimaryCtxRetain, (void **, int), &context, device);
  CALL(driver, cuCtxSetCurrent, (void *), context);
  return device;
}

// Times, by the GPU's own clock

static void *events[2];

static void start_clock(void *stream) {
  for (int i = 0; i < 2; i++)
    if (!events[i]) CALL(driver, cuEventCreate, (void **, unsigned), &events[i], 0);
  CALL(driver, cuEventRecord, (void *, void *), events[0], stream);
}

// In milliseconds.
static float stop_clock(void *stream) {
  float time;
  CALL(driver, cuEventRecord, (void *, void *), events[1], stream);
  CALL(driver, cuEventSynchronize, (void *), events[1]);
  CALL(driver, cuEventElapsedTime, (float *, void *, void *), &time, events[0], events[1]);
  return time;
}

typedef int Launch(void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void *, void **, void **);
static Launch *real_launch;
static int launches;
static double kernel_time;

static int timed_launch(void *kernel, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                        unsigned shared, void *stream, void **arguments, void **extra) {
  start_clock(stream);
  int status = real_launch(kernel, gx, gy, gz, bx, by, bz, shared, stream, arguments, extra);
  kernel_time += status ? 0 : stop_clock(stream);
  launches++;
  return status;
}

// The compiled code finds the driver's functions through this. So its launches are timed, and its transfers are not.
void *__wrap_dlsym(void *library, const char *name) {
  void *function = __real_dlsym(library, name);
  if (!function || strcmp(name, "cuLaunchKernel")) return function;
  real_launch = (Launch *)function;
  return (void *)timed_launch;
}

static void *device_zeros(long count) {
  void *buffer;
  CALL(driver, cuMemAlloc_v2, (void **, size_t), &buffer, count * sizeof(float));
  CALL(driver, cuMemsetD32Async, (void *, unsigned, size_t, void *), buffer, 0, count, 0);
  return buffer;
}

// That of a copy on the device which reads and writes so many floats in all.
static double copy_time(long count) {
  void *to = device_zeros(count / 2), *from = device_zeros(count / 2);
  double best = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    start_clock(0);
    CALL(driver, cuMemcpyAsync, (void *, void *, size_t, void *), to, from, count / 2 * sizeof(float), 0);
    best = fmin(best, stop_clock(0));
  }
  return best;
}

// That of the product of two square matrices; NaN without cuBLAS. The inputs are the kernel's, as they decide how much
// power the GPU draws, and so its clock.
static double cublas_time(int n, const Tensor *a, const Tensor *b) {
  const char *names[] = {"libcublas.so.13", "libcublas.so.12", "libcublas.so.11", "libcublas.so"};
  void *cublas = 0, *handle;
  for (int i = 0; i < 4 && !cublas; i++) cublas = dlopen(names[i], RTLD_NOW);
  if (!cublas) return NAN;
  int status = ((int (*)(void **))find(cublas, "cublasCreate_v2"))(&handle);
  if (status) return fprintf(stderr, "warning: cublasCreate_v2 failed with error %d\n", status), NAN;
  long count = (long)n * n;
  void *left = device_zeros(count), *right = device_zeros(count), *product = device_zeros(count);
  CALL(driver, cuMemcpyAsync, (void *, void *, size_t, void *), left, a->data, count * sizeof(float), 0);
  CALL(driver, cuMemcpyAsync, (void *, void *, size_t, void *), right, b->data, count * sizeof(float), 0);
  float one = 1, zero = 0;
  double best = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    start_clock(0);
    CALL(cublas, cublasSgemm_v2, (void *, int, int, int, int, int, float *, void *, int, void *, int, float *, void *, int),
         handle, 0, 0, n, n, n, &one, right, n, left, n, &zero, product, n);
    best = fmin(best, stop_clock(0));
  }
  return best;
}

// Inputs and results

static long count_of(const long *sizes) {
  long count = sizes[0] != 0;
  while (*sizes) count *= *sizes++;
  return count;
}

// Scattered numbers from -1 to 1, which are multiples of 1 / steps.
static Tensor numbers(const long *sizes, long steps) {
  static uint64_t state = 1;
  long count = count_of(sizes), rank = 0, stride = count;
  float *data = malloc((count + 1) * sizeof *data);
  if (!data) perror("error: malloc"), exit(1);
  Tensor tensor = {data, data};
  while (sizes[rank]) rank++;
  for (int i = 0; i < rank; i++) tensor.numbers[i] = sizes[i], tensor.numbers[rank + i] = stride /= sizes[i];
  for (long i = 0; i < count; i++) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    data[i] = (float)((long)((state >> 32) * (2 * steps + 1) >> 32) - steps) / steps;
  }
  return tensor;
}

// "same" for equal bits, "close" within a share of the largest result, or "WRONG".
static const char *compare(const Kernel *kernel, Function *version, Tensor *a, Tensor *b, double share) {
  Tensor ours, cpus;
  version(&ours, a, b);
  kernel->cpu(&cpus, a, b);
  const float *x = ours.data + ours.offset, *y = cpus.data + cpus.offset;
  double largest = 0;
  for (long i = 0; i < kernel->results; i++) largest = fmax(largest, fabs(y[i]));
  int is_close = share > 0, is_same = !memcmp(x, y, kernel->results * sizeof *x);
  for (long i = 0; i < kernel->results; i++) is_close &= fabs(x[i] - y[i]) <= share * largest;
  free(ours.allocated), free(cpus.allocated);
  return is_same ? "same" : is_close ? "close" : "WRONG";
}

static double best_time(Function *version, Tensor *a, Tensor *b) {
  double best = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    Tensor result;
    kernel_time = launches = 0;
    version(&result, a, b);
    free(result.allocated);
    best = fmin(best, kernel_time);
  }
  return launches ? best : NAN;
}

static void print_number(double number, int width, int decimals) {
  if (isfinite(number)) printf(" %*.*f", width, decimals, number);
  else printf(" %*s", width, "-");
}

static int check(const Kernel *kernel) {
  open_device();
  Tensor a = numbers(kernel->a, 1 << 23), b = numbers(kernel->b, 1 << 23);
  const char *exact = compare(kernel, kernel->exact, &a, &b, kernel->kind == LIBDEVICE ? 1e-5 : 0);
  double exact_time = best_time(kernel->exact, &a, &b), time = best_time(kernel->fast, &a, &b);
  int count = launches;
  double copy = copy_time(count_of(kernel->a) + count_of(kernel->b) + kernel->results);
  double cublas = kernel->kind == PRODUCT ? cublas_time(kernel->a[0], &a, &b) : NAN;
  // Sums of eighths are exact in any order, so the CPU's own rounding does not hide a fault.
  free(a.allocated), free(b.allocated);
  a = numbers(kernel->a, 8), b = numbers(kernel->b, 8);
  const char *fast = compare(kernel, kernel->fast, &a, &b, 1e-4);
  printf("%-14s %5s", kernel->name, exact);
  print_number(exact_time, 9, 3);
  printf(" %9s", fast);
  print_number(time, 9, 3);
  print_number(count, 8, 0);
  print_number(copy, 8, 3);
  print_number(100 * copy / time, 9, 0);
  print_number(cublas, 9, 3);
  print_number(100 * cublas / time, 11, 0);
  puts("");
  return strcmp(exact, "WRONG") && strcmp(fast, "WRONG") ? 0 : DIFFERS;
}

int main(int count, char **arguments) {
  const char *request = count == 2 ? arguments[1] : "";
  if (!strcmp(request, "--header")) {
    char name[256];
    int device = open_device();
    CALL(driver, cuDeviceGetName, (char *, int, int), name, sizeof name, device);
    printf("%s, f32, size %ld\n", name, SIZE);
    puts("kernel         exact        ms fast-math        ms launches  copy ms % of copy cuBLAS ms % of cuBLAS");
    return 0;
  }
  int lists = !strcmp(request, "--list");
  for (const Kernel *kernel = kernels; kernel->name; kernel++) {
    if (lists) puts(kernel->name);
    if (!strcmp(request, kernel->name)) return check(kernel);
  }
  if (!lists) fputs("usage: check --header | --list | KERNEL\n", stderr);
  return lists ? 0 : 2;
}

/* Stands in for the heap and for printing, so that a test sees every buffer and every bit. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LIVE = 0x11fe, FREED = 0xdead, GUARD = 0x6b };

struct block {
  size_t size, state;
  unsigned char bytes[];
};

/* Memory is never used again, so a second free is always seen. */
static _Alignas(16) unsigned char heap[1 << 26];
static _Atomic size_t used, live;

static void fail(const char *reason) {
  fprintf(stderr, "%s\n", reason);
  abort();
}

static void *allocate(size_t size) {
  size_t room = sizeof(struct block) + (size / 16 + 2) * 16, end = used += room;
  if (size > sizeof heap || end > sizeof heap) fail("the heap is full");
  struct block *block = (struct block *)(heap + end - room);
  *block = (struct block){size, LIVE};
  live++;
  return memset(block->bytes, GUARD, size + 16);
}

void *malloc(size_t size) { return allocate(size); }

/* LLVM makes this of a malloc that is followed by zeros. */
void *calloc(size_t count, size_t size) { return memset(allocate(count * size), 0, count * size); }

void free(void *pointer) {
  if (!pointer) return;
  struct block *block = (struct block *)pointer - 1;
  if ((size_t)((unsigned char *)pointer - heap) >= used) fail("freed what was not allocated");
  if (block->state != LIVE) fail("freed a buffer twice");
  for (int i = 0; i < 16; i++)
    if (block->bytes[block->size + i] != GUARD) fail("wrote beyond a buffer");
  block->state = FREED;
  live--;
  memset(pointer, 0x5a, block->size);
}

void check_heap(void) {
  if (live) fail("a buffer was never freed");
}

struct memref {
  double *allocated, *aligned;
  long offset, sizes[];
};

/* Prints the sizes of a row-major buffer, and then the bits of each element. */
void printMemrefF64(long rank, struct memref *memref) {
  long count = 1;
  for (long d = 0; d < rank; d++) {
    printf("%ld ", memref->sizes[d]);
    count *= memref->sizes[d];
  }
  printf(":");
  for (long i = 0; i < count; i++) {
    unsigned long bits;
    memcpy(&bits, memref->aligned + memref->offset + i, sizeof bits);
    printf(" %lx", bits);
  }
  printf("\n");
}

/* Overwrites a row-major buffer. */
void scribble(long rank, struct memref *memref) {
  long count = 1;
  for (long d = 0; d < rank; d++) count *= memref->sizes[d];
  for (long i = 0; i < count; i++) memref->aligned[memref->offset + i] = -1;
}

/* Passes a view of 2 by 3 of the numbers from 0 on. */
double call_strided(double (*function)(double *, double *, long, long, long, long, long), long offset, long down,
                    long across) {
  double numbers[200];
  for (int i = 0; i < 200; i++) numbers[i] = i;
  return function(numbers, numbers, offset, 2, 3, down, across);
}

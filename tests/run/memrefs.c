/* Descriptors, as MLIR lays them out, for memrefs.mlir. */
#include <stdint.h>

struct descriptor {
  void *allocated, *aligned;
  int64_t offset, sizes_then_strides[6];
};

static float counted[] = {0, 1, 2, 3, 4, 5, 6, 7.5}, copied[8];
static char letters[] = "abc";

static struct descriptor descriptors[] = {
    {counted, counted, 0, {2, 2, 2, 4, 2, 1}},
    {counted, counted, 0, {2, 2, 2, 1, 2, 4}},
    {copied, copied, 0, {2, 2, 2, 4, 2, 1}},
    {counted, counted, 7},
    {letters, letters, 2, {3, -1}},
};

static struct {
  int64_t rank;
  void *descriptor;
} unranked[] = {{3, descriptors}, {3, descriptors + 1}, {3, descriptors + 2}, {0, descriptors + 3}, {1, descriptors + 4}};

void *cube(void) { return unranked; }
void *transposed(void) { return unranked + 1; }
void *copy(void) { return unranked + 2; }
void *scalar_descriptor(void) { return descriptors + 3; }
void *reversed_letters(void) { return unranked + 4; }

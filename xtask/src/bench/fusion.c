/* relu(a * b + c) - d as one loop, into a new buffer. */
#include <stdlib.h>

struct matrix {
  double *allocated, *aligned;
  long offset, sizes[2], strides[2];
};

void _mlir_ciface_by_hand(struct matrix *result, struct matrix *a, struct matrix *b, struct matrix *c, struct matrix *d) {
  long count = a->sizes[0] * a->sizes[1];
  double *restrict out = malloc(count * sizeof *out);
  for (long i = 0; i < count; i++) {
    double sum = a->aligned[i] * b->aligned[i] + c->aligned[i];
    out[i] = (sum <= 0.0 ? 0.0 : sum) - d->aligned[i];
  }
  *result = *a;
  result->allocated = result->aligned = out;
}

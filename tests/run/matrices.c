#include <stdio.h>
#include <stdlib.h>

struct matrix {
  double *allocated, *aligned;
  long offset, sizes[2], strides[2];
};

#define SCALAR_TYPES double *, double *, long, long, long, long, long
#define SCALARS(m) m.allocated, m.aligned, m.offset, m.sizes[0], m.sizes[1], m.strides[0], m.strides[1]

struct matrix negated_product(SCALAR_TYPES, SCALAR_TYPES);
void _mlir_ciface_negated_product(struct matrix *result, struct matrix *a, struct matrix *b);
void _mlir_ciface_same(struct matrix *result, struct matrix *a);

static struct matrix counting(long rows, long columns, double first) {
  double *elements = malloc(rows * columns * sizeof *elements);
  for (long i = 0; i < rows * columns; i++) elements[i] = first + i;
  return (struct matrix){elements, elements, 0, {rows, columns}, {columns, 1}};
}

static void print_and_free(struct matrix m) {
  printf("%ld by %ld:", m.sizes[0], m.sizes[1]);
  for (long i = 0; i < m.sizes[0]; i++)
    for (long j = 0; j < m.sizes[1]; j++) printf(" %g", m.aligned[m.offset + i * m.strides[0] + j * m.strides[1]]);
  printf("\n");
  free(m.allocated);
}

int main(void) {
  struct matrix wide = counting(2, 3, 1), tall = counting(3, 2, 2), result;
  print_and_free(negated_product(SCALARS(wide), SCALARS(tall)));
  _mlir_ciface_negated_product(&result, &tall, &wide);
  print_and_free(result);
  _mlir_ciface_same(&result, &wide);
  print_and_free(result);
  free(wide.allocated);
  free(tall.allocated);
  return 0;
}

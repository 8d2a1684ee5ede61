/* Calls boundaries.mlir with views of every kind, and is called back. */
#include <stdio.h>
#include <stdlib.h>

#include "descriptors.h"

void _mlir_ciface_doubled(struct matrix *, struct matrix *);
float _mlir_ciface_corner(struct any *);
void _mlir_ciface_lend(struct matrix *);

static float numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};

void _mlir_ciface_look(struct matrix *m) {
  float *first = m->aligned + m->offset;
  printf("%s\n", first >= numbers && first < numbers + 12 ? "the caller's own" : "a copy");
}

void _mlir_ciface_spoil(struct matrix *m) { m->aligned[m->offset] = -1; }

static void try(long offset, long rows, long columns, long down, long across) {
  struct matrix in = {numbers, numbers, offset, {rows, columns}, {down, across}}, out;
  _mlir_ciface_doubled(&out, &in);
  for (long i = 0; i < rows * columns; i++) printf("%g ", out.aligned[i]);
  free(out.allocated);
  if (rows * columns == 0) return;
  printf("%g ", _mlir_ciface_corner(&(struct any){2, &in}));
  _mlir_ciface_lend(&in);
}

int main(void) {
  try(0, 2, 3, 3, 1);
  try(4, 2, 3, 3, 1);
  try(1, 1, 2, 99, 1);
  try(0, 3, 2, 1, 3);
  try(11, 2, 2, -4, -2);
  try(2, 2, 2, 0, 0);
  try(5, 0, 3, 7, 7);
  printf("%g\n", numbers[0] + numbers[4]);
}

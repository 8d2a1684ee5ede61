/* Gives foreign-results.mlir views of the numbers from 0 to 7. */
#include <stdlib.h>

#include "descriptors.h"

void _mlir_ciface_ranked(struct matrix *result, long offset, long down, long across) {
  float *numbers = malloc(8 * sizeof(float));
  for (int i = 0; i < 8; i++) numbers[i] = i;
  *result = (struct matrix){numbers, numbers, offset, {2, 2}, {down, across}};
}

void _mlir_ciface_unranked(struct any *result, long offset, long down, long across) {
  *result = (struct any){2, malloc(sizeof(struct matrix))};
  _mlir_ciface_ranked(result->matrix, offset, down, across);
}

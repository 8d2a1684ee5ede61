/* A matrix of floats as C sees it, with its rank known and unknown. */
struct matrix {
  float *allocated, *aligned;
  long offset, sizes[2], strides[2];
};

struct any {
  long rank;
  struct matrix *matrix;
};

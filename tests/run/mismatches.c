struct matrix {
  double *allocated, *aligned;
  long offset, sizes[2], strides[2];
};

struct matrix two_by_three(void) { return (struct matrix){0, 0, 0, {2, 3}, {3, 1}}; }
struct matrix two_by_two(void) { return (struct matrix){0, 0, 0, {2, 2}, {2, 1}}; }

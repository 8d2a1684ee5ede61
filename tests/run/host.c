#include <stdio.h>

void show_square(long x);

/* Takes the place of the built-in function. */
void printNewline(void) { puts(" from C"); }

int main(void) {
  show_square(12);
  return 0;
}

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

struct memref { int *allocated, *aligned; long offset, size, stride; };
void _mlir_ciface_increment(struct memref *);

int mg_threads = 4;

enum { SIZE = 200003, ROUNDS = 300 };

/* Gives the number of wrong elements. Now and then it waits until the workers sleep. */
static void *count_up(void *unused) {
  int *numbers = calloc(SIZE, sizeof(int));
  struct memref all = {numbers, numbers, 0, SIZE, 1};
  long wrong = 0;
  for (int round = 0; round < ROUNDS; round++) {
    if (round % 100 == 50) usleep(20000);
    _mlir_ciface_increment(&all);
  }
  for (int i = 0; i < SIZE; i++) wrong += numbers[i] != ROUNDS;
  free(numbers);
  return (void *)wrong;
}

int main(void) {
  long wrong = 0;
  for (int round = 0; round < 4; round++, mg_threads = mg_threads % 5 + 1) wrong += (long)count_up(0);
  printf("alone: %ld wrong\n", wrong);

  pthread_t threads[3];
  wrong = 0;
  for (int i = 0; i < 3; i++) pthread_create(&threads[i], 0, count_up, 0);
  for (int i = 0; i < 3; i++) {
    void *result;
    pthread_join(threads[i], &result);
    wrong += (long)result;
  }
  printf("at once: %ld wrong\n", wrong);

  int status;
  fflush(stdout);
  if (fork() == 0) return count_up(0) != 0;
  wait(&status);
  printf("in a child: %d wrong\n", status);
  return 0;
}

#include <stdio.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
  int count, numbers[50];
  if (scanf("%d", &count) != 1) return 1;
  for (int i = 0; i < count; i++) {
    if (scanf("%d", &numbers[i]) != 1) return 1;
  }
  qsort(numbers, count, sizeof numbers[0], ascending);
  double median = (numbers[(count - 1) / 2] + numbers[count / 2]) / 2;
  printf("%f\n", median);
  return 0;
}

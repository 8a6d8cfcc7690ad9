#include <activa/activa.h>

int main(void) {
  float x[] = {-1, 2};
  return activa_relu(x, x, 2) == 0 && x[0] == 0 && x[1] == 2 ? 0 : 1;
}

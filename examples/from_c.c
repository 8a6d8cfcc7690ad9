// Steps of a transformer from C: attention's weights, a gated layer, and the loss.
#include <activa/activa.h>
#include <stdio.h>
#include <stdlib.h>

static void check(int error) {
  if (error == 0) return;
  fprintf(stderr, "activa: %s\n", activa_error_message(error));
  exit(EXIT_FAILURE);
}

int main(void) {
  // Two queries and three keys. The first query does not see the last key.
  float scores[2][3] = {{2, 4, 9}, {0, 2, 4}};
  check(activa_attention_softmax(scores[0], scores[0], 2, 3, 0.5F, 2));
  printf("attention %.4f %.4f %.4f\n", (double)scores[0][0], (double)scores[0][1],
         (double)scores[0][2]);

  const float gate[3] = {-1, 0, 2};
  const float up[3] = {3, 3, 3};
  float logits[3];
  check(activa_swiglu(gate, up, logits, 3));

  const int label = 2;
  float loss = 0;
  float gradient[3];
  check(activa_cross_entropy_with_gradient(logits, &label, &loss, gradient, 1, 3, 1));
  printf("loss %.5f, gradient %.5f\n", (double)loss, (double)gradient[2]);
  return 0;
}

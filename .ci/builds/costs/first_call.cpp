// Makes an array call, and with an argument then asks for the instruction set.
#include <activa/isa.hpp>
#include <activa/relu.hpp>

int main(int argc, char** /*argv*/) {
  float x[40] = {-1};
  activa::relu(x, x);
  if (argc > 1) static_cast<void>(activa::isa_name());
  return x[0] == 0 ? 0 : 1;
}

// Many threads make the program's first call at once. Meant for ThreadSanitizer.
#include <activa/sigmoid.hpp>
#include <thread>
#include <vector>

int main() {
  std::atomic<bool> go{false};
  std::atomic<int> right{0};
  std::vector<std::thread> threads(8);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      activa::bfloat16 x[40] = {};
      while (!go) std::this_thread::yield();
      activa::sigmoid(x, x);
      right += static_cast<float>(x[39]) == 0.5F ? 1 : 0;
    });
  }
  go = true;
  for (std::thread& thread : threads) thread.join();
  return right == 8 ? 0 : 1;
}

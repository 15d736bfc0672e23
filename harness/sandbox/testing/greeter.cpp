// Prompts for a name and greets it.
#include <cstdio>

int main() {
  char name[32];
  std::printf("Name? ");
  std::fflush(stdout);
  if (std::fgets(name, sizeof name, stdin)) std::printf("Hello, %s", name);
}

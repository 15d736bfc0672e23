#include "reference/reference.h"

#include "reference/hangman_manager.h"
#include "reference/in_process.h"

namespace hangjury {

std::unique_ptr<Implementation> makeReference(const Contract& contract) {
  return std::make_unique<InProcess<HangmanManager>>(
      [contract](const Words& dictionary, int length, int max) {
        return std::make_unique<HangmanManager>(dictionary, length, max, contract);
      });
}

}  // namespace hangjury

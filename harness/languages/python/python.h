#pragma once

#include "harness/languages/language.h"

namespace hangjury {

/// Python 3.8 or newer. A submission is built if its files leave a class to judge.
Language pythonLanguage();

}  // namespace hangjury
